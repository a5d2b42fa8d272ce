import { InputError } from '../../core/errors.js';
import type { Io } from '../../core/io.js';
import { groupBy } from '../../core/order.js';
import { printable } from '../../core/printable.js';
import type { Install } from '../../install/installs.js';
import type { AvailablePlugin } from '../../source/remote/available-plugins.js';
import { createFetcher } from '../../source/remote/fetch.js';
import { parseOrigin } from '../../source/remote/parse-origin.js';
import { withFetchSession } from '../../source/remote/session.js';
import type { Settings } from '../config/settings.js';
import { installsNamed, listInstalls, showInstallOrigin, unknownName } from '../installed.js';
import { printDiagnostics } from '../report/index.js';
import { withJsonErrors } from '../report/json.js';
import { stepsByTarget } from '../report/steps.js';
import { fileCounts, forcedLines, listing } from '../report/summary.js';
import { hasErrors, type RunResult, runMode } from '../result.js';
import { type PortRequest, writePort } from '../write-port.js';
import { unlessCancelled } from './cancelled.js';
import { showCommands } from './commands.js';
import { requestConsent } from './consent.js';
import { type FetchedPlugins, type FetchOptions, fetchPlugins } from './fetch-plugins.js';
import type { FetchFlags } from './flags.js';
import { createFetchHost, loadPrompts } from './host.js';
import { keepEdits } from './keep-edits.js';
import { loadFetchSettings } from './settings.js';
import { describeUpdates, mergeResults, reportUpdate, type Update, updateLines } from './update-report.js';

/** Installs that one run of `add` would give again. */
type UpdateBatch = [Install, ...Install[]];

export function run(names: string[], flags: FetchFlags, io: Io): Promise<number> {
  return withJsonErrors(flags, io, () => unlessCancelled(io, () => update(names, flags, io)));
}

async function update(names: string[], flags: FetchFlags, io: Io): Promise<number> {
  const settings = { ...(await loadFetchSettings(flags, io)), targets: [] };
  const batches = groupIntoBatches(chooseInstalls(names, listInstalls(settings, io)));
  return withFetchSession(createFetchHost(flags, io), async (session) => {
    // Everything is fetched and compared before anything is written.
    const fetch = createFetcher(session);
    const requests: PortRequest[] = [];
    const previews: RunResult[] = [];
    const updates: Update[] = [];
    for (const batch of batches) {
      const fetched = await fetchAgain(batch, fetch, settings, io);
      const { request, unseen, diagnostics } = await requestConsent(fetched, batch, flags, io);
      showCommands(unseen, flags, io);
      const preview = await writePort(request, { ...flags, dryRun: true }, io);
      preview.diagnostics.push(...diagnostics);
      requests.push({ ...request, plan: preview.plan });
      previews.push(preview);
      if (!hasErrors(preview)) updates.push(...describeUpdates(batch, preview));
    }
    const mode = runMode(flags);
    const preview = mergeResults(previews, mode === 'write' ? 'dry-run' : mode, settings);
    if (mode !== 'write' || hasErrors(preview)) return reportUpdate(preview, updates, flags, io);

    const prompts = listing(preview).length > 0 ? await loadPrompts(flags, io) : undefined;
    if (prompts) {
      printDiagnostics(preview, flags, io);
      await prompts.confirmChanges(listing(preview), [...updateLines(updates), ...forcedLines(preview)], io);
    }
    const results: RunResult[] = [];
    for (const request of requests) results.push(await writePort(request, flags, io));
    const result = mergeResults(results, mode, settings);
    if (!prompts || hasErrors(result)) return reportUpdate(result, updates, flags, io);
    // The rest was shown with the question.
    const lines = flags.quiet ? [] : [`${fileCounts(result)}.`, ...stepsByTarget(result)];
    io.stdout.write(lines.map((line) => `${printable(line)}\n`).join(''));
    return 0;
  });
}

function chooseInstalls(names: readonly string[], installs: readonly Install[]): Install[] {
  if (names.length === 0) return installs.filter(({ origin }) => origin !== undefined);
  const chosen = names.flatMap((name) => {
    const found = installsNamed(name, installs);
    if (!found[0]) throw unknownName(name, installs);
    const added = found.filter(({ origin }) => origin !== undefined);
    if (added.length > 0) return added;
    throw new InputError(
      `${name} was converted from ${showInstallOrigin(found[0])}, not added. To update it, convert it again`,
    );
  });
  return [...new Set(chosen)];
}

function groupIntoBatches(installs: readonly Install[]): UpdateBatch[] {
  const batchKey = ({ name, origin, targets, choices: { plugins, ...choices } }: Install): string =>
    JSON.stringify([origin, targets, choices, choices.only && name]);
  return [...groupBy(installs, batchKey).values()] as UpdateBatch[];
}

async function fetchAgain(
  batch: UpdateBatch,
  fetch: FetchOptions['fetch'],
  current: Settings,
  io: Io,
): Promise<FetchedPlugins> {
  const [{ origin = '', destination, targets, choices }] = batch;
  const { out, global, cwd, base, layout, accept } = current;
  const settings: Settings = { sources: [], ask: 'auto', ...choices, targets, out, global, cwd, base, layout, accept };
  const choose = async (available: readonly AvailablePlugin[]): Promise<AvailablePlugin[]> => [
    ...new Set(batch.flatMap((each) => findRecordedPlugins(each, available))),
  ];
  try {
    const fetched = await fetchPlugins(parseOrigin(origin, destination.root), { fetch, choose, settings, io });
    return { ...fetched, amend: keepEdits };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`cannot update ${batch.map(({ name }) => name).join(', ')}: ${error.message}`);
  }
}

function findRecordedPlugins(
  { name, choices: { plugins } }: Install,
  available: readonly AvailablePlugin[],
): AvailablePlugin[] {
  if (!plugins && available.length <= 1) return [...available];
  const recorded = available.filter((plugin) => (plugins ?? [name]).includes(plugin.name));
  // A plugin that its marketplace lists under another name is recorded with all that were chosen beside it.
  const own = plugins?.length === 1 ? recorded : recorded.filter(({ ownName }) => ownName === name);
  if (own.length > 0) return own;
  throw new InputError(`its origin no longer has "${name}". Run askconv remove ${name}, or update the others by name`);
}
