import type { Diagnostic } from '../../core/diagnostics/index.js';
import type { Destination } from '../destination.js';
import type { FileOnDisk, InspectPath } from '../disk-entry.js';
import type { OutputRecord } from '../manifest/format.js';
import type { Owner } from '../manifest/provenance.js';
import type { Transaction, WantedFile } from '../transaction.js';
import type { SourcePaths } from './guard.js';

/** What every step of comparing one folder works from. */
export interface CompareContext {
  destination: Destination;
  transaction: Transaction;
  sourcePaths: SourcePaths;
  force: boolean;
  inspect: InspectPath;
}

export type ChangeStatus = 'missing' | 'changed' | 'stale' | 'unchanged';

export interface Change {
  path: string;
  shownAs: string;
  status: ChangeStatus;
  before?: FileOnDisk;
  after?: Pick<WantedFile, 'bytes' | 'executable'> & Partial<WantedFile>;
  /** Only for a settings file, of which askconv owns some entries. */
  shared?: SettingsChange;
  /** It registers hooks or servers, so it is written after its scripts and removed before them. */
  isDeclaration?: boolean;
  /** An unchanged file is still written where git, or its source, has changed its line ends. */
  write: boolean;
  /** The code of the conflict that `--force` overrode. */
  forced?: string;
}

export interface SettingsChange {
  entries: { key: string; status: ChangeStatus; owners: Owner[]; forced?: string }[];
  /** The file as it was compared. The runtime may save it at any time. */
  found?: Uint8Array;
}

export function touchesDisk({ write, status }: Change): boolean {
  return write || status === 'stale';
}

/** How a folder differs from a plan. Writing, `--dry-run`, `--diff` and `--check` all start from this. */
export interface Comparison {
  destination: Destination;
  changes: Change[];
  /** The paths that leave the manifest. Their folders are removed once empty. */
  vacated: string[];
  /** The manifest once the changes are made. */
  outputs: OutputRecord[];
  /** What stops a write, unless it is forced. */
  conflicts: Diagnostic[];
  diagnostics: Diagnostic[];
}
