import { InputError } from '../../core/errors.js';
import type { Io } from '../../core/io.js';
import { printable } from '../../core/printable.js';
import type { Install } from '../../install/installs.js';
import { createFetcher } from '../../source/remote/fetch.js';
import { withFetchSession } from '../../source/remote/session.js';
import type { Flags } from '../config/settings.js';
import { installsNamed, listInstalls, showInstallOrigin, unknownName } from '../installed.js';
import { printFailures } from '../report/index.js';
import { writeLines } from '../report/style.js';
import { fileCounts, forcedLines, stepsByTarget } from '../report/summary.js';
import { exitCodeFor, hasErrors, runMode } from '../result.js';
import { type Batch, prepareGroups, previewBatch, previewMode, writeBatches } from './batches.js';
import { requestConsent } from './consent.js';
import { createFetchHost } from './host.js';
import { confirmPreview } from './install-report.js';
import { fetchAgain, groupInstalls, type InstallGroup, type RepeatOptions, withOnlyRemedy } from './recorded.js';
import { loadFetchSettings } from './settings.js';
import {
  changedVerdicts,
  describeUpdates,
  joinUpdates,
  reportUpdate,
  type Update,
  updateLines,
} from './update-report.js';

type UpdateBatch = Batch & { updates: Update[] };

export async function run(names: string[], flags: Flags, io: Io): Promise<number> {
  const settings = { ...(await loadFetchSettings(flags, io)), targets: [] };
  const groups = groupInstalls(chooseInstalls(names, listInstalls(settings, io)));
  return withFetchSession(createFetchHost(flags, io), async (session) => {
    const options = { fetch: createFetcher(session), isPinned: false, settings, accept: flags.accept, io };
    const { batches, failures } = await prepareGroups(groups, (group) => prepare(group, options, flags));
    const updates = batches.flatMap((batch) => batch.updates);
    const preview = joinUpdates(
      batches.map((batch) => batch.preview),
      previewMode(flags),
      settings,
      failures,
    );
    if (runMode(flags) !== 'write' || hasErrors(preview)) return reportUpdate(preview, updates, flags, io);

    const totals = [...updateLines(updates), ...forcedLines(preview)].map(printable);
    const hasAsked = await confirmPreview(
      preview,
      'update',
      [...totals, ...changedVerdicts(preview, updates, io.stderr, io)],
      flags,
      io,
    );
    const results = await writeBatches(batches, session, flags, io);
    const result = joinUpdates(results, 'write', settings, failures);
    if (!hasAsked || hasErrors(result)) return reportUpdate(result, updates, flags, io);
    // The rest was shown with the question.
    printFailures(joinUpdates(results, 'write', settings, []), 'update', flags, io);
    if (!flags.quiet)
      writeLines([`${fileCounts(result)}.`, ...stepsByTarget(result, io.stdout)].map(printable), io.stdout);
    return exitCodeFor(result);
  });
}

async function prepare(group: InstallGroup, options: RepeatOptions, flags: Flags): Promise<UpdateBatch> {
  const { request, renames } = await fetchAgain(group, options);
  const batch = await requestConsent(request, group, flags, options.io)
    .then((consent) => previewBatch(consent, flags, options.io))
    .catch((error: unknown) => Promise.reject(withOnlyRemedy(error, group[0])));
  return { ...batch, updates: hasErrors(batch.preview) ? [] : describeUpdates(group, batch.preview, renames) };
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
