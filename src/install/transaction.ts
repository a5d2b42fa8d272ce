import { groupBy } from '../core/order.js';
import type { Layout, Plan, PlannedFile, PlannedSetting } from '../core/plan.js';
import type { SourceOnDisk } from '../source/model.js';
import type { Destination } from './destination.js';
import { contentHash } from './hash.js';
import type { OutputRecord, RecordedChoices } from './manifest/format.js';
import { findReplaced, isAskTool } from './manifest/identity.js';
import { describeOwner, identifySource, type Owner, type Provenance } from './manifest/provenance.js';

export interface WantedFile extends PlannedFile {
  hash: string;
  owner: Owner;
}

export interface WantedSetting extends PlannedSetting {
  owner: Owner;
}

/** A run, as one manifest sees it. */
export interface Transaction {
  wanted: Map<string, WantedFile>;
  settings: WantedSetting[];
  /** What the run gives. Comparing the settings adds their entries. */
  added: OutputRecord[];
  /** The earlier outputs that it replaces: those of its own plugins, sources, targets and layout. */
  replaced: OutputRecord[];
  /** The earlier outputs that are none of its business. */
  kept: OutputRecord[];
}

export interface InstallRun {
  sources: readonly SourceOnDisk[];
  settings: RecordedChoices & { layout: Layout };
  getProvenance?(source: SourceOnDisk): Provenance | undefined;
}

export function planTransaction(
  { root, outputs, targets }: Destination,
  { files, settings: entries = [], spared = [], sparedSettings = [] }: Plan,
  { sources, settings, getProvenance }: InstallRun,
): Transaction {
  const { layout } = settings;
  const hasAskTool = settings.askTool && layout === 'project';
  const wanted = new Map<string, WantedFile>();
  const wantedSettings: WantedSetting[] = [];
  const replaced = new Set<OutputRecord>();
  const bySource = groupBy(files, ({ source }) => source);

  const added = targets.flatMap((target) => {
    const alike = outputs.filter((output) => output.target === target && output.layout === layout);
    const askTool = hasAskTool ? files.filter((file) => file.target === target && isAskTool(file.path)) : [];
    return sources.flatMap((source, index) => {
      const provenance = getProvenance?.(source);
      const id = identifySource(root, source, provenance);
      const own = (bySource.get(index) ?? []).filter((file) => file.target === target);
      const ownEntries = entries.filter((entry) => entry.source === index && entry.target === target);
      const byPlugin = groupBy(own, ({ plugin }) => plugin?.name);
      const plugins = new Map([...own, ...ownEntries].map(({ plugin }) => [plugin?.name, plugin]));
      const given = [...plugins].map(([name, plugin]): OutputRecord => {
        const group = byPlugin.get(name) ?? [];
        const owner = describeOwner(id, source.location, group[0]?.plugin ?? plugin, provenance, settings);
        const hashed = [...group, ...askTool].map((file) => ({ ...file, hash: contentHash(file.bytes), owner }));
        for (const file of hashed) wanted.set(file.path, file);
        for (const entry of ownEntries) if (entry.plugin?.name === name) wantedSettings.push({ ...entry, owner });
        const hashes = Object.fromEntries(hashed.map(({ path, hash }) => [path, hash]));
        const declarations = hashed.flatMap(({ path, isDeclaration }) => (isDeclaration ? path : []));
        return { ...owner, target, layout, files: hashes, ...(declarations.length > 0 && { declarations }) };
      });
      const giving = { source: id, outputs: given, isPartial: Boolean(settings.plugins?.length) };
      for (const output of findReplaced(giving, alike, root)) replaced.add(output);
      return given;
    });
  });
  const kept = outputs.filter((output) => !replaced.has(output));
  const transaction = { wanted, settings: wantedSettings, added, replaced: [...replaced], kept };
  return spared.length + sparedSettings.length > 0
    ? withSpared(transaction, new Set(spared), sparedSettings)
    : transaction;
}

/** The files that `--only` passes over keep their record: with the new files if it is the same, and else apart. */
function withSpared(
  transaction: Transaction,
  spared: ReadonlySet<string>,
  settings: readonly PlannedSetting[],
): Transaction {
  const recordOf = ({ name, version, source, resolved, choices, target }: OutputRecord): string =>
    JSON.stringify([name, version, source, resolved, choices, target]);
  const isSpared = (path: string): boolean => spared.has(path) && !transaction.wanted.has(path);
  // A plugin's entries are planned all together or not at all.
  const sparesEntries = (output: OutputRecord): boolean =>
    settings.some(({ target, plugin }) => target === output.target && plugin?.name === (output.plugin && output.name));
  const restOf = (output: OutputRecord): OutputRecord => ({
    ...filterFiles(output, isSpared),
    ...(!sparesEntries(output) && { entries: undefined, created: undefined }),
  });
  const rests = groupBy(transaction.replaced.map(restOf), recordOf);
  const added = transaction.added.map((output): OutputRecord => {
    const own = rests.get(recordOf(output)) ?? [];
    rests.delete(recordOf(output));
    const { entries, created, declarations } = own[0] ?? {};
    const files = Object.assign({}, ...own.map((each) => each.files), output.files);
    return { ...output, declarations: output.declarations ?? declarations, files, entries, created };
  });
  const apart = [...rests.values()].flat().filter(({ files, entries }) => entries || Object.keys(files).length > 0);
  return { ...transaction, added, kept: [...transaction.kept, ...apart] };
}

/** For a folder that the run's files leave. Those that `--only` passes over stay. */
export function removalsOnly(transaction: Transaction): Transaction {
  const added = transaction.added.map((output) => filterFiles(output, (path) => !transaction.wanted.has(path)));
  const staying = added.filter(({ files }) => Object.keys(files).length > 0);
  return { ...transaction, wanted: new Map(), settings: [], added: staying };
}

/** The outputs that list each path. */
export function recordsByPath(outputs: readonly OutputRecord[]): Map<string, OutputRecord[]> {
  const records = new Map<string, OutputRecord[]>();
  for (const output of outputs) {
    for (const path of Object.keys(output.files)) records.set(path, [...(records.get(path) ?? []), output]);
  }
  return records;
}

export function filterFiles(output: OutputRecord, keep: (path: string) => boolean): OutputRecord {
  const files = Object.entries(output.files).filter(([path]) => keep(path));
  return { ...output, files: Object.fromEntries(files) };
}
