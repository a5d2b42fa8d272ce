import { diagnose } from '../../core/diagnostics/index.js';
import { showInside } from '../../core/disk.js';
import { InputError } from '../../core/errors.js';
import type { Io } from '../../core/io.js';
import { groupBy } from '../../core/order.js';
import type { Comparison } from '../../install/compare/model.js';
import { type Install, isComplete } from '../../install/installs.js';
import { isDropped } from '../../install/local-copy.js';
import { MANIFEST, type OutputRecord } from '../../install/manifest/format.js';
import { isSameOutput, recordsNotIn } from '../../install/manifest/records.js';
import { createFetcher } from '../../source/remote/fetch.js';
import { withFetchSession } from '../../source/remote/session.js';
import type { Flags, Settings } from '../config/settings.js';
import { listInstalls } from '../installed.js';
import { hasErrors, runMode } from '../result.js';
import { removeRecords } from '../uninstall/remove-records.js';
import { type Batch, joinResults, prepareGroups, previewBatch, previewMode, writeBatches } from './batches.js';
import { requestRestoreConsent } from './consent.js';
import { createFetchHost } from './host.js';
import { reportInstall } from './install-report.js';
import { keepEdits } from './keep-edits.js';
import { fetchAgain, groupInstalls, type InstallGroup, originRevision, type RepeatOptions } from './recorded.js';
import { loadFetchSettings } from './settings.js';

export async function run([origin]: string[], flags: Flags, io: Io): Promise<number> {
  if (origin !== undefined) {
    throw new InputError(
      'install restores what the manifest records, and takes no origin. To install a new plugin, use askconv add',
    );
  }
  const given = await loadFetchSettings(flags, io);
  const settings = { ...given, targets: [] };
  const recorded = listInstalls(settings, io).filter((each) => each.origin !== undefined);
  const installs = [...recorded.flatMap(splitByMissing), ...forNewTargets(recorded, flags.target ? given.targets : [])];
  const dropped = await removeRecords(isDropped, settings, { ...flags, dryRun: true }, io);
  const hasDropped = dropped.comparisons.some(({ changes }) => changes.length > 0);
  if (installs.length === 0 && !hasDropped) throw nothingRecorded(settings);

  return withFetchSession(createFetchHost(flags, io), async (session) => {
    const options = { fetch: createFetcher(session), isPinned: true, settings, accept: flags.accept, io };
    const groups = groupInstalls(installs, (each) => [originRevision(each), each.choices.with && isComplete(each)]);
    const { batches, failures } = await prepareGroups(groups, (group) => prepare(group, options, flags));
    const previews = [dropped, ...batches.map((batch) => batch.preview)];
    const preview = joinResults(previews, previewMode(flags), settings, failures);
    if (runMode(flags) !== 'write' || hasErrors(preview)) return reportInstall(preview, 'install', flags, io);
    const removed = await removeRecords(isDropped, settings, flags, io);
    const results = [removed, ...(await writeBatches(batches, session, flags, io))];
    return reportInstall(joinResults(results, 'write', settings, failures), 'install', flags, io);
  });
}

function nothingRecorded({ global, out }: Settings): InputError {
  const where = global ? 'the user folders' : showInside(out, MANIFEST);
  return new InputError(`nothing to install: no plugin was added to ${where}. To add one, run askconv add <origin>`);
}

/** Hooks that are on disk for one target stay, whatever the user says to those of another. */
function splitByMissing(install: Install): Install[] {
  if (!install.choices.with) return [install];
  const groups = groupBy(install.outputs, (record) => isComplete({ ...install, outputs: [record] }));
  return [...groups.values()].map((outputs) => ({ ...install, outputs, targets: outputs.map(({ target }) => target) }));
}

/** Each plugin once more, for those of `targets` that it lacks. */
function forNewTargets(installs: readonly Install[], targets: readonly string[]): Install[] {
  return [...groupBy(installs, ({ name, source }) => JSON.stringify([name, source])).values()].flatMap((alike) => {
    const lacking = targets.filter((target) => !alike.some((each) => each.targets.includes(target)));
    return lacking.length > 0 ? { ...(alike[0] as Install), targets: lacking } : [];
  });
}

async function prepare(group: InstallGroup, options: RepeatOptions, flags: Flags): Promise<Batch> {
  const { io } = options;
  const fetched = (await fetchAgain(group, options)).request;
  const earlier = group.filter(({ outputs, targets }) => outputs.some(({ target }) => targets.includes(target)));
  const request = await requestRestoreConsent(fetched, earlier, group[0].choices.with ?? [], flags, io);
  // To `--check` an edit is a difference like any other.
  const amendComparison = (comparison: Comparison): Comparison =>
    withManifestKept(withDriftNotes(flags.check ? comparison : keepEdits(comparison), group), flags.accept);
  return previewBatch({ request: { ...request, amendComparison }, diagnostics: [] }, flags, io);
}

/** The same commit can give other files in another version of askconv, and a folder has no commit. */
function withDriftNotes(comparison: Comparison, group: InstallGroup): Comparison {
  const { destination, outputs, diagnostics } = comparison;
  const differs = (recorded: OutputRecord): boolean =>
    outputs.some(
      (now) =>
        isSameOutput(now, recorded) &&
        String(now.choices?.with) === String(recorded.choices?.with) &&
        Object.entries(now.files).some(([path, hash]) => recorded.files[path] !== hash),
    );
  const place = { path: showInside(destination.shownAs, MANIFEST) };
  const notes = group
    .filter((install) => install.outputs.some(differs))
    .map(({ name }) => diagnose('restore-differs', place, { name }));
  return { ...comparison, diagnostics: [...diagnostics, ...notes] };
}

/** The manifest keeps its records, and gains only new targets and `accept`. What else a run records stays on this machine. */
function withManifestKept(comparison: Comparison, accept: readonly string[] = []): Comparison {
  const recorded = comparison.destination.outputs.filter(({ isLocal }) => !isLocal);
  const others = recordsNotIn(recorded, comparison.outputs).map((record) =>
    recorded.some((each) => isSameOutput(each, record)) ? { ...record, isLocal: true } : record,
  );
  const accepting = (record: OutputRecord): OutputRecord => {
    const { choices } = record;
    if (!choices || accept.length === 0) return record;
    return { ...record, choices: { ...choices, accept: [...new Set([...(choices.accept ?? []), ...accept])] } };
  };
  return { ...comparison, outputs: [...recorded.map(accepting), ...others] };
}
