import type { Io } from '../../core/io.js';
import { fetcher } from '../../source/remote/fetch.js';
import { parseOrigin } from '../../source/remote/origin.js';
import { withSession } from '../../source/remote/session.js';
import { printDiagnostics, printSummary, report } from '../report/index.js';
import { withJsonErrors } from '../report/json.js';
import { fileCounts, forcedLines, listing } from '../report/summary.js';
import { exitCodeOf, hasErrors } from '../result.js';
import { type Installation, install } from '../write-port.js';
import { unlessCancelled } from './cancelled.js';
import { choosePlugins, chooseTargets } from './choose.js';
import { showCommands } from './commands.js';
import { seekConsent } from './consent.js';
import { keepEdits } from './edits.js';
import type { FetchFlags } from './flags.js';
import { type Gathering, gather } from './gather.js';
import { hostOf, promptsFor } from './host.js';
import { settingsFor } from './settings.js';

export function run([typed = '']: string[], flags: FetchFlags, io: Io): Promise<number> {
  return withJsonErrors(flags, io, () => unlessCancelled(io, () => add(typed, flags, io)));
}

async function add(typed: string, flags: FetchFlags, io: Io): Promise<number> {
  const origin = parseOrigin(typed, io.cwd());
  const given = await settingsFor(flags, io);
  const settings = { ...given, targets: await chooseTargets(given, flags, io) };
  return withSession(hostOf(flags, io), async (session) => {
    const choose: Gathering['choose'] = (offers) => choosePlugins(offers, flags, io);
    const gathered = await gather(origin, { fetch: fetcher(session), choose, settings, io });
    const { installation, unseen } = await seekConsent(gathered, [], flags, io);
    showCommands(unseen, flags, io);
    return installAsked({ ...installation, amend: keepEdits }, flags, io);
  });
}

/** On a terminal, shows what it will write and asks first. */
async function installAsked(installation: Installation, flags: FetchFlags, io: Io): Promise<number> {
  const prompts = flags.dryRun ? undefined : await promptsFor(flags, io);
  if (!prompts) return report(await install(installation, flags, io), flags, io);

  const preview = await install(installation, { ...flags, dryRun: true }, io);
  if (hasErrors(preview)) return report(preview, flags, io);
  printDiagnostics(preview, flags, io);
  const files = listing(preview);
  if (files.length > 0) await prompts.confirmChanges(files, [...forcedLines(preview), `${fileCounts(preview)}.`], io);

  const result = await install(installation, flags, io);
  if (hasErrors(result)) return report(result, flags, io);
  if (!flags.quiet) printSummary(result, io.stdout, io);
  return exitCodeOf(result);
}
