// The folder that `add`, `install`, `update`, `list` and `remove` work in.

import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { realPath, showPath } from '../core/disk.js';
import { InputError } from '../core/errors.js';
import type { Io } from '../core/io.js';
import type { Plan } from '../core/plan.js';
import { MANIFEST } from '../install/manifest/format.js';
import { userFolder } from '../targets/folders.js';
import { targetById } from '../targets/index.js';
import { CONFIG_FILE } from './config/model.js';
import { type Flags, loadSettings, type Settings } from './config/settings.js';
import { homeFolder } from './folders.js';

export async function loadProjectSettings(sources: readonly string[], flags: Flags, io: Io): Promise<Settings> {
  const settings = await loadSettings(sources, { ...projectFlags(flags, io), ...flags }, io.cwd());
  return { ...settings, stateFolder: join(io.env.XDG_STATE_HOME || join(homeFolder(io), '.local/state'), 'askconv') };
}

/** From a subfolder, the flags that name the project above it. */
function projectFlags({ out, global, config }: Flags, io: Io): Flags {
  const cwd = io.cwd();
  if (out !== undefined || global || config !== undefined || existsSync(join(cwd, CONFIG_FILE))) return {};
  const project = findFolderWith(MANIFEST, cwd, realPath(homeFolder(io)));
  if (project === undefined || project === cwd) return {};
  const configPath = join(project, CONFIG_FILE);
  return { out: showPath(project, cwd), ...(existsSync(configPath) && { config: configPath }) };
}

/** The nearest folder that holds `name`. The search ends at the top of a repository, and below the home folder. */
export function findFolderWith(name: string, folder: string, home: string): string | undefined {
  if (realPath(folder) === home) return undefined;
  if (existsSync(join(folder, name))) return folder;
  if (existsSync(join(folder, '.git')) || dirname(folder) === folder) return undefined;
  return findFolderWith(name, dirname(folder), home);
}

export function isHomeFolder({ cwd, out }: Settings, io: Io): boolean {
  return realPath(resolve(cwd, out)) === realPath(homeFolder(io));
}

/** A project's hooks look for their scripts in the current project. In a user folder they would fail in every other. */
export function refuseUserFolder(settings: Settings, io: Io): void {
  if (settings.global) return;
  const root = realPath(resolve(settings.cwd, settings.out));
  const owner = settings.targets
    .map((id) => targetById(id))
    .find((target) => {
      const own = realPath(resolve(settings.cwd, userFolder(target, io.env, homeFolder(io))));
      return own === root || own === realPath(join(root, target.projectFolder));
    });
  const cause = isHomeFolder(settings, io)
    ? 'this is your home folder'
    : owner && `this would write into the user folder of ${owner.name}`;
  if (!cause) return;
  throw new InputError(
    `${cause}, not a project. To install for yourself, pass --global. For a project, run askconv in its folder`,
  );
}

/** Skills, commands and agents do no harm in a user folder, so `convert` is refused only for hooks and servers. */
export function refuseCodeInUserFolder(plan: Plan, settings: Settings, io: Io): void {
  const declared = [...plan.files, ...(plan.settings ?? [])].filter(({ isDeclaration }) => isDeclaration);
  const targets = [...new Set(declared.map(({ target }) => target))];
  if (settings.layout === 'project' && targets.length > 0) refuseUserFolder({ ...settings, targets }, io);
}
