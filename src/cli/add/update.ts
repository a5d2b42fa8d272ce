import { InputError } from '../../core/errors.js';
import type { Io } from '../../core/io.js';
import { printable } from '../../core/printable.js';
import { type Install, isComplete } from '../../install/installs.js';
import { createFetcher } from '../../source/remote/fetch.js';
import { withFetchSession } from '../../source/remote/session.js';
import type { Flags } from '../config/settings.js';
import { installsNamed, listInstalls, showInstallOrigin, unknownName } from '../installed.js';
import { printFailures } from '../report/index.js';
import { stepsByTarget } from '../report/next-steps.js';
import { writePlain } from '../report/style.js';
import { fileCounts, forcedLines } from '../report/summary.js';
import { exitCodeFor, hasErrors, runMode } from '../result.js';
import { type Batch, prepareGroups, previewBatch, previewMode, writeBatches } from './batches.js';
import { requestConsent } from './consent.js';
import { createFetchHost } from './host.js';
import { confirmPreview } from './install-report.js';
import { fetchAgain, groupInstalls, type InstallGroup, type RepeatOptions, withOnlyRemedy } from './recorded.js';
import { loadFetchSettings } from './settings.js';
import { changedVerdicts, joinUpdates, reportUpdate, updateLines } from './update-report.js';
import { describeUpdate, type Update } from './update-status.js';

type UpdateBatch = Batch & { updates: Update[] };

export async function run(names: string[], flags: Flags, io: Io): Promise<number> {
  const settings = { ...(await loadFetchSettings(flags, io)), targets: [] };
  const installs = chooseInstalls(names, listInstalls(settings, io), settings.cwd);
  // Hooks may be on disk for one plugin, and declined for another.
  const groups = groupInstalls(installs, (each) => each.choices.with && isComplete(each));
  return withFetchSession(createFetchHost(flags, io), async (session) => {
    const options = { fetch: createFetcher(session), isPinned: false, settings, accept: flags.accept, io };
    const { batches, failures } = await prepareGroups(groups, (group) => prepare(group, options, flags));
    const updates = batches.flatMap((batch) => batch.updates);
    const previews = batches.map((batch) => batch.preview);
    const preview = joinUpdates(previews, previewMode(flags), settings, failures);
    if (runMode(flags) !== 'write' || hasErrors(preview)) return reportUpdate(preview, updates, flags, io);

    const totals = [...updateLines(updates), ...forcedLines(preview)].map(printable);
    const lines = [...totals, ...changedVerdicts(preview, updates, io.stderr, io)];
    const hasAsked = await confirmPreview(preview, 'update', lines, flags, io);
    const results = await writeBatches(batches, session, flags, io);
    const result = joinUpdates(results, 'write', settings, failures);
    if (!hasAsked || hasErrors(result)) return reportUpdate(result, updates, flags, io);
    // The rest was shown with the question.
    printFailures(joinUpdates(results, 'write', settings, []), 'update', flags, io);
    if (!flags.quiet) writePlain([`${fileCounts(result)}.`, ...stepsByTarget(result, io.stdout)], io.stdout);
    return exitCodeFor(result);
  });
}

async function prepare(group: InstallGroup, options: RepeatOptions, flags: Flags): Promise<UpdateBatch> {
  const { request, renames } = await fetchAgain(group, options);
  let batch: Batch;
  try {
    batch = await previewBatch(await requestConsent(request, group, flags, options.io), flags, options.io);
  } catch (error) {
    throw withOnlyRemedy(error, group[0]);
  }
  if (hasErrors(batch.preview)) return { ...batch, updates: [] };
  return {
    ...batch,
    updates: group.map((install) => describeUpdate(install, batch.preview, renames.get(install.name))),
  };
}

function chooseInstalls(names: readonly string[], installs: readonly Install[], cwd: string): Install[] {
  if (names.length === 0) return installs.filter(({ origin }) => origin !== undefined);
  const chosen = names.flatMap((name) => {
    const found = installsNamed(name, installs, cwd);
    if (!found[0]) throw unknownName(name, installs);
    const added = found.filter(({ origin }) => origin !== undefined);
    if (added.length > 0) return added;
    throw new InputError(
      `${name} was converted from ${showInstallOrigin(found[0])}, not added. To update it, convert it again`,
    );
  });
  return [...new Set(chosen)];
}
