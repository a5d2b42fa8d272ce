import { join } from 'node:path';
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { contains, showInside, showPath } from '../../core/disk.js';
import type { Io } from '../../core/io.js';
import { ownOutput } from '../../install/own-output.js';
import { type LoadedSources, readSources } from '../../source/read.js';
import {
  type AvailablePlugin,
  discoverPlugins,
  listMarketplacePlugins,
  withFolderName,
} from '../../source/remote/available-plugins.js';
import type { Fetched } from '../../source/remote/fetch.js';
import type { Settings } from '../config/settings.js';
import { openDestinations } from '../write-port.js';

/** What was fetched, with the plugins that it offers. */
export interface OpenedOrigin {
  fetched: Fetched;
  shownAs: string;
  available: AvailablePlugin[];
  /** Absent for a marketplace, which is read once its plugins are chosen: it may hold nothing but its list. */
  reading?: FetchedReading;
}

export interface FetchedReading extends LoadedSources {
  /** What the fetch could not bring, each with its folder among those that were asked for. */
  gaps: { folder: string; diagnostic: Diagnostic }[];
}

export async function openOrigin(fetched: Fetched, settings: Settings, io: Io): Promise<OpenedOrigin> {
  const { origin, name } = fetched;
  const shownAs = origin.kind === 'folder' ? showPath(origin.path, settings.cwd) : name;
  const listed = listMarketplacePlugins(fetched, shownAs);
  if (listed.length > 0) return { fetched, shownAs, available: listed };
  const reading = await readFetched({ fetched, shownAs }, [''], settings, io);
  return { fetched, shownAs, available: discoverPlugins(reading.sources), reading };
}

/** Reads all that was fetched, once the submodules and LFS files in `folders` are there. */
export async function readFetched(
  { fetched, shownAs }: Pick<OpenedOrigin, 'fetched' | 'shownAs'>,
  folders: readonly string[],
  settings: Settings,
  io: Io,
): Promise<FetchedReading> {
  const completion = folders.length > 0 ? await fetched.complete?.(folders) : undefined;
  const { failedSubmodules = [], skippedLinks = [] } = completion ?? {};
  const place = (location: string): { path: string } => ({
    path: showInside(shownAs, showPath(location, fetched.folder)),
  });
  const missing = [
    ...failedSubmodules.map(({ location, reason }) => ({
      location,
      diagnostic: diagnose('not-fetched', place(location), { what: 'submodule', reason }),
    })),
    ...[...fetched.skippedLinks, ...skippedLinks].map(({ location, to }) => ({
      location,
      diagnostic: diagnose('link-leaves-source', place(location), { to, isFetched: true }),
    })),
  ];
  const gaps = missing.flatMap(({ location, diagnostic }) =>
    folders
      .filter((folder) => contains(join(fetched.folder, folder), location))
      .map((folder) => ({ folder, diagnostic })),
  );
  const destinations = openDestinations(settings, { force: true }, io);
  const options = { ...settings, shownAs, isPublished: fetched.origin.kind !== 'folder' };
  const reading = await readSources([fetched.folder], { ...options, ownOutput: ownOutput(destinations) });
  return { ...reading, gaps, sources: reading.sources.map((source) => withFolderName(source, fetched.name)) };
}
