// Repeats an `add` from its records, for `update` and `install`.

import { InputError, SourceFileError } from '../../core/errors.js';
import type { Io } from '../../core/io.js';
import { groupBy } from '../../core/order.js';
import type { Install } from '../../install/installs.js';
import type { OutputRecord } from '../../install/manifest/format.js';
import type { AvailablePlugin } from '../../source/remote/available-plugins.js';
import type { Fetched } from '../../source/remote/fetch.js';
import type { Origin } from '../../source/remote/origin.js';
import { atRevision, parseOrigin } from '../../source/remote/parse-origin.js';
import type { Settings } from '../config/settings.js';
import { refuseUserFolder } from '../project.js';
import { type FetchedPlugins, type FetchOptions, fetchPlugins } from './fetch-plugins.js';
import { openOrigin } from './open-origin.js';
import { withAccepted } from './settings.js';

/** Installs that one run of `add` would give again. */
export type InstallGroup = [Install, ...Install[]];

export interface RepeatOptions {
  fetch(origin: Origin): Promise<Fetched>;
  /** Takes the recorded commits and versions, and not the newest. */
  isPinned: boolean;
  /** The run's own. */
  settings: Settings;
  /** Codes to accept and record, besides those that are recorded already. */
  accept?: readonly string[];
  io: Io;
}

/** Installs stay apart where `keepApartBy` gives different values for them. */
export function groupInstalls(
  installs: readonly Install[],
  keepApartBy?: (install: Install) => unknown,
): InstallGroup[] {
  const key = (install: Install): string => {
    const { name, origin, targets, choices } = install;
    const { plugins, ...shared } = choices;
    // `--only` chooses within one plugin.
    return JSON.stringify([origin, targets, shared, choices.only && name, keepApartBy?.(install)]);
  };
  return [...groupBy(installs, key).values()] as InstallGroup[];
}

/** Where the origin itself stood. For a plugin that its marketplace does not hold, that is not the plugin's revision. */
export function originRevision({ outputs }: Install): Pick<OutputRecord, 'resolved' | 'integrity'> {
  const { listedAt, resolved, integrity } = outputs[0] as OutputRecord;
  return listedAt ?? { resolved, integrity };
}

/** `renames` has the new name of each install that its marketplace has renamed. */
export async function fetchAgain(
  group: InstallGroup,
  options: RepeatOptions,
): Promise<{ request: FetchedPlugins; renames: Map<string, string> }> {
  const { fetch, isPinned, io } = options;
  const [first] = group;
  const settings = recordedSettings(first, options);
  refuseUserFolder(settings, io);
  const origin = parseOrigin(first.origin ?? '', first.destination.root);
  const fetched = isPinned ? await fetchRecorded(origin, first, options) : await fetch(origin);
  const opened = await openOrigin({ ...fetched, origin }, settings, io);
  const found = group.map((install) => ({ install, plugins: findRecordedPlugins(install, opened.available) }));
  const fetchEntry: FetchOptions['fetchEntry'] = (entry, plugin) => {
    const record = found.find(({ plugins }) => plugins.includes(plugin))?.install.outputs[0];
    return fetch(isPinned && record ? atRevision(entry, record) : entry);
  };
  const chosen = [...new Set(found.flatMap(({ plugins }) => plugins))];
  const { request, failures } = await fetchPlugins(opened, chosen, { fetchEntry, settings, io });
  if (!request || failures[0]) throw new InputError(failures[0]?.message);
  const renames = found.flatMap(({ install: { name }, plugins: [plugin] }) =>
    plugin?.formerNames.includes(name) ? [[name, plugin.name] as const] : [],
  );
  return { request, renames: new Map(renames) };
}

/** Adds, to an error about a name that `--only` recorded, how to choose again. */
export function withOnlyRemedy(error: unknown, install: Install | undefined): unknown {
  if (!(error instanceof InputError) || error instanceof SourceFileError || !install?.choices.only) return error;
  const { name, origin, targets, choices } = install;
  const flags = `${choices.plugins ? ` --plugin ${choices.plugins}` : ''} --target ${targets} --only <names>`;
  return new InputError(
    `${error.message}. It was added with --only ${choices.only}. To choose again, run askconv remove ${name}, then askconv add ${origin}${flags}`,
  );
}

function recordedSettings({ targets, choices }: Install, { settings, accept = [] }: RepeatOptions): Settings {
  const { out, installOut, global, cwd, base, layout, stateFolder, isFetched, without } = settings;
  const kept = { out, installOut, global, cwd, base, layout, stateFolder, isFetched, without, accept: settings.accept };
  const codes = [...(choices.accept ?? []), ...accept];
  return withAccepted({ sources: [], ask: 'auto', ...choices, targets, ...kept }, codes);
}

/** A manifest from before `listedAt` has only the plugin's revision, which need not be one of its marketplace. */
async function fetchRecorded(
  origin: Origin,
  install: Install,
  { fetch, settings, io }: RepeatOptions,
): Promise<Fetched> {
  try {
    return await fetch(atRevision(origin, originRevision(install)));
  } catch (error) {
    if (!(error instanceof InputError) || install.outputs[0]?.listedAt || !install.choices.plugins) throw error;
    const newest = await fetch(origin);
    const { available } = await openOrigin(newest, settings, io);
    if (findRecordedPlugins(install, available).some(({ isBundled }) => isBundled)) throw error;
    return newest;
  }
}

function findRecordedPlugins(
  { name, choices: { plugins } }: Install,
  available: readonly AvailablePlugin[],
): AvailablePlugin[] {
  if (!plugins && available.length <= 1) return [...available];
  const recorded = available.filter((plugin) =>
    [plugin.name, ...plugin.formerNames].some((each) => (plugins ?? [name]).includes(each)),
  );
  // A plugin that its marketplace lists under another name is recorded with all that were chosen beside it.
  const own = plugins?.length === 1 ? recorded : recorded.filter(({ ownName }) => ownName === name);
  if (own.length > 0) return own;
  throw new InputError(`its origin no longer has "${name}". Run askconv remove ${name}`);
}
