import type { Io } from '../../core/io.js';
import { loadSettings, type Settings } from '../config/settings.js';
import type { FetchFlags } from './flags.js';

/** The config's keys about sources describe the project's own, and do not apply to what is fetched. */
export async function loadFetchSettings(flags: FetchFlags, io: Io): Promise<Settings> {
  const { only, include, exclude, prefix } = flags;
  const sourceSettings = {
    sources: [],
    plugins: undefined,
    overrides: undefined,
    only,
    include,
    exclude,
    prefix,
    followSymlinks: false,
    with: flags.with,
  };
  return { ...(await loadSettings([], flags, io.cwd())), ...sourceSettings, layout: 'project', strict: false };
}
