import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { showInside } from '../../core/disk.js';
import { needsLf } from '../../core/line-ends.js';
import { asFile, type DiskEntry } from '../disk-entry.js';
import { isAskTool } from '../manifest/file-overlap.js';
import { MANIFEST, type OutputRecord } from '../manifest/format.js';
import { sharesSource, showOwner } from '../manifest/identity.js';
import { filterFiles, recordsByPath } from '../manifest/records.js';
import type { Transaction, WantedFile } from '../transaction.js';
import type { Change, CompareContext, Comparison } from './model.js';
import { checkObstacles } from './obstacles.js';
import { type ExistingFile, findOrphans, findStale } from './stale.js';

interface ComparedFile {
  change: Change;
  conflict?: Diagnostic;
  /** The user's own file already says the same, and stays the user's. */
  isUnrecorded?: boolean;
}

/** Compares the files that askconv owns whole. Settings files are compared in `settings/`. */
export function compareFiles(context: CompareContext): Comparison {
  const { destination, transaction, force } = context;
  const records = recordsByPath(destination.outputs);
  const stale = findStale(context);
  const { writable, errors } = checkObstacles(context, stale);
  const compared = [
    ...stale.files.map((file) => compareStale(file, records.get(file.path) ?? [], context)),
    ...[...writable].map(([file, diskEntry]) => compareWanted(file, diskEntry, records.get(file.path) ?? [], context)),
  ];

  const unrecorded = new Set(compared.filter(({ isUnrecorded }) => isUnrecorded).map(({ change }) => change.path));
  const outputs = [
    ...transaction.added.map((output) => filterFiles(output, (path) => !unrecorded.has(path))),
    ...transaction.kept.map((output) => afterOverwrites(output, transaction)),
  ];
  const manifest = { path: showInside(destination.shownAs, MANIFEST) };
  const notes = unrecorded.size > 0 ? [diagnose('unrecorded-output', manifest, { count: unrecorded.size })] : [];
  if (destination.hasConflictMarks) notes.push(diagnose('manifest-conflict', manifest, undefined));
  return {
    destination,
    changes: compared.map(({ change, conflict }) =>
      force && conflict ? { ...change, forced: conflict.code } : change,
    ),
    vacated: stale.vacated,
    outputs,
    conflicts: force ? [] : compared.flatMap(({ conflict }) => conflict ?? []),
    diagnostics: [...errors, ...notes, ...findOrphans(destination, transaction)],
  };
}

function compareStale(file: ExistingFile, owners: readonly OutputRecord[], context: CompareContext): ComparedFile {
  const { path, diskEntry } = file;
  const shownAs = showInside(context.destination.shownAs, path);
  const isDeclaration = owners.some(({ declarations }) => declarations?.includes(path));
  return {
    change: { path, shownAs, status: 'stale', before: asFile(diskEntry), write: false, isDeclaration },
    conflict: isAsWritten(file, owners) ? undefined : diagnose('edited-output', { path: shownAs }, { fate: 'remove' }),
  };
}

function compareWanted(
  file: WantedFile,
  diskEntry: DiskEntry,
  owners: readonly OutputRecord[],
  context: CompareContext,
): ComparedFile {
  const { path, isDeclaration } = file;
  const shownAs = showInside(context.destination.shownAs, path);
  const before = asFile(diskEntry);
  const change: Change = { path, shownAs, status: 'missing', before, after: file, write: true, isDeclaration };
  if (diskEntry.kind === 'absent') return { change };

  const isOurs = context.force || owners.length > 0;
  const isIdentical = before?.equals(file.bytes) ?? false;
  const hasSameText = isIdentical || before?.hash() === file.hash;
  const hasSameMode = process.platform === 'win32' || before?.executable === file.executable;
  // With CRLF, a script has the same text and cannot start.
  const isEquivalent = isIdentical || (hasSameText && !needsLf(file));
  if (isEquivalent && hasSameMode) {
    return { change: { ...change, status: 'unchanged', write: isOurs && !isIdentical }, isUnrecorded: !isOurs };
  }
  const conflict = hasSameText && isOurs ? undefined : findConflict(file, diskEntry, owners, context);
  return { change: { ...change, status: 'changed' }, conflict };
}

/** Why a file on disk may not be overwritten without `--force`. */
function findConflict(
  { path, owner }: WantedFile,
  diskEntry: DiskEntry,
  owners: readonly OutputRecord[],
  { destination: { root, shownAs }, transaction: { replaced } }: CompareContext,
): Diagnostic | undefined {
  const place = { path: showInside(shownAs, path) };
  if (owners.length === 0) return diagnose('foreign-file', place, undefined);
  if (!isAsWritten({ path, diskEntry }, owners)) return diagnose('edited-output', place, { fate: 'replace' });
  const other = owners.find(
    (record) => !replaced.includes(record) && !sharesSource(record, owner, root) && !isSharedAskTool(path, record),
  );
  return other && diagnose('output-of-other-source', place, { source: showOwner(other) });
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

export function isAsWritten({ path, diskEntry }: ExistingFile, owners: readonly OutputRecord[]): boolean {
  const hash = asFile(diskEntry)?.hash();
  return hash !== undefined && owners.some(({ files }) => files[path] === hash);
}
