import { showInside } from '../../core/disk.js';
import type { Destination } from '../destination.js';
import { createInspector, type DiskEntry } from '../disk-entry.js';
import type { Install } from '../installs.js';
import type { OutputRecord } from '../manifest/format.js';
import { SettingsDocument, showKeys } from './document.js';
import { findEntry, type RecordedEntry, recordedEntries } from './recorded-entries.js';
import { SettingsError } from './syntax.js';

interface EditedEntry {
  owner: OutputRecord;
  path: string;
}

/** Many installs can share one file, which is read once. */
const editsByFolder = new WeakMap<Destination, EditedEntry[]>();

export function listEntries({ destination, outputs }: Install): { file: string; key: string }[] {
  return settingsPaths(outputs).flatMap((path) =>
    recordedEntries(path, outputs).map(({ keys }) => ({
      file: showInside(destination.shownAs, path),
      key: showKeys(keys),
    })),
  );
}

/** The settings files in which an entry of the install is no longer as askconv wrote it, or cannot be read. */
export function editedSettings({ destination, outputs }: Install): string[] {
  const edits = editsByFolder.get(destination) ?? editsIn(destination);
  editsByFolder.set(destination, edits);
  return [...new Set(edits.filter(({ owner }) => outputs.includes(owner)).map(({ path }) => path))];
}

function editsIn(destination: Destination): EditedEntry[] {
  const inspect = createInspector(destination);
  return settingsPaths(destination.outputs).flatMap((path) =>
    editedAmong(recordedEntries(path, destination.outputs), path, inspect(path)).map(({ owner }) => ({ owner, path })),
  );
}

function editedAmong(records: RecordedEntry[], path: string, diskEntry: DiskEntry): RecordedEntry[] {
  if (diskEntry.kind !== 'file') return diskEntry.kind === 'absent' ? [] : records;
  try {
    const document = new SettingsDocument(path, diskEntry.read());
    return records.filter((recorded) => findEntry(document, recorded, records)?.isEdited);
  } catch (error) {
    if (error instanceof SettingsError) return records;
    throw error;
  }
}

function settingsPaths(outputs: readonly OutputRecord[]): string[] {
  return [...new Set(outputs.flatMap(({ entries = {} }) => Object.keys(entries)))];
}
