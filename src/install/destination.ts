import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toExactText } from '../core/bytes.js';
import { ignoreErrors, realPath, showInside, withFileErrors } from '../core/disk.js';
import { InputError } from '../core/errors.js';
import { readLocalRecords } from './local-copy.js';
import { MANIFEST, type OutputRecord } from './manifest/format.js';
import { hasConflictMarks } from './manifest/merge-conflict.js';
import { parseManifest } from './manifest/parse.js';

/** A folder that a run writes to: `--out`, or a runtime's user folder. */
export interface OutputFolder {
  path: string;
  shownAs: string;
  targets: readonly string[];
  /** Its targets no longer read it, so a run only takes its own earlier files out. */
  isFormer?: boolean;
  /** A runtime's user folder. A link in it is the user's own, as into their dotfiles, and is followed. */
  isUserFolder?: boolean;
  /** Where this machine's copy of the records is kept. `convert` has none. */
  stateFolder?: string;
}

/** An output folder with its manifest. */
export interface Destination extends OutputFolder {
  /** The real path. The folder need not exist yet. */
  root: string;
  outputs: OutputRecord[];
  isDamaged: boolean;
  /** A git merge left conflict markers in the manifest, so `outputs` has the records of both sides. */
  hasConflictMarks: boolean;
  /** The manifest as it was read, to tell whether another run has changed it since. */
  manifestText: string | undefined;
}

export function openDestination(folder: OutputFolder, ignoreDamage: boolean): Destination {
  const root = withFileErrors('write', folder.shownAs, () => realPath(folder.path));
  const shownAs = showInside(folder.shownAs, MANIFEST);
  const manifestText = withFileErrors('read', shownAs, () => readManifestText(root));
  const isMerge = hasConflictMarks(manifestText ?? '');
  const outputs = manifestText === undefined ? [] : parseManifest(manifestText, shownAs);
  if (!outputs && !ignoreDamage) {
    const remedy = isMerge
      ? `It has git's conflict markers: keep one side, as with git checkout --ours ${shownAs}, and run again`
      : 'Restore it, or convert with --force to start a new one, which also writes over any edited file';
    throw new InputError(`${shownAs} is damaged, so askconv cannot tell its own files from yours. ${remedy}`);
  }
  if (!outputs) return { ...folder, root, manifestText, outputs: [], isDamaged: true, hasConflictMarks: false };
  const local = folder.stateFolder ? readLocalRecords(folder.stateFolder, root, outputs) : [];
  return {
    ...folder,
    root,
    manifestText,
    outputs: [...outputs, ...local],
    isDamaged: false,
    hasConflictMarks: isMerge,
  };
}

/** Gives undefined where there is no manifest. One that is not text is as damaged as an empty one. */
export function readManifestText(root: string): string | undefined {
  return ignoreErrors(['ENOENT'], () => toExactText(readFileSync(join(root, MANIFEST))) ?? '');
}
