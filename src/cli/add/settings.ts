import type { Io } from '../../core/io.js';
import type { Flags, Settings } from '../config/settings.js';
import { loadProjectSettings } from '../project.js';

/** The config's keys about sources describe the project's own, and do not apply to what is fetched. */
export async function loadFetchSettings(flags: Flags, io: Io): Promise<Settings> {
  const { only, include, exclude, prefix } = flags;
  const settings = await loadProjectSettings([], flags, io);
  return {
    ...settings,
    sources: [],
    plugins: undefined,
    overrides: undefined,
    with: undefined,
    only,
    include,
    exclude,
    prefix,
    followSymlinks: false,
    out: settings.installOut,
    layout: 'project',
    strict: false,
    isFetched: true,
  };
}

/** Accepts `codes` too, and has the manifest record them. What the config accepts is not recorded. */
export function withAccepted(settings: Settings, codes: readonly string[]): Settings {
  if (codes.length === 0) return settings;
  return { ...settings, accept: [...(settings.accept ?? []), ...codes], recordedAccept: [...new Set(codes)] };
}
