import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { toText } from '../../core/bytes.js';
import { ignoreErrors } from '../../core/disk.js';
import { InputError } from '../../core/errors.js';
import { asObject } from '../../core/json.js';
import { parseJson } from '../json.js';
import { captureOutput, ProgramError } from './program.js';
import type { FetchSession } from './session.js';

const FROM_REGISTRY = /^https?:\/\//;

/**
 * Installs locked packages in a temporary folder, which it gives, so that no .npmrc of the plugin's applies. `project` is
 * the folder whose .npmrc does.
 */
export async function installLocked(
  packageJson: Uint8Array,
  lockfile: Uint8Array,
  project: string,
  session: FetchSession,
): Promise<string> {
  checkLockfile(lockfile);
  const { devEngines, workspaces, ...manifest } = asObject(parseJson(toText(packageJson), 'package.json')) ?? {};
  const cwd = session.newFolder();
  writeFileSync(join(cwd, 'package.json'), JSON.stringify(manifest));
  writeFileSync(join(cwd, 'package-lock.json'), lockfile);
  ignoreErrors(['ENOENT'], () => copyFileSync(join(project, '.npmrc'), join(cwd, '.npmrc')));
  const options = [
    '--ignore-scripts',
    `--git=${devNull}`,
    '--no-audit',
    '--no-fund',
    '--no-update-notifier',
    '--loglevel=error',
  ];
  try {
    await captureOutput('npm', ['ci', `--prefix=${cwd}`, ...options], { ...session, cwd });
  } catch (error) {
    if (!(error instanceof ProgramError)) throw error;
    throw new InputError(`npm ci failed. npm said:\n${error.message.replace(/^/gm, '  ')}`);
  }
  mkdirSync(join(cwd, 'node_modules'), { recursive: true });
  return cwd;
}

/** npm builds a repository or a folder by running its scripts. */
function checkLockfile(lockfile: Uint8Array): void {
  const packages = asObject(asObject(parseJson(toText(lockfile), 'the lockfile'))?.packages);
  if (!packages) throw new InputError('its lockfile is from npm 6 or earlier');
  for (const [path, entry] of Object.entries(packages)) {
    const { resolved, link } = asObject(entry) ?? {};
    if (link || (resolved !== undefined && !FROM_REGISTRY.test(String(resolved)))) {
      throw new InputError(`${path} does not come from a registry`);
    }
  }
}
