import { statSync } from 'node:fs';
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { showInside } from '../../core/disk.js';
import { groupBy } from '../../core/order.js';
import { asObject } from '../../source/json.js';
import type { Change, Comparison } from '../compare.js';
import type { Destination } from '../destination.js';
import { isInSource, type Protected, refuse } from '../guard.js';
import { showOwner } from '../identity.js';
import type { Ledger, WantedSetting } from '../ledger.js';
import { type Look, lookInto, type Spot } from '../look.js';
import { applyDecisions, THE_FILE, withoutStale } from './apply.js';
import { type Decision, decide, type WantedEntry } from './decide.js';
import { withDefaultsSettled } from './defaults.js';
import { openSettings, type SettingsDocument, showKeys } from './document.js';
import { keyOf, markOf, valueHash } from './keys.js';
import { withRecords } from './record.js';
import { SettingsFault } from './syntax.js';

interface Context {
  ledger: Ledger;
  guarded: Protected;
  force: boolean;
  look: Look;
}

/** Adds, to a comparison of files, the entries in the settings files that askconv shares with the user. */
export function compareSettings(files: Comparison, ledger: Ledger, guarded: Protected, force: boolean): Comparison {
  const look = lookInto(files.destination);
  const planned = new Set(ledger.settings.map(({ file }) => file.path));
  const isThere = (path: string): boolean => planned.has(path) || look(path).kind !== 'absent';
  const byPath = groupBy(ledger.settings, ({ file: { path, hiddenBy } }) =>
    hiddenBy !== undefined && isThere(hiddenBy) ? hiddenBy : path,
  );
  const paths = new Set([...byPath.keys(), ...ledger.replaced.flatMap(({ entries = {} }) => Object.keys(entries))]);
  const context = { ledger, guarded, force, look };
  return [...paths].reduce((comparison, path) => {
    try {
      return withFile(comparison, path, byPath.get(path) ?? [], context);
    } catch (error) {
      if (!(error instanceof SettingsFault)) throw error;
      const place = { path: showInside(files.destination.shownAs, path), ...error.position };
      return withErrors(comparison, [diagnose('unusable-settings', place, { reason: error.message })]);
    }
  }, files);
}

function withFile(comparison: Comparison, path: string, settings: WantedSetting[], context: Context): Comparison {
  const { destination } = comparison;
  const { ledger, force, look } = context;
  const shownAs = showInside(destination.shownAs, path);
  const spot = look(path);
  const obstacle = obstacleAt(destination, path, spot);
  if (obstacle) return withErrors(comparison, [obstacle]);

  const users = [...ledger.fresh, ...ledger.replaced];
  const isSource = users.every((user) => isInSource(spot, user, destination.root, context.guarded));
  // Where a project is ported in place, the runtime may read the very file that the entries come from.
  if (isSource && users.every(({ layout, entries }) => layout === 'project' && !entries?.[path])) {
    const names = [...new Set(settings.map(({ keys }) => showKeys(keys)))];
    return withErrors(comparison, [diagnose('settings-in-source', { path: shownAs }, { names })]);
  }

  const onDisk = spot.kind === 'file' ? spot : undefined;
  // A lone plugin's marketplace is a whole file, which gives way to entries once there are more plugins, and back.
  const before = comparison.vacated.includes(path) ? undefined : onDisk;
  const isStrict = settings.some(({ file }) => file.isStrict);
  const opened = openSettings(path, before?.read() ?? new Uint8Array(), isStrict);
  const situation = { path, shownAs, root: destination.root, document: opened, ledger, force };
  const settled = withDefaultsSettled(settings, situation);
  const decisions = decide(entriesOf(settled.settings, opened), situation);
  const known = before ? destination.outputs.flatMap(({ created }) => created?.[path] ?? []) : [THE_FILE];
  const { document, created } = applyDecisions({ document: opened, created: new Set(known) }, decisions);
  const isChanged = decisions.some(({ status }) => status !== 'unchanged');
  const isGone = document.isBlank && created.has(THE_FILE);

  if (isChanged && isSource) {
    return withErrors(comparison, [refuse(destination, path, 'source')]);
  }
  const wholeOwner = ledger.kept.find(({ files }) => Object.hasOwn(files, path));
  const conflicts = [
    ...decisions.flatMap(({ conflict }) => conflict ?? []),
    ...(wholeOwner && isChanged
      ? [diagnose('output-of-other-source', { path: shownAs }, { source: showOwner(wholeOwner) })]
      : []),
  ];
  const isShrinking = decisions.every(({ status }) => status === 'stale' || status === 'unchanged');
  const change: Change = {
    path,
    shownAs,
    status: !isChanged ? 'unchanged' : isGone ? 'stale' : before ? 'changed' : 'missing',
    before,
    after: isGone
      ? undefined
      : { bytes: document.bytes, executable: before?.executable ?? false, target: settings[0]?.target },
    write: isChanged && !isGone,
    forced: force ? conflicts[0]?.code : undefined,
    shared: {
      entries: decisions.map(({ keys, status, owners, conflict }) => ({
        key: showKeys(keys),
        status,
        owners,
        forced: force ? conflict?.code : undefined,
      })),
      found: onDisk && { bytes: before ? opened.bytes : onDisk.read(), mode: statSync(spot.location).mode & 0o777 },
      withdrawn: isShrinking ? document.bytes : withoutStale(opened, decisions).bytes,
    },
  };
  return {
    destination,
    changes: decisions.length > 0 ? [...comparison.changes, change] : comparison.changes,
    vacated: isGone ? [...comparison.vacated, path] : comparison.vacated,
    outputs: withRecords(comparison.outputs, ledger, path, decisions, created),
    conflicts: [
      ...comparison.conflicts.filter((conflict) => !isGone || conflict.path !== shownAs),
      ...(force ? [] : conflicts),
      ...decisions.flatMap(({ refusal }) => refusal ?? []),
    ],
    diagnostics: [...comparison.diagnostics, ...settled.notes, ...notesOn(decisions, settings, path, shownAs)],
  };
}

