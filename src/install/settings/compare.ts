import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { showInside } from '../../core/disk.js';
import { asObject } from '../../core/json.js';
import { groupBy } from '../../core/order.js';
import { isRootMarketplace } from '../../targets/marketplaces.js';
import { isInSource, type SourcePaths, unsafeOutput } from '../compare/guard.js';
import type { Change, Comparison, SettingsChange } from '../compare/model.js';
import type { Destination } from '../destination.js';
import { createInspector, type DiskEntry, type InspectPath } from '../disk-entry.js';
import { showOwner } from '../manifest/identity.js';
import type { Transaction, WantedSetting } from '../transaction.js';
import { applyEntryChanges, WHOLE_FILE } from './apply.js';
import { checkSettings } from './checks.js';
import { resolveDefaults } from './defaults.js';
import { diffEntries, type EntryChange, type SettingsContext, type WantedEntry } from './diff-entries.js';
import { SettingsDocument, showKeys } from './document.js';
import { formatEntryKey, identifyItem, valueHash } from './entry-keys.js';
import { withRecords } from './record.js';
import { SettingsError } from './syntax.js';

interface SettingsRun {
  transaction: Transaction;
  sourcePaths: SourcePaths;
  force: boolean;
  inspect: InspectPath;
}

/** Adds, to a comparison of files, the entries in the settings files that askconv shares with the user. */
export function compareSettings(
  files: Comparison,
  transaction: Transaction,
  sourcePaths: SourcePaths,
  force: boolean,
): Comparison {
  const inspect = createInspector(files.destination);
  const planned = new Set(transaction.settings.map(({ file }) => file.path));
  const exists = (path: string): boolean => planned.has(path) || inspect(path).kind !== 'absent';
  const byPath = groupBy(transaction.settings, ({ file: { path, hiddenBy } }) =>
    hiddenBy !== undefined && exists(hiddenBy) ? hiddenBy : path,
  );
  const paths = new Set([
    ...byPath.keys(),
    ...transaction.replaced.flatMap(({ entries = {} }) => Object.keys(entries)),
  ]);
  const run = { transaction, sourcePaths, force, inspect };
  return [...paths].reduce((comparison, path) => {
    try {
      return compareFile(comparison, path, byPath.get(path) ?? [], run);
    } catch (error) {
      if (!(error instanceof SettingsError)) throw error;
      const place = { path: showInside(files.destination.shownAs, path), ...error.position };
      return withDiagnostics(comparison, [diagnose('unusable-settings', place, { reason: error.message })]);
    }
  }, files);
}

