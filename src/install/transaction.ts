import { isPluginFailure } from '../core/diagnostics/index.js';
import { groupBy } from '../core/order.js';
import {
  type Plan,
  type PlannedFile,
  type PlannedSetting,
  type PlanOptions,
  type PluginPort,
  portStatus,
} from '../core/plan.js';
import type { SourceOnDisk } from '../source/model.js';
import type { Destination } from './destination.js';
import { contentHash } from './hash.js';
import { isAskTool } from './manifest/file-overlap.js';
import type { OutputRecord } from './manifest/format.js';
import { findReplaced } from './manifest/identity.js';
import { describeOwner, identifySource, type Owner, type Provenance } from './manifest/provenance.js';
import { filterFiles } from './manifest/records.js';

export interface WantedFile extends PlannedFile {
  hash: string;
  owner: Owner;
}

export interface WantedSetting extends PlannedSetting {
  owner: Owner;
}

/** What a run does to one folder, before any of its files are looked at. */
export interface Transaction {
  /** The files that should be there afterwards, by path. */
  wanted: Map<string, WantedFile>;
  settings: WantedSetting[];
  /** The run's new records. Comparing the settings adds their entries. */
  added: OutputRecord[];
  /** The earlier records of the run's own plugins, sources, targets and layout. */
  replaced: OutputRecord[];
  /** All other earlier records. */
  kept: OutputRecord[];
}

/** What a plan was made from. */
export interface InstallRun {
  sources: readonly SourceOnDisk[];
  settings: Pick<PlanOptions, 'layout' | 'plugins' | 'askTool'>;
  /** Only for what was fetched. */
  getProvenance?(source: SourceOnDisk): Provenance | undefined;
}

/** What one plugin, or one source that is no plugin, installs for one target. */
interface PlannedOutput {
  record: OutputRecord;
  files: WantedFile[];
  settings: WantedSetting[];
}

/** Groups a plan into records, and finds the earlier records that those replace. */
export function planTransaction(destination: Destination, plan: Plan, run: InstallRun): Transaction {
  const { root, outputs: earlier } = destination;
  // A broken manifest hides its plugin's name, so after a failure no plugin counts as gone from its source.
  const isPartial = Boolean(run.settings.plugins?.length) || plan.diagnostics.some(isPluginFailure);
  const planned: PlannedOutput[] = [];
  const replaced: OutputRecord[] = [];

  for (const target of destination.targets) {
    const candidates = earlier.filter((record) => record.target === target && record.layout === run.settings.layout);
    for (const source of run.sources) {
      const provenance = run.getProvenance?.(source);
      const id = identifySource(root, source, provenance);
      const own = groupByPlugin(plan, run, { source, id, target });
      const outputs = own.map(({ record }) => record);
      const files = Object.assign({}, ...outputs.map((record) => record.files));
      const retired = provenance ? retiredNames(plan, provenance, target) : [];
      replaced.push(
        ...findReplaced({ source: id, outputs, files, isPartial }, candidates, root),
        ...candidates.filter((record) => record.source === id && retired.includes(record.name)),
      );
      planned.push(...own);
    }
  }
  const transaction = {
    wanted: new Map(planned.flatMap(({ files }) => files).map((file) => [file.path, file])),
    settings: planned.flatMap(({ settings }) => settings),
    added: planned.map(({ record }) => record),
    replaced: [...new Set(replaced)],
    kept: earlier.filter((record) => !replaced.includes(record)),
  };
  return keepUnselected(transaction, plan);
}

/**
 * The names that a fetched source no longer installs: those that its marketplace has renamed, and plugins of which nothing
 * is ported any more, as after `--without`. One that has failed keeps what it had.
 */
function retiredNames({ ports = [] }: Plan, provenance: Provenance, target: string): string[] {
  const isEmptied = ({ targets }: PluginPort): boolean =>
    targets.some(
      (each) => each.target === target && each.isEmpty && each.findings.every(({ severity }) => severity !== 'error'),
    );
  const { formerNames = [], choices, name: originName } = provenance;
  const emptied = ports.filter(isEmptied).map(({ name }) => name);
  // A source that is no plugin is recorded under its origin's name.
  if (emptied.length > 0 && !choices.plugins && originName !== undefined) emptied.push(originName);
  return [...formerNames, ...emptied];
}

