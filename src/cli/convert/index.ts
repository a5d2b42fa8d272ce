import { InputError } from '../../core/errors.js';
import type { Io } from '../../core/io.js';
import type { Destination } from '../../install/destination.js';
import { type Flags, loadSettings, requireSetting } from '../config/settings.js';
import { report } from '../report/index.js';
import { openDestinations, readSourcesFor, writePort } from '../write-port.js';
import { checkProjectAbove } from './project-above.js';
import { findRepositoryRoot } from './root-marketplace.js';
import { convertStdin } from './stdin.js';
import { suggestAdd } from './suggest-add.js';
import { type WatchHooks, watch } from './watch.js';

export async function run(args: string[], flags: Flags, io: Io): Promise<number> {
  if (args.includes('-')) return convertStdin(args, flags, io);
  if (flags.watch) return watch((watcher) => convert(args, flags, io, watcher), io);
  return convert(args, flags, io).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    throw suggestAdd(args, io.cwd()) ?? error;
  });
}

async function convert(args: string[], flags: Flags, io: Io, watcher?: WatchHooks): Promise<number> {
  const settings = await loadSettings(args, flags, io.cwd(), watcher?.onRead);
  requireSetting(settings, 'sources');
  requireSetting(settings, 'targets');
  const destinations = openDestinations(settings, flags, io);
  // The config's key goes with its layout, so a run for another layout leaves it aside.
  if (flags.rootMarketplace || (settings.rootMarketplace && (flags.layout ?? 'plugin') === 'plugin')) {
    settings.repositoryRoot = findRepositoryRoot(settings, destinations[0] as Destination, io);
  }
  const reading = await readSourcesFor(settings, destinations, watcher?.onRead, io);
  if (watcher && !watcher.isNew(settings, reading)) return 0;
  reading.diagnostics.push(...checkProjectAbove(settings, flags, io));
  return report(await writePort({ settings, destinations, reading }, flags, io), flags, io);
}
