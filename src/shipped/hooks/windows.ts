// What running a hook takes on Windows.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

export const IS_WINDOWS = process.platform === 'win32';

const USUAL_BASH = 'C:\\Program Files\\Git\\bin\\bash.exe';

/**
 * Git's bash, where Claude Code looks for it. A `bash` on the PATH is WSL's, which has other paths.
 * Without one it gives the usual place, so that the failure to start names it.
 */
export function findGitBash(): string {
  const { CLAUDE_CODE_GIT_BASH_PATH, PATH = '' } = process.env;
  const places = [CLAUDE_CODE_GIT_BASH_PATH ?? [], USUAL_BASH, 'C:\\Program Files (x86)\\Git\\bin\\bash.exe'].flat();
  const besideGit = (): string[] =>
    PATH.split(delimiter)
      .filter((folder) => isAbsolute(folder) && existsSync(join(folder, 'git.exe')))
      .map((folder) => join(folder, '../bin/bash.exe'));
  return places.find(existsSync) ?? besideGit().find(existsSync) ?? USUAL_BASH;
}

/** Bash takes a backslash for an escape, and Windows takes either slash. */
export function withForwardSlashes(variables: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(variables).map(([name, value]) => [name, value.replaceAll('\\', '/')]));
}

/** Windows has no process groups. Throws if the process has ended. */
export function killTree(pid: number): void {
  const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32/taskkill.exe');
  spawnSync(taskkill, ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore', windowsHide: true });
  // Where taskkill is refused, the hook itself still ends.
  process.kill(pid);
}