/** Adds one settings file to the comparison: its new text, its records and its conflicts. */
function compareFile(comparison: Comparison, path: string, settings: WantedSetting[], run: SettingsRun): Comparison {
  const { destination } = comparison;
  const { transaction, force, inspect } = run;
  const shownAs = showInside(destination.shownAs, path);
  const diskEntry = inspect(path);
  const obstacle = obstacleAt(destination, path, diskEntry);
  if (obstacle) return withDiagnostics(comparison, [obstacle]);

  const records = [...transaction.added, ...transaction.replaced];
  // A repository's root may be the source, but its lists for other runtimes are no part of the plugin.
  const isSource =
    !isRootMarketplace(path) &&
    records.every((record) => isInSource(diskEntry, record, destination.root, run.sourcePaths));
  // Where a project is ported in place, the runtime may read the very file that the entries come from.
  if (isSource && records.every(({ layout, entries }) => layout === 'project' && !entries?.[path])) {
    const names = [...new Set(settings.map(({ keys }) => showKeys(keys)))];
    return withDiagnostics(comparison, [diagnose('settings-in-source', { path: shownAs }, { names })]);
  }

  const onDisk = diskEntry.kind === 'file' ? diskEntry : undefined;
  // The marketplace of a single plugin is a whole file. With more plugins, that file is removed and rebuilt from entries.
  const before = comparison.vacated.includes(path) ? undefined : onDisk;
  const isStrict = settings.some(({ file }) => file.isStrict);
  const opened = new SettingsDocument(path, before?.read() ?? new Uint8Array(), isStrict);
  checkSettings(opened, settings, (other) => {
    const entry = inspect(other);
    return entry.kind === 'file' ? entry.read() : undefined;
  });

  const context = { path, shownAs, root: destination.root, document: opened, transaction, force };
  const resolved = resolveDefaults(settings, context);
  const entryChanges = diffEntries(toWantedEntries(resolved.settings, opened), context);
  const known = before ? destination.outputs.flatMap(({ created }) => created?.[path] ?? []) : [WHOLE_FILE];
  const { document, created } = applyEntryChanges({ document: opened, created: new Set(known) }, entryChanges);
  const isChanged = entryChanges.some(({ status }) => status !== 'unchanged');
  if (isChanged && isSource) return withDiagnostics(comparison, [unsafeOutput(destination, path, 'source')]);

  // To remove one name of a linked file would leave the entries under the other.
  const isGone = document.isBlank && created.has(WHOLE_FILE) && !onDisk?.isLinked;
  const conflicts = isChanged ? findConflicts(entryChanges, context) : [];
  const after = { bytes: document.bytes, executable: before?.executable ?? false, target: settings[0]?.target };
  const change: Change = {
    path,
    shownAs,
    status: !isChanged ? 'unchanged' : isGone ? 'stale' : before ? 'changed' : 'missing',
    before,
    after: isGone ? undefined : after,
    write: isChanged && !isGone,
    forced: force ? conflicts[0]?.code : undefined,
    shared: {
      entries: entryChanges.map((each) => summariseEntry(each, force)),
      found: before ? opened.bytes : onDisk?.read(),
    },
  };
  return {
    destination,
    changes: entryChanges.length > 0 ? [...comparison.changes, change] : comparison.changes,
    vacated: isGone ? [...comparison.vacated, path] : comparison.vacated,
    outputs: withRecords(comparison.outputs, transaction, path, entryChanges, created),
    conflicts: [
      ...comparison.conflicts.filter((conflict) => !isGone || conflict.path !== shownAs),
      ...(force ? [] : conflicts),
      ...entryChanges.flatMap(({ refusal }) => refusal ?? []),
    ],
    diagnostics: [...comparison.diagnostics, ...resolved.notes, ...collectNotes(entryChanges, settings, path, shownAs)],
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

function toWantedEntries(settings: readonly WantedSetting[], document: SettingsDocument): WantedEntry[] {
  const top = Object.keys(asObject(document.valueAt([])) ?? {});
  const hashesByKey = new Map<string, Set<string>>();
  return settings.map(({ file, keys: [first = '', ...rest], isItem, value, owner, target }) => {
    // If the file has its entries at the top level, adding the first key would hide the user's own.
    const keys = file.mayBeBare && top.length > 0 && !top.includes(first) ? rest : [first, ...rest];
    const hash = valueHash(value);
    if (!isItem) return { keys, key: formatEntryKey({ keys }), hash, value, owner, target };
    const plain = { keys, itemId: identifyItem(value) };
    const alike = hashesByKey.get(formatEntryKey(plain)) ?? new Set();
    hashesByKey.set(formatEntryKey(plain), alike.add(hash));
    const duplicates = [...alike].indexOf(hash);
    const address = duplicates > 0 ? { keys, itemId: `${plain.itemId}.${duplicates}` } : plain;
    return { ...address, key: formatEntryKey(address), hash, value, owner, target };
  });
}

function obstacleAt(destination: Destination, path: string, diskEntry: DiskEntry): Diagnostic | undefined {
  if ('obstacle' in diskEntry) return unsafeOutput(destination, diskEntry.obstacle, diskEntry.kind);
  if (diskEntry.kind === 'folder') return unsafeOutput(destination, path, diskEntry.kind);
  return diskEntry.kind === 'other' ? unsafeOutput(destination, path, 'linked-settings') : undefined;
}

function collectNotes(
  entryChanges: readonly EntryChange[],
  settings: readonly WantedSetting[],
  path: string,
  shownAs: string,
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

function withDiagnostics(comparison: Comparison, more: readonly Diagnostic[]): Comparison {
  return { ...comparison, diagnostics: [...comparison.diagnostics, ...more] };
}
