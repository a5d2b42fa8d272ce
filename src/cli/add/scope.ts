// Where `add` installs: in the current folder, at the root of its repository, or for the user.

import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { realPath, showPath } from '../../core/disk.js';
import type { Io } from '../../core/io.js';
import { MANIFEST } from '../../install/manifest/format.js';
import { CONFIG_FILE } from '../config/model.js';
import type { Flags, Settings } from '../config/settings.js';
import { homeFolder } from '../folders.js';
import { findFolderWith, isHomeFolder } from '../project.js';
import { loadPrompts } from './host.js';

/** Asks, unless a flag or the config says where. `warning` is for a doubtful folder that the user could not be asked about. */
export async function chooseScope(
  settings: Settings,
  flags: Flags,
  io: Io,
): Promise<{ settings: Settings; warning?: string }> {
  const { cwd, out } = settings;
  if (flags.global || flags.out !== undefined || (out !== '.' && !out.startsWith('..'))) return { settings };
  const isProject = out !== '.' || [MANIFEST, CONFIG_FILE].some((file) => existsSync(join(cwd, file)));
  const found = isProject ? undefined : findFolderWith('.git', cwd, realPath(homeFolder(io)));
  const root = found === cwd ? undefined : found;
  const prompts = await loadPrompts(flags, io);
  if (!prompts) return { settings, warning: root && belowRootWarning(cwd, root) };
  const scope = await prompts.pickScope(isHomeFolder(settings, io) ? undefined : resolve(cwd, out), root, io);
  if (scope !== 'root' || !root) return { settings: { ...settings, global: scope === 'global' } };
  return { settings: { ...settings, out: showPath(root, cwd), installOut: showPath(root, cwd) } };
}

function belowRootWarning(cwd: string, root: string): string {
  return `this installs in ${showPath(cwd, root)}, below the root of the git repository, so a runtime that starts at the root does not see it. To move it, remove it here and add it again with --out ${showPath(root, cwd)}`;
}