function groupByPlugin(
  plan: Plan,
  { sources, settings: options, getProvenance }: InstallRun,
  { source, id, target }: { source: SourceOnDisk; id: string; target: string },
): PlannedOutput[] {
  const { layout } = options;
  const index = sources.indexOf(source);
  const isOwn = (each: PlannedFile | PlannedSetting): boolean => each.source === index && each.target === target;
  const filesByPlugin = groupBy(plan.files.flatMap(forEachOwner).filter(isOwn), ({ plugin }) => plugin?.name);
  const settingsByPlugin = groupBy(plan.settings?.filter(isOwn) ?? [], ({ plugin }) => plugin?.name);
  // Every record lists the question tool, so that it stays until the last of them is removed.
  const hasAskTool = options.askTool && layout === 'project';
  const askTool = hasAskTool ? plan.files.filter((file) => file.target === target && isAskTool(file.path)) : [];

  return [...new Set([...filesByPlugin.keys(), ...settingsByPlugin.keys()])].map((name) => {
    const ported = filesByPlugin.get(name) ?? [];
    const settings = settingsByPlugin.get(name) ?? [];
    const plugin = (ported[0] ?? settings.at(-1))?.plugin;
    const owner = describeOwner(id, source.location, plugin, getProvenance?.(source));
    const files = [...ported, ...askTool].map((file) => ({ ...file, hash: contentHash(file.bytes), owner }));
    const hashes = Object.fromEntries(files.map(({ path, hash }) => [path, hash]));
    const declarations = files.filter(({ isDeclaration }) => isDeclaration).map(({ path }) => path);
    const forList = owner.origin === undefined ? {} : describeForList(plan, owner.name, target, hashes);
    return {
      record: { ...owner, target, layout, ...forList, files: hashes, ...(declarations.length > 0 && { declarations }) },
      files,
      settings: settings.map((setting) => ({ ...setting, owner })),
    };
  });
}

/** What `askconv list` shows of an added plugin. */
function describeForList(
  { ports = [], invocables }: Plan,
  name: string,
  target: string,
  files: OutputRecord['files'],
): Partial<OutputRecord> {
  const port = ports.length === 1 ? ports[0] : ports.find((each) => each.name === name);
  const outcome = port?.targets.find((each) => each.target === target);
  const own = invocables.filter((each) => each.target === target && !each.isHidden && Object.hasOwn(files, each.path));
  return { verdict: outcome && portStatus(outcome), invocations: own.map(({ invocation }) => invocation) };
}

/** Each plugin that gives a file records it, so that it stays until the last of them is removed. */
function forEachOwner(file: PlannedFile): PlannedFile[] {
  return [file, ...(file.otherOwners ?? []).map((owner) => ({ ...file, ...owner }))];
}

/** What `--only` leaves out stays recorded: in the new record if that is of the same version, and else in its own. */
function keepUnselected(transaction: Transaction, { spared = [], sparedSettings = [] }: Plan): Transaction {
  if (spared.length + sparedSettings.length === 0) return transaction;
  const unselected = new Set(spared.filter((path) => !transaction.wanted.has(path)));
  // A folder that could not be listed stands for all that was written from it.
  const unlisted = spared.filter((path) => path.endsWith('/'));
  const isKept = (path: string): boolean =>
    unselected.has(path) || unlisted.some((folder) => `${path}/`.startsWith(folder));
  const versionKey = ({ name, version, source, resolved, choices, target }: OutputRecord): string =>
    JSON.stringify([name, version, source, resolved, choices, target]);
  // A plugin's entries are planned all together or not at all.
  const keepsEntries = ({ name, plugin, target }: OutputRecord): boolean =>
    sparedSettings.some((setting) => setting.target === target && setting.plugin?.name === (plugin && name));
  const remainder = (record: OutputRecord): OutputRecord => ({
    ...filterFiles(record, isKept),
    ...(!keepsEntries(record) && { entries: undefined, created: undefined }),
  });

  const remainders = groupBy(transaction.replaced.map(remainder), versionKey);
  const added = transaction.added.map((record): OutputRecord => {
    const own = remainders.get(versionKey(record)) ?? [];
    remainders.delete(versionKey(record));
    const { entries, created, declarations } = own[0] ?? {};
    const files = Object.assign({}, ...own.map((each) => each.files), record.files);
    return { ...record, declarations: record.declarations ?? declarations, files, entries, created };
  });
  const others = [...remainders.values()]
    .flat()
    .filter(({ files, entries }) => entries || Object.keys(files).length > 0);
  return { ...transaction, added, kept: [...transaction.kept, ...others] };
}

/** For a folder that the runtime no longer reads: the run's files leave it, and those that `--only` leaves out stay. */
export function removalsOnly(transaction: Transaction): Transaction {
  const added = transaction.added
    .map((record) => filterFiles(record, (path) => !transaction.wanted.has(path)))
    .filter(({ files }) => Object.keys(files).length > 0);
  return { ...transaction, wanted: new Map(), settings: [], added };
}
