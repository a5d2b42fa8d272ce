import { type Diagnostic, diagnose } from '../core/diagnostics/index.js';
import { showInside } from '../core/disk.js';
import type { Destination } from './destination.js';
import type { Protected } from './guard.js';
import { isAskTool, sharesSource, showOwner } from './identity.js';
import { claimsByPath, type Ledger, type WantedFile, withFiles } from './ledger.js';
import { type FileOnDisk, lookInto, type Spot } from './look.js';
import { MANIFEST, type Output } from './manifest.js';
import { checkPlaces } from './places.js';
import type { Owner } from './provenance.js';
import { type Existing, findOrphans, findStale } from './stale.js';

export type Status = 'missing' | 'changed' | 'stale' | 'unchanged';

export interface Change {
  path: string;
  shownAs: string;
  status: Status;
  before?: FileOnDisk;
  after?: Pick<WantedFile, 'bytes' | 'executable'> & Partial<WantedFile>;
  /** Only for a settings file, of which askconv owns some entries. */
  shared?: Shared;
  /** It has the runtime start other files. */
  isDeclaration?: boolean;
  /** An unchanged file is still written where git, or its source, has changed its line ends. */
  write: boolean;
  /** The code of the conflict that `--force` overrode. */
  forced?: string;
}

export interface Shared {
  entries: { key: string; status: Status; owners: Owner[]; forced?: string }[];
  /** The file as it was compared. The runtime may save it at any time. */
  found?: { bytes: Uint8Array; mode: number };
  /** The file without its stale entries, which go before the files that they start. */
  withdrawn: Uint8Array;
}

export function touchesDisk({ write, status }: Change): boolean {
  return write || status === 'stale';
}

/** How a folder differs from a plan. Writing, `--dry-run`, `--diff` and `--check` all start from this. */
export interface Comparison {
  destination: Destination;
  changes: Change[];
  /** The paths that the manifest gives up. Their folders are removed once empty. */
  vacated: string[];
  /** The manifest once the changes are made. */
  outputs: Output[];
  /** What stops a write, unless it is forced. */
  conflicts: Diagnostic[];
  diagnostics: Diagnostic[];
}

export function compareFiles(destination: Destination, ledger: Ledger, guarded: Protected, force: boolean): Comparison {
  const look = lookInto(destination);
  const claims = claimsByPath(destination.outputs);
  const stale = findStale(destination, ledger, guarded, look);
  const { places, errors } = checkPlaces(destination, ledger, guarded, look, stale);
  const changes: Change[] = [];
  const conflicts: Diagnostic[] = [];
  const unrecorded = new Set<string>();
  const add = (change: Change, conflict: Diagnostic | undefined): void => {
    changes.push(conflict && force ? { ...change, forced: conflict.code } : change);
    if (conflict && !force) conflicts.push(conflict);
  };

  for (const { path, spot } of stale.files) {
    const shownAs = showInside(destination.shownAs, path);
    const isEdited = !isAsWritten({ path, spot }, claims.get(path) ?? []);
    const conflict = isEdited ? diagnose('edited-output', { path: shownAs }, { fate: 'remove' }) : undefined;
    const isDeclaration = claims.get(path)?.some(({ declarations }) => declarations?.includes(path));
    add({ path, shownAs, status: 'stale', before: contentOf(spot), write: false, isDeclaration }, conflict);
  }
  for (const [file, spot] of places) {
    const { path, isDeclaration } = file;
    const shownAs = showInside(destination.shownAs, path);
    const before = contentOf(spot);
    const isIdentical = before?.holds(file.bytes) ?? false;
    const hasSameText = isIdentical || before?.hash() === file.hash;
    const isCurrent = hasSameText && (process.platform === 'win32' || before?.executable === file.executable);
    const status = spot.kind === 'absent' ? 'missing' : isCurrent ? 'unchanged' : 'changed';
    const owners = claims.get(path) ?? [];
    const isOurs = force || status === 'missing' || owners.length > 0;
    if (isCurrent && !isOurs) unrecorded.add(path);
    const mayConflict = status === 'changed' && !(hasSameText && isOurs);
    add(
      { path, shownAs, status, before, after: file, write: !isCurrent || (!isIdentical && isOurs), isDeclaration },
      mayConflict ? whyNotReplace(file, { path, spot }, owners, shownAs, destination.root, ledger) : undefined,
    );
  }

  const outputs = [
    ...ledger.fresh.map((output) => withFiles(output, (path) => !unrecorded.has(path))),
    ...ledger.kept.map((output) => afterOverwrites(output, ledger)),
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
    diagnostics: [...errors, ...notes, ...findOrphans(destination, ledger)],
  };
}

/** An output gives up a file that the run writes over, but for the question tool, of which any version serves it. */
function afterOverwrites(output: Output, { wanted }: Ledger): Output {
  const files = Object.entries(output.files).flatMap(([path, hash]) => {
    const now = wanted.get(path)?.hash ?? hash;
    return now === hash || isSharedTool(path, output) ? [[path, now]] : [];
  });
  return { ...output, files: Object.fromEntries(files) };
}

function isSharedTool(path: string, { layout }: Output): boolean {
  return layout === 'project' && isAskTool(path);
}

function whyNotReplace(
  file: WantedFile,
  existing: Existing,
  owners: readonly Output[],
  path: string,
  root: string,
  { replaced }: Ledger,
): Diagnostic | undefined {
  if (owners.length === 0) return diagnose('foreign-file', { path }, undefined);
  if (!isAsWritten(existing, owners)) return diagnose('edited-output', { path }, { fate: 'replace' });
  const other = owners.find(
    (owner) => !replaced.includes(owner) && !sharesSource(owner, file.owner, root) && !isSharedTool(file.path, owner),
  );
  return other && diagnose('output-of-other-source', { path }, { source: showOwner(other) });
}

export function isAsWritten({ path, spot }: Existing, owners: readonly Output[]): boolean {
  const hash = spot.kind === 'file' && spot.hash();
  return owners.some(({ files }) => files[path] === hash);
}

function contentOf(spot: Spot): Change['before'] {
  return spot.kind === 'file' ? spot : undefined;
}
