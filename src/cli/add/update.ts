import { InputError } from '../../core/errors.js';
import type { Io } from '../../core/io.js';
import { groupBy } from '../../core/order.js';
import { printable } from '../../core/printable.js';
import type { Install } from '../../install/installs.js';
import { fetcher } from '../../source/remote/fetch.js';
import type { Offer } from '../../source/remote/offers.js';
import { parseOrigin } from '../../source/remote/origin.js';
import { withSession } from '../../source/remote/session.js';
import type { Settings } from '../config/settings.js';
import { installsNamed, listInstalls, originOf, unknownName } from '../installed.js';
import { printDiagnostics } from '../report/index.js';
import { withJsonErrors } from '../report/json.js';
import { stepsByTarget } from '../report/steps.js';
import { fileCounts, forcedLines, listing } from '../report/summary.js';
import { hasErrors, modeOf, type Result } from '../result.js';
import { type Installation, install } from '../write-port.js';
import { unlessCancelled } from './cancelled.js';
import { showCommands } from './commands.js';
import { seekConsent } from './consent.js';
import { keepEdits } from './edits.js';
import type { FetchFlags } from './flags.js';
import { type Gathered, type Gathering, gather } from './gather.js';
import { hostOf, promptsFor } from './host.js';
import { settingsFor } from './settings.js';
import { merged, reportUpdate, type Update, updateLines, updatesOf } from './update-report.js';

/** Installs that one run of `add` would give again. */
type Batch = [Install, ...Install[]];

export function run(names: string[], flags: FetchFlags, io: Io): Promise<number> {
  return withJsonErrors(flags, io, () => unlessCancelled(io, () => update(names, flags, io)));
}

async function update(names: string[], flags: FetchFlags, io: Io): Promise<number> {
  const settings = { ...(await settingsFor(flags, io)), targets: [] };
  const batches = batchesOf(chooseInstalls(names, listInstalls(settings, io)));
  return withSession(hostOf(flags, io), async (session) => {
    // Everything is fetched and compared before anything is written.
    const fetch = fetcher(session);
    const installations: Installation[] = [];
    const previews: Result[] = [];
    const updates: Update[] = [];
    for (const batch of batches) {
      const gathered = await gatherAgain(batch, fetch, settings, io);
      const { installation, unseen, diagnostics } = await seekConsent(gathered, batch, flags, io);
      showCommands(unseen, flags, io);
      const preview = await install(installation, { ...flags, dryRun: true }, io);
      preview.diagnostics.push(...diagnostics);
      installations.push(installation);
      previews.push(preview);
      if (!hasErrors(preview)) updates.push(...updatesOf(batch, preview));
    }
    const mode = modeOf(flags);
    const preview = merged(previews, mode === 'write' ? 'dry-run' : mode, settings);
    if (mode !== 'write' || hasErrors(preview)) return reportUpdate(preview, updates, flags, io);

    const prompts = listing(preview).length > 0 ? await promptsFor(flags, io) : undefined;
    if (prompts) {
      printDiagnostics(preview, flags, io);
      await prompts.confirmChanges(listing(preview), [...updateLines(updates), ...forcedLines(preview)], io);
    }
    const results: Result[] = [];
    for (const installation of installations) results.push(await install(installation, flags, io));
    const result = merged(results, mode, settings);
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
    throw new InputError(`${name} was converted from ${originOf(found[0])}, not added. To update it, convert it again`);
  });
  return [...new Set(chosen)];
}

function batchesOf(installs: readonly Install[]): Batch[] {
  const keyOf = ({ name, origin, targets, choices: { plugins, ...choices } }: Install): string =>
    JSON.stringify([origin, targets, choices, choices.only && name]);
  return [...groupBy(installs, keyOf).values()] as Batch[];
}

async function gatherAgain(batch: Batch, fetch: Gathering['fetch'], current: Settings, io: Io): Promise<Gathered> {
  const [{ origin = '', destination, targets, choices }] = batch;
  const { out, global, cwd, base, layout, accept } = current;
  const settings: Settings = { sources: [], ask: 'auto', ...choices, targets, out, global, cwd, base, layout, accept };
  const choose = async (offers: readonly Offer[]): Promise<Offer[]> => [
    ...new Set(batch.flatMap((each) => offersFor(each, offers))),
  ];
  try {
    const gathered = await gather(parseOrigin(origin, destination.root), { fetch, choose, settings, io });
    return { ...gathered, amend: keepEdits };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`cannot update ${batch.map(({ name }) => name).join(', ')}: ${error.message}`);
  }
}

function offersFor({ name, choices: { plugins } }: Install, offers: readonly Offer[]): Offer[] {
  if (!plugins && offers.length <= 1) return [...offers];
  const recorded = offers.filter((offer) => (plugins ?? [name]).includes(offer.name));
  // A plugin that its marketplace lists under another name is recorded with all that were chosen beside it.
  const own = plugins?.length === 1 ? recorded : recorded.filter(({ ownName }) => ownName === name);
  if (own.length > 0) return own;
  throw new InputError(`its origin no longer has "${name}". Run askconv remove ${name}, or update the others by name`);
}
