import { join } from 'node:path';
import { diagnose } from '../../core/diagnostics/index.js';
import { contains, showInside, showPath } from '../../core/disk.js';
import { InputError } from '../../core/errors.js';
import type { Io } from '../../core/io.js';
import type { Provenance } from '../../install/manifest/provenance.js';
import { ownOutput } from '../../install/own-output.js';
import type { SourceOnDisk } from '../../source/model.js';
import { type LoadedSources, readSources } from '../../source/read.js';
import {
  type AvailablePlugin,
  discoverPlugins,
  listMarketplacePlugins,
  withFolderName,
  withMarketplace,
} from '../../source/remote/available-plugins.js';
import type { Fetched } from '../../source/remote/fetch.js';
import type { Origin } from '../../source/remote/origin.js';
import type { Settings } from '../config/settings.js';
import { openDestinations, type PortRequest } from '../write-port.js';
import { createProvenance } from './provenance.js';

export interface FetchOptions {
  fetch(origin: Origin): Promise<Fetched>;
  choose(available: readonly AvailablePlugin[]): Promise<AvailablePlugin[]>;
  settings: Settings;
  io: Io;
}

export type FetchedPlugins = PortRequest & Required<Pick<PortRequest, 'getProvenance'>>;

interface FetchedPart extends LoadedSources {
  provenance: Provenance;
}

/** Fetches an origin, and then only what its chosen plugins need. The result is ready to install. */
export async function fetchPlugins(origin: Origin, fetchOptions: FetchOptions): Promise<FetchedPlugins> {
  const { fetch, choose, settings } = fetchOptions;
  const given = await fetch(origin);
  const givenAs = origin.kind === 'folder' ? showPath(origin.path, settings.cwd) : given.name;
  let reading: Promise<LoadedSources> | undefined;
  // Read on demand, since a marketplace may hold nothing but its list.
  const readGiven = (): Promise<LoadedSources> => (reading ??= read(given, givenAs, fetchOptions));

  const listed = listMarketplacePlugins(given, givenAs);
  const available = listed.length > 0 ? listed : discoverPlugins((await readGiven()).sources);
  const chosen = await choose(available);
  if (settings.only && chosen.length > 1) {
    throw new InputError('--only chooses within one plugin. Add the others in a run of their own');
  }
  const isWhole = listed.length === 0 && available.length <= 1;
  const located = chosen.map((plugin) => ({ plugin, place: plugin.locate() }));
  const parts: FetchedPart[] = [];

  const folders = located.flatMap(({ place }) => (typeof place === 'string' ? place : []));
  if (isWhole || folders.length > 0) {
    const here = located.filter(({ place }) => typeof place === 'string').map(({ plugin }) => plugin);
    const plugins = isWhole ? undefined : here.map(({ name }) => name);
    const found = withLinkWarnings(await readGiven(), given, givenAs, isWhole ? [''] : folders);
    const sources =
      listed.length > 0 ? found.sources.map((source) => withMarketplace(source, here, listed)) : found.sources;
    parts.push({ ...found, sources, provenance: createProvenance(given, given, { ...settings, plugins }) });
  }
  for (const { plugin, place } of located) {
    if (typeof place === 'string') continue;
    const external = await fetch(place);
    const found = withLinkWarnings(await read(external, plugin.name, fetchOptions), external, plugin.name, ['']);
    const moved = { ...plugin, locate: () => '' };
    const sources = found.sources.map((source) => withMarketplace(source, [moved], [moved]));
    parts.push({
      ...found,
      sources,
      provenance: createProvenance(given, external, { ...settings, plugins: [plugin.name] }),
    });
  }
  return combineParts(parts, { ...settings, plugins: isWhole ? undefined : chosen.map(({ name }) => name) });
}

async function read(fetched: Fetched, shownAs: string, { settings, io }: FetchOptions): Promise<LoadedSources> {
  const destinations = openDestinations(settings, { force: true }, io);
  const options = { ...settings, shownAs, isPublished: fetched.origin.kind !== 'folder' };
  const reading = await readSources([fetched.folder], { ...options, ownOutput: ownOutput(destinations) });
  return { ...reading, sources: reading.sources.map((source) => withFolderName(source, fetched.name)) };
}

function withLinkWarnings(
  reading: LoadedSources,
  { folder, skippedLinks }: Fetched,
  shownAs: string,
  within: string[],
): LoadedSources {
  const warnings = skippedLinks
    .filter(({ location }) => within.some((each) => contains(join(folder, each), location)))
    .map(({ location, to }) =>
      diagnose('link-leaves-origin', { path: showInside(shownAs, showPath(location, folder)) }, { to }),
    );
  return { ...reading, diagnostics: [...reading.diagnostics, ...warnings] };
}

function combineParts(parts: readonly FetchedPart[], settings: Settings): FetchedPlugins {
  const reading = {
    sources: parts.flatMap(({ sources }) => sources),
    locations: new Set(parts.flatMap(({ locations }) => [...locations])),
    diagnostics: parts.flatMap(({ diagnostics }) => diagnostics),
  };
  const findPart = (source: SourceOnDisk): FetchedPart | undefined =>
    parts.find(({ sources }) => sources.includes(source));
  return { settings, reading, getProvenance: (source) => findPart(source)?.provenance };
}
