import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { showInside } from '../../core/disk.js';
import { needsLf } from '../../core/line-ends.js';
import type { Destination } from '../destination.js';
import { createInspector, type DiskEntry } from '../disk-entry.js';
import { isAskTool } from '../manifest/file-overlap.js';
import { MANIFEST, type OutputRecord } from '../manifest/format.js';
import { sharesSource, showOwner } from '../manifest/identity.js';
import { filterFiles, recordsByPath, type Transaction, type WantedFile } from '../transaction.js';
import type { SourcePaths } from './guard.js';
import type { Change, Comparison } from './model.js';
import { checkObstacles } from './obstacles.js';
import { type ExistingFile, findOrphans, findStale } from './stale.js';

/** Compares the files that askconv owns whole. Settings files are compared in `settings/`. */
export function compareFiles(
  destination: Destination,
  transaction: Transaction,
  sourcePaths: SourcePaths,
  force: boolean,
): Comparison {
  const inspect = createInspector(destination);
  const records = recordsByPath(destination.outputs);
  const stale = findStale(destination, transaction, sourcePaths, inspect);
  const { writable, errors } = checkObstacles(destination, transaction, sourcePaths, inspect, stale);
  const changes: Change[] = [];
  const conflicts: Diagnostic[] = [];
  const unrecorded = new Set<string>();
  const add = (change: Change, conflict: Diagnostic | undefined): void => {
    changes.push(conflict && force ? { ...change, forced: conflict.code } : change);
    if (conflict && !force) conflicts.push(conflict);
  };

  for (const { path, diskEntry } of stale.files) {
    const shownAs = showInside(destination.shownAs, path);
    const isEdited = !isAsWritten({ path, diskEntry }, records.get(path) ?? []);
    const conflict = isEdited ? diagnose('edited-output', { path: shownAs }, { fate: 'remove' }) : undefined;
    const isDeclaration = records.get(path)?.some(({ declarations }) => declarations?.includes(path));
    add({ path, shownAs, status: 'stale', before: asFile(diskEntry), write: false, isDeclaration }, conflict);
  }
  for (const [file, diskEntry] of writable) {
    const { path, isDeclaration } = file;
    const shownAs = showInside(destination.shownAs, path);
    const before = asFile(diskEntry);
    const isIdentical = before?.equals(file.bytes) ?? false;
    const hasSameText = isIdentical || before?.hash() === file.hash;
    // With CRLF, a script has the same text and cannot start.
    const canStart = isIdentical || (hasSameText && !needsLf(file));
    const isCurrent = canStart && (process.platform === 'win32' || before?.executable === file.executable);
    const status = diskEntry.kind === 'absent' ? 'missing' : isCurrent ? 'unchanged' : 'changed';
    const owners = records.get(path) ?? [];
    const isOurs = force || status === 'missing' || owners.length > 0;
    if (isCurrent && !isOurs) unrecorded.add(path);
    const mayConflict = status === 'changed' && !(hasSameText && isOurs);
    add(
      { path, shownAs, status, before, after: file, write: !isCurrent || (!isIdentical && isOurs), isDeclaration },
      mayConflict ? findConflict(file, { path, diskEntry }, owners, shownAs, destination.root, transaction) : undefined,
    );
  }

  const outputs = [
    ...transaction.added.map((output) => filterFiles(output, (path) => !unrecorded.has(path))),
    ...transaction.kept.map((output) => afterOverwrites(output, transaction)),
  ];
  const manifest = { path: showInside(destination.shownAs, MANIFEST) };
  const notes = unrecorded.size > 0 ? [diagnose('unrecorded-output', manifest, { count: unrecorded.size })] : [];
  if (destination.hasConflictMarks) notes.push(diagnose('manifest-conflict', manifest, undefined));
  return {
    destination,
    changes,
    vacated: stale.vacated,
    outputs,
    conflicts,
    diagnostics: [...errors, ...notes, ...findOrphans(destination, transaction)],
  };
}

/** A record loses a file that the run overwrites. The question tool is the exception, since any version of it works. */
function afterOverwrites(output: OutputRecord, { wanted }: Transaction): OutputRecord {
  const files = Object.entries(output.files).flatMap(([path, hash]) => {
    const now = wanted.get(path)?.hash ?? hash;
    return now === hash || isSharedAskTool(path, output) ? [[path, now]] : [];
  });
  return { ...output, files: Object.fromEntries(files) };
}

function isSharedAskTool(path: string, { layout }: OutputRecord): boolean {
  return layout === 'project' && isAskTool(path);
}

function findConflict(
  file: WantedFile,
  existing: ExistingFile,
  owners: readonly OutputRecord[],
  path: string,
  root: string,
  { replaced }: Transaction,
): Diagnostic | undefined {
  if (owners.length === 0) return diagnose('foreign-file', { path }, undefined);
  if (!isAsWritten(existing, owners)) return diagnose('edited-output', { path }, { fate: 'replace' });
  const other = owners.find(
    (owner) =>
      !replaced.includes(owner) && !sharesSource(owner, file.owner, root) && !isSharedAskTool(file.path, owner),
  );
  return other && diagnose('output-of-other-source', { path }, { source: showOwner(other) });
}

export function isAsWritten({ path, diskEntry }: ExistingFile, owners: readonly OutputRecord[]): boolean {
  const hash = diskEntry.kind === 'file' && diskEntry.hash();
  return owners.some(({ files }) => files[path] === hash);
}

function asFile(diskEntry: DiskEntry): Change['before'] {
  return diskEntry.kind === 'file' ? diskEntry : undefined;
}
