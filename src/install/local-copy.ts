// Where git tracks only the manifest, a pull changes the records and not the files. askconv therefore keeps its own copy
// of the records, to recognise the files that it wrote on this machine.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ignoreErrors } from '../core/disk.js';
import { formatManifest, type OutputRecord } from './manifest/format.js';
import { parseManifest } from './manifest/parse.js';
import { isSameOutput, recordsNotIn } from './manifest/records.js';
import { replaceFile } from './write/files.js';

/** A sandbox may keep askconv out of the home folder. The manifest then stands alone. */
const NO_ACCESS = ['ENOENT', 'ENOTDIR', 'EACCES', 'EPERM', 'EROFS'];

/** The records of the copy that the manifest no longer has. */
export function readLocalRecords(stateFolder: string, root: string, recorded: readonly OutputRecord[]): OutputRecord[] {
  const path = copyPath(stateFolder, root);
  const text = ignoreErrors(NO_ACCESS, () => readFileSync(path, 'utf8'));
  const copied = text ? parseManifest(text, path) : undefined;
  return recordsNotIn(recorded, copied ?? []).map((record) => ({ ...record, isLocal: true }));
}

/** Those of a folder's `outputs` that describe the files on this machine, for some records of its manifest. */
export function recordsOnThisMachine(
  outputs: readonly OutputRecord[],
  recorded: readonly OutputRecord[],
): OutputRecord[] {
  return recorded.flatMap((record) => {
    const local = outputs.filter((each) => each.isLocal && isSameOutput(each, record));
    return local.length > 0 ? local : record;
  });
}

/** It was installed here, and has since been taken out of the manifest, as by a teammate. */
export function isDropped(record: OutputRecord, all: readonly OutputRecord[]): boolean {
  return record.isLocal === true && !all.some((other) => !other.isLocal && isSameOutput(record, other));
}

/** A run that only removes makes no copy where there was none. */
export function saveLocalRecords(
  stateFolder: string,
  root: string,
  outputs: readonly OutputRecord[],
  onlyRemoves: boolean,
): void {
  const path = copyPath(stateFolder, root);
  if (!existsSync(path) && onlyRemoves) return;
  const added = outputs.filter(({ origin }) => origin !== undefined);
  const text = formatManifest(added.map(({ isLocal, ...record }) => record));
  ignoreErrors(NO_ACCESS, () => {
    if (text === undefined) return rmSync(path, { force: true });
    mkdirSync(dirname(path), { recursive: true });
    replaceFile(path, text, 0o600, dirname(path));
  });
}

function copyPath(stateFolder: string, root: string): string {
  return join(stateFolder, createHash('sha256').update(root).digest('hex').slice(0, 16), 'installed.json');
}
