import { join } from 'node:path';
import { diagnose } from '../../core/diagnostics/index.js';
import { contains, showInside, showPath } from '../../core/disk.js';
import { InputError } from '../../core/errors.js';
import type { Io } from '../../core/io.js';
import { ownOutput } from '../../install/own-output.js';
import type { Provenance } from '../../install/provenance.js';
import type { SourceOnDisk } from '../../source/model.js';
import { type LoadedSources, readSources } from '../../source/read.js';
import type { Fetched } from '../../source/remote/fetch.js';
import { asPlugins, listedOffers, named, type Offer, unlistedOffers } from '../../source/remote/offers.js';
import type { Origin } from '../../source/remote/origin.js';
import type { Settings } from '../config/settings.js';
import { type Installation, openDestinations } from '../write-port.js';
import { provenanceOf } from './record.js';

export interface Gathering {
  fetch(origin: Origin): Promise<Fetched>;
  choose(offers: readonly Offer[]): Promise<Offer[]>;
  settings: Settings;
  io: Io;
}

export type Gathered = Installation & Required<Pick<Installation, 'reading' | 'provenanceOf'>>;

interface Part extends LoadedSources {
  provenance: Provenance;
}

/** Fetches an origin, and then only what its chosen plugins need. The result is ready to install. */
export async function gather(origin: Origin, gathering: Gathering): Promise<Gathered> {
  const { fetch, choose, settings } = gathering;
  const given = await fetch(origin);
  const givenAs = origin.kind === 'folder' ? showPath(origin.path, settings.cwd) : given.name;
  let reading: Promise<LoadedSources> | undefined;
  // A marketplace may hold nothing but its list.
  const readGiven = (): Promise<LoadedSources> => (reading ??= read(given, givenAs, gathering));

  const listed = listedOffers(given, givenAs);
  const offers = listed.length > 0 ? listed : unlistedOffers((await readGiven()).sources);
  const chosen = await choose(offers);
  if (settings.only && chosen.length > 1) {
    throw new InputError('--only chooses within one plugin. Add the others in a run of their own');
  }
  const isWhole = listed.length === 0 && offers.length <= 1;
  const places = chosen.map((offer) => ({ offer, place: offer.place() }));
  const parts: Part[] = [];

  const folders = places.flatMap(({ place }) => (typeof place === 'string' ? place : []));
  if (isWhole || folders.length > 0) {
    const here = places.filter(({ place }) => typeof place === 'string').map(({ offer }) => offer);
    const plugins = isWhole ? undefined : here.map(({ name }) => name);
    const found = withStrayLinks(await readGiven(), given, givenAs, isWhole ? [''] : folders);
    const sources = listed.length > 0 ? found.sources.map((source) => asPlugins(source, here, listed)) : found.sources;
    parts.push({ ...found, sources, provenance: provenanceOf(given, given, { ...settings, plugins }) });
  }
  for (const { offer, place } of places) {
    if (typeof place === 'string') continue;
    const holder = await fetch(place);
    const found = withStrayLinks(await read(holder, offer.name, gathering), holder, offer.name, ['']);
    const moved = { ...offer, place: () => '' };
    const sources = found.sources.map((source) => asPlugins(source, [moved], [moved]));
    parts.push({ ...found, sources, provenance: provenanceOf(given, holder, { ...settings, plugins: [offer.name] }) });
  }
  return installationOf(parts, { ...settings, plugins: isWhole ? undefined : chosen.map(({ name }) => name) });
}

async function read(fetched: Fetched, shownAs: string, { settings, io }: Gathering): Promise<LoadedSources> {
  const destinations = openDestinations(settings, { force: true }, io);
  const options = { ...settings, shownAs, isPublished: fetched.origin.kind !== 'folder' };
  const reading = await readSources([fetched.folder], { ...options, ownOutput: ownOutput(destinations) });
  return { ...reading, sources: reading.sources.map((source) => named(source, fetched.name)) };
}

function withStrayLinks(
  reading: LoadedSources,
  { folder, strayLinks }: Fetched,
  shownAs: string,
  within: string[],
): LoadedSources {
  const warnings = strayLinks
    .filter(({ location }) => within.some((each) => contains(join(folder, each), location)))
    .map(({ location, to }) =>
      diagnose('link-leaves-origin', { path: showInside(shownAs, showPath(location, folder)) }, { to }),
    );
  return { ...reading, diagnostics: [...reading.diagnostics, ...warnings] };
}

function installationOf(parts: readonly Part[], settings: Settings): Gathered {
  const reading = {
    sources: parts.flatMap(({ sources }) => sources),
    locations: new Set(parts.flatMap(({ locations }) => [...locations])),
    diagnostics: parts.flatMap(({ diagnostics }) => diagnostics),
  };
  const partOf = (source: SourceOnDisk): Part | undefined => parts.find(({ sources }) => sources.includes(source));
  return { settings, reading, provenanceOf: (source) => partOf(source)?.provenance };
}
