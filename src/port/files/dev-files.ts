import { posix } from 'node:path';
import { hasScriptExtension } from '../../source/model.js';
import { hasPath, type SourcePlugin } from '../../source/plugins.js';
import { foldersAbove } from '../../source/tree.js';
import { targets } from '../../targets/index.js';
import { memoise, memoiseWeakly } from '../memoise.js';

/** A folder or file that serves a plugin's makers, or another runtime, and not the plugin. */
export interface DevFiles {
  path: string;
  kind: 'tests' | 'build' | 'port';
}

const TEST_FOLDER = /^(?:tests?|__(?:tests|mocks|snapshots)__|e2e|testdata)$/;
const TEST_FILE =
  /\.(?:test|spec)\.[cm]?[jt]sx?$|_test\.(?:go|py)$|^test_.*\.py$|\.bats$|^conftest\.py$|^(?:jest|vitest)\.config\./;
const BUILD_FOLDER = /^(?:target|build|dist|coverage|\.?venv|\.(?:next|turbo|tox|gradle|\w*_?cache)|.+\.egg-info)$/;
/** What these hold is given to the user, tests and all. */
const CONTENT_FOLDER = /^(?:templates?|examples?|references?|assets|scaffolds?)$/;
const PORT_CONTENT = ['skills', 'commands', 'command', 'agents', 'agent', 'prompts', 'SKILL.md', 'AGENTS.md'];
const PORT_MANIFESTS = ['.codex-plugin', '.cursor-plugin', 'gemini-extension.json', 'qwen-extension.json'];
/** `a/b`, `join('a', 'b')` and `"a" / "b"`. */
const NEXT_SEGMENT = /(?:\/|["']\s{0,20}[,/]\s{0,20}["'])(?<name>[\w.-]+)/y;
/** What stands before a folder that a script finds from its own place: `../`, `$ROOT/` or `join(__dirname, '`. */
const FROM_OWN_FOLDER = /(?:\.|(?:root|dir|here)\w*[})"]*)\/$|(?:root|dirname|\.\.["'])\s*[,/]\s*["']$/i;
const IN_NAME = /[\w.-]/;
const RUNTIME_NAMES = targets.filter(({ isCommonWord }) => !isCommonWord).map(({ id }) => id);

/** Gives the outermost such folder or file that a path is in. */
export const devFilesFinder = memoiseWeakly((plugin: SourcePlugin) => {
  const kindAt = memoise((folder: string) => folderKind(plugin, folder));
  return (path: string, isFolder = false): DevFiles | undefined => {
    const folders = foldersAbove(isFolder ? `${path}/` : path).slice(1);
    for (const folder of folders) {
      const kind = kindAt(folder);
      if (kind === 'content') return undefined;
      if (kind) return { path: folder, kind };
    }
    return isTestFile(path) ? { path, kind: 'tests' } : undefined;
  };
});

function folderKind(plugin: SourcePlugin, folder: string): DevFiles['kind'] | 'content' | undefined {
  const name = posix.basename(folder);
  if (CONTENT_FOLDER.test(name)) return 'content';
  if (TEST_FOLDER.test(name)) return 'tests';
  if (BUILD_FOLDER.test(name)) return 'build';
  const holds = (names: readonly string[]): boolean => names.some((each) => hasPath(plugin, `${folder}/${each}`));
  const words = name.toLowerCase().split(/[._-]/);
  const isForRuntime = words.some((word) => RUNTIME_NAMES.includes(word));
  const hasPrompts = holds(PORT_CONTENT) || words.some((word) => PORT_CONTENT.includes(word));
  return (isForRuntime && hasPrompts) || holds(PORT_MANIFESTS) ? 'port' : undefined;
}

export function isTestFile(path: string): boolean {
  return TEST_FILE.test(posix.basename(path));
}

/** How much of it has to ship for a path that leads into it. Built scripts load each other, and a built program stands alone. */
export function partNeeded(devFiles: DevFiles, path: string): string {
  return devFiles.kind === 'build' && hasScriptExtension(path) ? devFiles.path : path;
}

/** The parts of them that a script names. */
export function partsNamed(plugin: SourcePlugin, devFiles: readonly DevFiles[], text: string): string[] {
  return devFiles.flatMap((each) => {
    if (plugin.folders.has(each.path)) return partsIn(plugin, each, text);
    return text.includes(each.path) ? each.path : [];
  });
}

function partsIn(plugin: SourcePlugin, devFiles: DevFiles, text: string): string[] {
  const name = posix.basename(devFiles.path);
  const parts: string[] = [];
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
    const before = text[at - 1] ?? '';
    const end = at + name.length;
    if (IN_NAME.test(before) || IN_NAME.test(text[end] ?? '')) continue;
    const path = existingPath(plugin, devFiles.path, text, end);
    if (path !== devFiles.path) parts.push(partNeeded(devFiles, path));
    // `$ROOT/dist` or `../dist/index`: only running it would tell which file.
    else if (devFiles.kind === 'build' && FROM_OWN_FOLDER.test(text.slice(Math.max(0, at - 40), at))) parts.push(path);
  }
  return parts;
}

/** Follows the path that goes on from `folder` at `offset`, as far as the plugin has it. */
function existingPath(plugin: SourcePlugin, folder: string, text: string, offset: number): string {
  NEXT_SEGMENT.lastIndex = offset;
  const name = NEXT_SEGMENT.exec(text)?.groups?.name;
  if (!name || !hasPath(plugin, `${folder}/${name}`)) return folder;
  return existingPath(plugin, `${folder}/${name}`, text, NEXT_SEGMENT.lastIndex);
}
