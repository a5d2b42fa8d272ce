import { InputError } from '../../core/errors.js';
import type { Io } from '../../core/io.js';
import { groupBy } from '../../core/order.js';
import { printable } from '../../core/printable.js';
import type { Install } from '../../install/installs.js';
import { isOriginId, originId } from '../../install/manifest/source-id.js';
import type { AvailablePlugin } from '../../source/remote/available-plugins.js';
import { createFetcher } from '../../source/remote/fetch.js';
import { parseOrigin } from '../../source/remote/parse-origin.js';
import { type FetchSession, withFetchSession } from '../../source/remote/session.js';
import type { Flags, Settings } from '../config/settings.js';
import { listInstalls } from '../installed.js';
import { refuseUserFolder } from '../project.js';
import { printFailures } from '../report/index.js';
import { installerVerdictLines } from '../report/installer.js';
import { nextLines } from '../report/next-steps.js';
import { writePlain } from '../report/style.js';
import { fileCounts, forcedLines, summaryLines } from '../report/summary.js';
import { exitCodeFor, type Failure, hasErrors } from '../result.js';
import { type Batch, joinResults, type Prepared, previewBatch, previewMode, writeBatches } from './batches.js';
import { choosePlugins, chooseTargets } from './choose.js';
import { requestConsent } from './consent.js';
import { type FetchOptions, fetchPlugins } from './fetch-plugins.js';
import { createFetchHost } from './host.js';
import { confirmPreview, reportInstall } from './install-report.js';
import { refuseSecondOrigin } from './namesakes.js';
import { type OpenedOrigin, openOrigin } from './open-origin.js';
import { findOwnPorts } from './own-ports.js';
import { createProvenance } from './provenance.js';
import { withOnlyRemedy } from './recorded.js';
import { chooseScope } from './scope.js';
import { loadFetchSettings, withAccepted } from './settings.js';

export async function run([typed = '']: string[], flags: Flags, io: Io): Promise<number> {
  const origin = parseOrigin(typed, io.cwd());
  const { settings: scoped, warning } = await chooseScope(await loadFetchSettings(flags, io), flags, io);
  const settings = { ...scoped, targets: await chooseTargets(scoped, flags, io) };
  refuseUserFolder(settings, io);
  return withFetchSession(createFetchHost(flags, io), async (session) => {
    const fetch = createFetcher(session);
    const opened = await openOrigin(await fetch(origin), settings, io);
    const chosen = await choosePlugins(opened, settings, flags, io);
    if (settings.only && chosen.length > 1) {
      throw new InputError('--only chooses within one plugin. Add the others in a run of their own');
    }
    const batches: Batch[] = [];
    const failures: Failure[] = [];
    for (const { plugins, earlier } of groupByEarlierChoices(opened, chosen, settings, flags, io)) {
      const options = { fetchEntry: fetch, settings: withEarlierChoices(settings, earlier, flags), io };
      const prepared = await prepare(opened, plugins, earlier, options, flags);
      batches.push(...prepared.batches);
      failures.push(...prepared.failures);
    }
    if (batches.length === 0) throw new InputError(failures.map(({ message }) => message).join('\n'));
    if (!flags.force) for (const { preview } of batches) refuseSecondOrigin(preview);
    const exitCode = await confirmAndWrite({ batches, failures }, settings, session, flags, io);
    if (warning && exitCode !== 2 && !flags.quiet) writePlain([`askconv: warning: ${warning}`], io.stderr);
    return exitCode;
  });
}

/** An approval stands, and is one plugin's alone. So plugins share a plan only if their earlier choices are the same. */
function groupByEarlierChoices(
  { fetched, reading, available }: OpenedOrigin,
  chosen: readonly AvailablePlugin[],
  settings: Settings,
  { force }: Flags,
  io: Io,
): { plugins: AvailablePlugin[]; earlier: Install[] }[] {
  const { origin, address } = createProvenance(fetched, fetched, settings);
  const installs = listInstalls(settings, io, force).filter((install) =>
    address !== undefined && isOriginId(install.source)
      ? install.source === originId(address)
      : install.origin === origin,
  );
  if (reading && available.length <= 1) {
    return [{ plugins: [...chosen], earlier: installs.filter(({ name }) => name === (chosen[0]?.name ?? name)) }];
  }
  const earlierOf = ({ name, ownName, formerNames }: AvailablePlugin): Install[] =>
    installs.filter(
      ({ name: installed, choices: { plugins } }) =>
        [name, ownName, ...formerNames].includes(installed) || (plugins?.length === 1 && plugins[0] === name),
    );
  const key = (plugin: AvailablePlugin): string => {
    const approved = earlierOf(plugin).flatMap(({ choices }) => [...(choices.with ?? []), ...(choices.accept ?? [])]);
    return JSON.stringify([...new Set(approved)]);
  };
  return [...groupBy(chosen, key).values()].map((plugins) => ({ plugins, earlier: plugins.flatMap(earlierOf) }));
}

/** `--only` and `--accept` add to what an earlier run chose. */
function withEarlierChoices(settings: Settings, earlier: readonly Install[], { accept = [] }: Flags): Settings {
  const earlierOnly = earlier.flatMap(({ choices }) => choices.only ?? []);
  const earlierAccept = earlier.flatMap(({ choices }) => choices.accept ?? []);
  const only = settings.only && [...new Set([...earlierOnly, ...settings.only])];
  return withAccepted({ ...settings, only }, [...earlierAccept, ...accept]);
}

async function prepare(
  opened: OpenedOrigin,
  plugins: readonly AvailablePlugin[],
  earlier: readonly Install[],
  options: FetchOptions,
  flags: Flags,
): Promise<Prepared> {
  const { request, failures } = await fetchPlugins(opened, plugins, options);
  if (!request) return { batches: [], failures };
  request.reading.diagnostics.push(...findOwnPorts(request));
  try {
    const consent = await requestConsent(request, earlier, flags, options.io);
    return { batches: [await previewBatch(consent, flags, options.io)], failures };
  } catch (error) {
    throw withOnlyRemedy(error, earlier[0]);
  }
}

async function confirmAndWrite(
  { batches, failures }: Prepared,
  settings: Settings,
  session: FetchSession,
  flags: Flags,
  io: Io,
): Promise<number> {
  const previews = batches.map((batch) => batch.preview);
  const preview = joinResults(previews, previewMode(flags), settings, failures);
  if (flags.dryRun || hasErrors(preview)) return reportInstall(preview, 'add', flags, io);
  const totals = [...forcedLines(preview), `${fileCounts(preview)}.`].map(printable);
  const lines = [...totals, ...installerVerdictLines(preview, io.stderr, io.env)];
  const hasAsked = await confirmPreview(preview, 'add', lines, flags, io);
  const results = await writeBatches(batches, session, flags, io);
  const result = joinResults(results, 'write', settings, failures);
  if (!hasAsked || hasErrors(result)) return reportInstall(result, 'add', flags, io);
  // The rest was shown with the question.
  printFailures(joinResults(results, 'write', settings, []), 'add', flags, io);
  if (!flags.quiet) writePlain([...summaryLines(result, 0), ...nextLines(result, io.stdout)], io.stdout);
  return exitCodeFor(result);
}
