import { groupBy } from '../core/order.js';
import type { Layout, Plan, PlannedFile, PlannedSetting } from '../core/plan.js';
import type { SourceOnDisk } from '../source/model.js';
import type { Destination } from './destination.js';
import { contentHash } from './hash.js';
import { isAskTool, replacedBy } from './identity.js';
import type { Choices, Output } from './manifest.js';
import { idOf, type Owner, ownerOf, type Provenance } from './provenance.js';

export interface WantedFile extends PlannedFile {
  hash: string;
  owner: Owner;
}

export interface WantedSetting extends PlannedSetting {
  owner: Owner;
}

/** A run, as one manifest sees it. */
export interface Ledger {
  wanted: Map<string, WantedFile>;
  settings: WantedSetting[];
  /** What the run gives. Comparing the settings adds their entries. */
  fresh: Output[];
  /** The earlier outputs that it replaces: those of its own plugins, sources, targets and layout. */
  replaced: Output[];
  /** The earlier outputs that are none of its business. */
  kept: Output[];
}

export interface Run {
  sources: readonly SourceOnDisk[];
  settings: Choices & { layout: Layout };
  provenanceOf?(source: SourceOnDisk): Provenance | undefined;
}

export function makeLedger(
  { root, outputs, targets }: Destination,
  { files, settings: entries = [], spared = [], sparedSettings = [] }: Plan,
  { sources, settings, provenanceOf }: Run,
): Ledger {
  const { layout } = settings;
  const hasAskTool = settings.askTool && layout === 'project';
  const wanted = new Map<string, WantedFile>();
  const wantedSettings: WantedSetting[] = [];
  const replaced = new Set<Output>();
  const bySource = groupBy(files, ({ source }) => source);

  const fresh = targets.flatMap((target) => {
    const alike = outputs.filter((output) => output.target === target && output.layout === layout);
    const askTool = hasAskTool ? files.filter((file) => file.target === target && isAskTool(file.path)) : [];
    return sources.flatMap((source, index) => {
      const provenance = provenanceOf?.(source);
      const id = idOf(root, source, provenance);
      const own = (bySource.get(index) ?? []).filter((file) => file.target === target);
      const ownEntries = entries.filter((entry) => entry.source === index && entry.target === target);
      const byPlugin = groupBy(own, ({ plugin }) => plugin?.name);
      const plugins = new Map([...own, ...ownEntries].map(({ plugin }) => [plugin?.name, plugin]));
      const given = [...plugins].map(([name, plugin]): Output => {
        const group = byPlugin.get(name) ?? [];
        const owner = ownerOf(id, source.location, group[0]?.plugin ?? plugin, provenance, settings);
        const hashed = [...group, ...askTool].map((file) => ({ ...file, hash: contentHash(file.bytes), owner }));
        for (const file of hashed) wanted.set(file.path, file);
        for (const entry of ownEntries) if (entry.plugin?.name === name) wantedSettings.push({ ...entry, owner });
        const hashes = Object.fromEntries(hashed.map(({ path, hash }) => [path, hash]));
        const declarations = hashed.flatMap(({ path, isDeclaration }) => (isDeclaration ? path : []));
        return { ...owner, target, layout, files: hashes, ...(declarations.length > 0 && { declarations }) };
      });
      const giving = { source: id, outputs: given, isPartial: Boolean(settings.plugins?.length) };
      for (const output of replacedBy(giving, alike, root)) replaced.add(output);
      return given;
    });
  });
  const kept = outputs.filter((output) => !replaced.has(output));
  const ledger = { wanted, settings: wantedSettings, fresh, replaced: [...replaced], kept };
  return spared.length + sparedSettings.length > 0 ? withSpared(ledger, new Set(spared), sparedSettings) : ledger;
}

/** The files that `--only` passes over keep their record: with the new files if it is the same, and else apart. */
function withSpared(ledger: Ledger, spared: ReadonlySet<string>, settings: readonly PlannedSetting[]): Ledger {
  const recordOf = ({ name, version, source, resolved, choices, target }: Output): string =>
    JSON.stringify([name, version, source, resolved, choices, target]);
  const isSpared = (path: string): boolean => spared.has(path) && !ledger.wanted.has(path);
  // A plugin's entries are planned all together or not at all.
  const sparesEntries = (output: Output): boolean =>
    settings.some(({ target, plugin }) => target === output.target && plugin?.name === (output.plugin && output.name));
  const restOf = (output: Output): Output => ({
    ...withFiles(output, isSpared),
    ...(!sparesEntries(output) && { entries: undefined, created: undefined }),
  });
  const rests = groupBy(ledger.replaced.map(restOf), recordOf);
  const fresh = ledger.fresh.map((output): Output => {
    const own = rests.get(recordOf(output)) ?? [];
    rests.delete(recordOf(output));
    const { entries, created, declarations } = own[0] ?? {};
    const files = Object.assign({}, ...own.map((each) => each.files), output.files);
    return { ...output, declarations: output.declarations ?? declarations, files, entries, created };
  });
  const apart = [...rests.values()].flat().filter(({ files, entries }) => entries || Object.keys(files).length > 0);
  return { ...ledger, fresh, kept: [...ledger.kept, ...apart] };
}

/** For a folder that the run's files leave. Those that `--only` passes over stay. */
export function withNothingWanted(ledger: Ledger): Ledger {
  const fresh = ledger.fresh.map((output) => withFiles(output, (path) => !ledger.wanted.has(path)));
  const staying = fresh.filter(({ files }) => Object.keys(files).length > 0);
  return { ...ledger, wanted: new Map(), settings: [], fresh: staying };
}

/** The outputs that list each path. */
export function claimsByPath(outputs: readonly Output[]): Map<string, Output[]> {
  const claims = new Map<string, Output[]>();
  for (const output of outputs) {
    for (const path of Object.keys(output.files)) claims.set(path, [...(claims.get(path) ?? []), output]);
  }
  return claims;
}

export function withFiles(output: Output, keep: (path: string) => boolean): Output {
  const files = Object.entries(output.files).filter(([path]) => keep(path));
  return { ...output, files: Object.fromEntries(files) };
}
