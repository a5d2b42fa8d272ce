import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { showInside } from '../../core/disk.js';
import { groupBy } from '../../core/order.js';
import { isRootMarketplace } from '../../targets/marketplaces.js';
import { findObstacle, isInSource, unsafeOutput } from '../compare/guard.js';
import type { Change, ChangeStatus, CompareContext, Comparison, SettingsChange } from '../compare/model.js';
import { asFile, type FileOnDisk } from '../disk-entry.js';
import { showOwner } from '../manifest/identity.js';
import type { WantedSetting } from '../transaction.js';
import { applyEntryChanges, WHOLE_FILE } from './apply.js';
import { checkSettings } from './checks.js';
import { resolveDefaults } from './defaults.js';
import { diffEntries, type EntryChange, type SettingsContext } from './diff-entries.js';
import { SettingsDocument, showKeys } from './document.js';
import { withRecords } from './record.js';
import { SettingsError } from './syntax.js';
import { toWantedEntries } from './wanted-entries.js';

/** What happens to one settings file. */
interface SettingsEdit {
  change: Change;
  entryChanges: EntryChange[];
  /** The containers that exist only to hold askconv's entries. */
  created: Set<string>;
  /** askconv made the file, and nothing is left in it. */
  isGone: boolean;
  conflicts: Diagnostic[];
  notes: Diagnostic[];
}

/** Adds, to a comparison of files, the entries in the settings files that askconv shares with the user. */
export function compareSettings(files: Comparison, context: CompareContext): Comparison {
  let comparison = files;
  for (const [path, settings] of settingsByFile(context)) {
    try {
      comparison = compareFile(comparison, path, settings, context);
    } catch (error) {
      if (!(error instanceof SettingsError)) throw error;
      const place = { path: showInside(files.destination.shownAs, path), ...error.position };
      comparison = withDiagnostic(comparison, diagnose('unusable-settings', place, { reason: error.message }));
    }
  }
  return comparison;
}

/** The wanted entries of each file. A file that only loses entries has none. */
function settingsByFile({ transaction, inspect }: CompareContext): Map<string, WantedSetting[]> {
  const planned = new Set(transaction.settings.map(({ file }) => file.path));
  const exists = (path: string): boolean => planned.has(path) || inspect(path).kind !== 'absent';
  const byPath = groupBy(transaction.settings, ({ file: { path, hiddenBy } }) =>
    hiddenBy !== undefined && exists(hiddenBy) ? hiddenBy : path,
  );
  for (const path of transaction.replaced.flatMap(({ entries = {} }) => Object.keys(entries))) {
    if (!byPath.has(path)) byPath.set(path, []);
  }
  return byPath;
}

/** Adds one settings file to the comparison, or the reason why it may not be changed. */
function compareFile(
  comparison: Comparison,
  path: string,
  settings: readonly WantedSetting[],
  context: CompareContext,
): Comparison {
  const { destination, transaction, sourcePaths, inspect } = context;
  const diskEntry = inspect(path);
  const obstacle = findObstacle(destination, path, diskEntry);
  if (obstacle) return withDiagnostic(comparison, obstacle);
  if (diskEntry.kind === 'other') return withDiagnostic(comparison, unsafeOutput(destination, path, 'linked-settings'));

  const records = [...transaction.added, ...transaction.replaced];
  // A repository's root may be the source, but its lists for other runtimes are no part of the plugin.
  const isSource =
    !isRootMarketplace(path) && records.every((record) => isInSource(diskEntry, record, destination.root, sourcePaths));
  // Where a project is ported in place, the runtime may read the very file that the entries come from.
  if (isSource && records.every(({ layout, entries }) => layout === 'project' && !entries?.[path])) {
    const place = { path: showInside(destination.shownAs, path) };
    const names = [...new Set(settings.map(({ keys }) => showKeys(keys)))];
    return withDiagnostic(comparison, diagnose('settings-in-source', place, { names }));
  }

  // The marketplace of a single plugin is a whole file. With more plugins, that file is removed and rebuilt from entries.
  const isRebuilt = comparison.vacated.includes(path);
  const edit = editFile({ path, onDisk: asFile(diskEntry), isRebuilt }, settings, context);
  return isSource && edit.change.status !== 'unchanged'
    ? withDiagnostic(comparison, unsafeOutput(destination, path, 'source'))
    : withEdit(comparison, edit, context);
}

