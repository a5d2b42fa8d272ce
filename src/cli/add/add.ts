import type { Io } from '../../core/io.js';
import { createFetcher } from '../../source/remote/fetch.js';
import { parseOrigin } from '../../source/remote/parse-origin.js';
import { withFetchSession } from '../../source/remote/session.js';
import { printDiagnostics, printSummary, report } from '../report/index.js';
import { installerVerdictLines } from '../report/installer.js';
import { withJsonErrors } from '../report/json.js';
import { fileCounts, forcedLines, listing } from '../report/summary.js';
import { exitCodeFor, hasErrors } from '../result.js';
import { type PortRequest, writePort } from '../write-port.js';
import { unlessCancelled } from './cancelled.js';
import { choosePlugins, chooseTargets } from './choose.js';
import { showCommands } from './commands.js';
import { requestConsent } from './consent.js';
import { type FetchOptions, fetchPlugins } from './fetch-plugins.js';
import type { FetchFlags } from './flags.js';
import { createFetchHost, loadPrompts } from './host.js';
import { keepEdits } from './keep-edits.js';
import { loadFetchSettings } from './settings.js';

export function run([typed = '']: string[], flags: FetchFlags, io: Io): Promise<number> {
  return withJsonErrors(flags, io, () => unlessCancelled(io, () => add(typed, flags, io)));
}

async function add(typed: string, flags: FetchFlags, io: Io): Promise<number> {
  const origin = parseOrigin(typed, io.cwd());
  const given = await loadFetchSettings(flags, io);
  const settings = { ...given, targets: await chooseTargets(given, flags, io) };
  return withFetchSession(createFetchHost(flags, io), async (session) => {
    const choose: FetchOptions['choose'] = (available) => choosePlugins(available, flags, io);
    const fetched = await fetchPlugins(origin, { fetch: createFetcher(session), choose, settings, io });
    const { request, unseen } = await requestConsent(fetched, [], flags, io);
    showCommands(unseen, flags, io);
    return confirmAndWrite({ ...request, amend: keepEdits }, flags, io);
  });
}

/** On a terminal, shows what it will write and asks first. */
async function confirmAndWrite(request: PortRequest, flags: FetchFlags, io: Io): Promise<number> {
  const prompts = flags.dryRun ? undefined : await loadPrompts(flags, io);
  if (!prompts) return report(await writePort(request, flags, io), flags, io);

  const preview = await writePort(request, { ...flags, dryRun: true }, io);
  if (hasErrors(preview)) return report(preview, flags, io);
  printDiagnostics(preview, flags, io);
  const files = listing(preview);
  if (files.length > 0) await prompts.confirmChanges(files, [...forcedLines(preview), `${fileCounts(preview)}.`], io);

  const result = await writePort({ ...request, plan: preview.plan }, flags, io);
  if (hasErrors(result)) return report(result, flags, io);
  if (!flags.quiet) printSummary(result, io.stdout, installerVerdictLines([result], io.stdout, io.env));
  return exitCodeFor(result);
}
