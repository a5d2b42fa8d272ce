import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { realPath, withSlashes } from '../core/disk.js';
import type { Io } from '../core/io.js';
import type { OutputFolder } from '../install/destination.js';
import { MANIFEST } from '../install/manifest/format.js';
import { userFolder } from '../targets/folders.js';
import { targetById } from '../targets/index.js';
import type { Settings } from './config/settings.js';

/** The folders that a run writes to. Targets whose user folders are one and the same share it. */
export function outputFolders({ global, out, targets, cwd, stateFolder }: Settings, io: Io): OutputFolder[] {
  if (!global) return [{ path: resolve(cwd, out), shownAs: withSlashes(out) || '.', targets, stateFolder }];
  const folders = new Map<string, OutputFolder>();
  for (const id of targets) {
    const path = resolve(cwd, userFolder(targetById(id), io.env, homeFolder(io)));
    const key = realPath(path);
    const ids = [...(folders.get(key)?.targets ?? []), id];
    folders.set(key, { path, shownAs: withSlashes(path), targets: ids, isUserFolder: true, stateFolder });
  }
  // Last, so that a file is in its new place before it leaves the old one.
  const former = targets.flatMap((id) => formerFolder(id, io) ?? []);
  return [...folders.values(), ...former.filter(({ path }) => !folders.has(realPath(path)))];
}

/** The user folder that a runtime has given up, while it holds something of askconv's. */
function formerFolder(id: string, io: Io): OutputFolder | undefined {
  const { formerUserFolder } = targetById(id);
  const path = formerUserFolder && resolve(homeFolder(io), formerUserFolder);
  if (!path || !existsSync(join(path, MANIFEST))) return undefined;
  return { path, shownAs: withSlashes(path), targets: [id], isFormer: true, isUserFolder: true };
}

export function homeFolder({ env }: Io): string {
  return (process.platform === 'win32' ? env.USERPROFILE : env.HOME) || homedir();
}