function entriesOf(settings: readonly WantedSetting[], document: SettingsDocument): WantedEntry[] {
  const top = Object.keys(asObject(document.valueAt([])) ?? {});
  const hashesByKey = new Map<string, Set<string>>();
  return settings.map(({ file, keys: [first = '', ...rest], isItem, value, owner, target }) => {
    // Giving a bare file the first key would hide the user's own entries.
    const keys = file.mayBeBare && top.length > 0 && !top.includes(first) ? rest : [first, ...rest];
    const hash = valueHash(value);
    if (!isItem) return { keys, key: keyOf({ keys }), hash, value, owner, target };
    const plain = { keys, mark: markOf(value) };
    const alike = hashesByKey.get(keyOf(plain)) ?? new Set();
    hashesByKey.set(keyOf(plain), alike.add(hash));
    const twins = [...alike].indexOf(hash);
    const address = twins > 0 ? { keys, mark: `${plain.mark}.${twins}` } : plain;
    return { ...address, key: keyOf(address), hash, value, owner, target };
  });
}

function obstacleAt(destination: Destination, path: string, spot: Spot): Diagnostic | undefined {
  if ('obstacle' in spot) return refuse(destination, spot.obstacle, spot.kind);
  if (spot.kind === 'folder') return refuse(destination, path, spot.kind);
  return spot.kind === 'other' ? refuse(destination, path, 'linked-settings') : undefined;
}

function notesOn(
  decisions: readonly Decision[],
  settings: readonly WantedSetting[],
  path: string,
  shownAs: string,
): Diagnostic[] {
  const place = { path: shownAs };
  const hidden = settings.find(({ file }) => file.path !== path)?.file.path;
  const isAdding = decisions.some(({ status }) => status === 'missing');
  return [
    ...decisions.flatMap(({ remark }) => remark ?? []),
    ...decisions.flatMap(({ isUnrecorded, keys }) =>
      isUnrecorded ? diagnose('unrecorded-entry', place, { name: showKeys(keys) }) : [],
    ),
    ...(hidden !== undefined && isAdding ? [diagnose('hiding-settings', place, { hidden })] : []),
  ];
}

function withErrors(comparison: Comparison, errors: readonly Diagnostic[]): Comparison {
  return { ...comparison, diagnostics: [...comparison.diagnostics, ...errors] };
}