function editFile(
  { path, onDisk, isRebuilt }: { path: string; onDisk?: FileOnDisk; isRebuilt: boolean },
  settings: readonly WantedSetting[],
  folder: CompareContext,
): SettingsEdit {
  const { destination, force, inspect } = folder;
  const shownAs = showInside(destination.shownAs, path);
  const before = isRebuilt ? undefined : onDisk;
  const isStrict = settings.some(({ file }) => file.isStrict);
  const opened = new SettingsDocument(path, before?.read() ?? new Uint8Array(), isStrict);
  checkSettings(opened, settings, (other) => asFile(inspect(other))?.read());

  const context = { ...folder, path, shownAs, document: opened };
  const resolved = resolveDefaults(settings, context);
  const entryChanges = diffEntries(toWantedEntries(resolved.settings, opened), context);
  const known = before ? destination.outputs.flatMap(({ created }) => created?.[path] ?? []) : [WHOLE_FILE];
  const { document, created } = applyEntryChanges({ document: opened, created: new Set(known) }, entryChanges);

  const isChanged = entryChanges.some(({ status }) => status !== 'unchanged');
  // To remove one name of a linked file would leave the entries under the other.
  const isGone = document.isBlank && created.has(WHOLE_FILE) && !onDisk?.isLinked;
  const conflicts = isChanged ? findConflicts(entryChanges, context) : [];
  const after = { bytes: document.bytes, executable: before?.executable ?? false, target: settings[0]?.target };
  const change: Change = {
    path,
    shownAs,
    status: fileStatus({ isChanged, isGone, existed: before !== undefined }),
    before,
    after: isGone ? undefined : after,
    write: isChanged && !isGone,
    forced: force ? conflicts[0]?.code : undefined,
    shared: {
      entries: entryChanges.map((each) => summariseEntry(each, force)),
      found: before ? opened.bytes : onDisk?.read(),
    },
  };
  const notes = [...resolved.notes, ...collectNotes(entryChanges, settings, context)];
  return { change, entryChanges, created, isGone, conflicts, notes };
}

function fileStatus({ isChanged, isGone, existed }: Record<'isChanged' | 'isGone' | 'existed', boolean>): ChangeStatus {
  if (!isChanged) return 'unchanged';
  if (isGone) return 'stale';
  return existed ? 'changed' : 'missing';
}

function withEdit(comparison: Comparison, edit: SettingsEdit, { transaction, force }: CompareContext): Comparison {
  const { change, entryChanges, created, isGone, conflicts, notes } = edit;
  return {
    ...comparison,
    changes: entryChanges.length > 0 ? [...comparison.changes, change] : comparison.changes,
    vacated: isGone ? [...comparison.vacated, change.path] : comparison.vacated,
    outputs: withRecords(comparison.outputs, transaction, change.path, entryChanges, created),
    conflicts: [
      ...comparison.conflicts.filter((conflict) => !isGone || conflict.path !== change.shownAs),
      ...(force ? [] : conflicts),
      ...entryChanges.flatMap(({ refusal }) => refusal ?? []),
    ],
    diagnostics: [...comparison.diagnostics, ...notes],
  };
}

/** The conflicts of the entries, and one more if another install owns the whole file. */
function findConflicts(
  entryChanges: readonly EntryChange[],
  { path, shownAs, transaction }: SettingsContext,
): Diagnostic[] {
  const conflicts = entryChanges.flatMap(({ conflict }) => conflict ?? []);
  const owner = transaction.kept.find(({ files }) => Object.hasOwn(files, path));
  if (owner) conflicts.push(diagnose('output-of-other-source', { path: shownAs }, { source: showOwner(owner) }));
  return conflicts;
}

function summariseEntry(
  { keys, status, owners, conflict }: EntryChange,
  force: boolean,
): SettingsChange['entries'][number] {
  return { key: showKeys(keys), status, owners, forced: force ? conflict?.code : undefined };
}

function collectNotes(
  entryChanges: readonly EntryChange[],
  settings: readonly WantedSetting[],
  { path, shownAs }: SettingsContext,
): Diagnostic[] {
  const place = { path: shownAs };
  const hidden = settings.find(({ file }) => file.path !== path)?.file.path;
  const isAdding = entryChanges.some(({ status }) => status === 'missing');
  return [
    ...entryChanges.flatMap(({ remark }) => remark ?? []),
    ...entryChanges.flatMap(({ isUnrecorded, keys }) =>
      isUnrecorded ? diagnose('unrecorded-output', place, { entry: showKeys(keys) }) : [],
    ),
    ...(hidden !== undefined && isAdding ? [diagnose('hiding-settings', place, { hidden })] : []),
  ];
}

function withDiagnostic(comparison: Comparison, diagnostic: Diagnostic): Comparison {
  return { ...comparison, diagnostics: [...comparison.diagnostics, diagnostic] };
}
