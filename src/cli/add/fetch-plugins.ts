import { InputError } from '../../core/errors.js';
import type { Io } from '../../core/io.js';
import type { Provenance } from '../../install/manifest/provenance.js';
import type { SourceOnDisk } from '../../source/model.js';
import { type AvailablePlugin, findUnportable, withMarketplace } from '../../source/remote/available-plugins.js';
import type { Fetched } from '../../source/remote/fetch.js';
import type { Origin } from '../../source/remote/origin.js';
import type { Settings } from '../config/settings.js';
import type { Failure } from '../result.js';
import type { PortRequest } from '../write-port.js';
import { keepEdits } from './keep-edits.js';
import { type FetchLoss, withFetchLosses } from './losses.js';
import { type FetchedReading, type OpenedOrigin, readFetched } from './open-origin.js';
import { createProvenance } from './provenance.js';

export interface FetchOptions {
  /** Fetches what a marketplace's entry leads to. */
  fetchEntry(origin: Origin, plugin: AvailablePlugin): Promise<Fetched>;
  settings: Settings;
  io: Io;
}

export type FetchedPlugins = PortRequest & Required<Pick<PortRequest, 'getProvenance'>>;

/** The origin itself, or one that its marketplace leads to. */
interface FetchedPart {
  reading: FetchedReading;
  source: SourceOnDisk;
  plugins: AvailablePlugin[];
  provenance: Provenance;
}

/** Fetches what the chosen plugins need. `request` is ready to install, and absent if every plugin has failed. */
export async function fetchPlugins(
  opened: OpenedOrigin,
  chosen: readonly AvailablePlugin[],
  options: FetchOptions,
): Promise<{ request?: FetchedPlugins; failures: Failure[] }> {
  const { fetched, reading, available } = opened;
  const { settings } = options;
  if (reading) {
    const plugins = available.length > 1 ? chosen.map(({ name }) => name) : undefined;
    const provenance = createProvenance(fetched, fetched, { ...settings, plugins });
    const part = { reading, source: reading.sources[0] as SourceOnDisk, plugins: [], provenance };
    return { request: combineParts([part], { ...settings, plugins }), failures: [] };
  }

  const parts: FetchedPart[] = [];
  const failures: Failure[] = [];
  const bundled = chosen.filter(({ isBundled }) => isBundled);
  const groups = [bundled, ...chosen.filter(({ isBundled }) => !isBundled).map((plugin) => [plugin])];
  for (const group of groups.filter(({ length }) => length > 0)) {
    try {
      const { part, unportable } = await fetchPart(opened, group, options);
      if (part.plugins.length > 0) parts.push(part);
      failures.push(...unportable);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      failures.push(...group.map(({ name }) => ({ name, message: error.message })));
    }
  }
  const plugins = parts.flatMap((part) => part.plugins.map(({ name }) => name));
  return { request: parts.length > 0 ? combineParts(parts, { ...settings, plugins }) : undefined, failures };
}

/** `group` is the chosen plugins that the marketplace holds, or one that it does not. */
async function fetchPart(
  opened: OpenedOrigin,
  group: readonly AvailablePlugin[],
  { fetchEntry, settings, io }: FetchOptions,
): Promise<{ part: FetchedPart; unportable: Failure[] }> {
  const first = group[0] as AvailablePlugin;
  const place = first.locate();
  const isBundled = typeof place === 'string';
  const from = isBundled ? opened : { fetched: await fetchEntry(place, first), shownAs: first.name };
  const held = isBundled ? group : [{ ...first, locate: () => '' }];
  const folders = held.map(({ locate }) => locate() as string);
  const reading = await readFetched(from, folders, settings, io);
  const source = withMarketplace(reading.sources[0] as SourceOnDisk, held, isBundled ? opened.available : held);
  const reasons = findUnportable(source, held);
  const plugins = held.filter((plugin) => !reasons.has(plugin));
  const provenance = {
    ...createProvenance(opened.fetched, from.fetched, { ...settings, plugins: plugins.map(({ name }) => name) }),
    formerNames: plugins.flatMap(({ formerNames }) => formerNames),
  };
  const unportable = [...reasons].map(([{ name, locate }, reason]) => {
    const gaps = reading.gaps.filter(({ folder }) => folder === locate());
    return { name, message: [reason, ...gaps.map(({ diagnostic }) => diagnostic.message)].join(': ') };
  });
  return { part: { reading, source, plugins, provenance }, unportable };
}

function combineParts(parts: readonly FetchedPart[], settings: Settings): FetchedPlugins {
  const losses = parts.flatMap(({ reading, plugins }, source): FetchLoss[] =>
    reading.gaps.map(({ folder, diagnostic }) => {
      const plugin = plugins.find(({ isBundled, locate }) => isBundled && locate() === folder);
      return { source, plugin: plugin?.ownName, diagnostic };
    }),
  );
  return {
    settings,
    reading: {
      sources: parts.map(({ source }) => source),
      locations: new Set(parts.flatMap(({ reading }) => [...reading.locations])),
      diagnostics: parts.flatMap(({ reading }) => reading.diagnostics),
    },
    getProvenance: (source) => parts.find((part) => part.source === source)?.provenance,
    amendPlan: (plan) => withFetchLosses(plan, losses),
    amendComparison: keepEdits,
  };
}
