import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { InputError } from '../../core/errors.js';
import type { Io } from '../../core/io.js';
import { CODE_KINDS, type CodeKind } from '../../core/plan.js';
import type { Install } from '../../install/installs.js';
import { commandHash } from '../../install/manifest/provenance.js';
import { makePlan } from '../planner.js';
import { runMode } from '../result.js';
import { Cancelled } from './cancelled.js';
import { commandLines, KIND_LABELS, type PluginCommand } from './commands.js';
import type { FetchedPlugins } from './fetch-plugins.js';
import type { FetchFlags } from './flags.js';
import { loadPrompts } from './host.js';

export interface Consent {
  /** With the kinds that are allowed, and a record of the commands that have had an answer. */
  request: FetchedPlugins;
  /** What `--with` lets in that the user has not been shown. */
  unseen: PluginCommand[];
  /** One for each command that would come in under an earlier yes, and that nobody could be asked about. */
  diagnostics: Diagnostic[];
}

/**
 * Settles which hooks and servers are installed. `--with` allows a kind unasked. Otherwise it takes a yes on a terminal,
 * which holds for the commands that were shown and for no other. `earlier` are the installs that are being updated.
 */
export async function requestConsent(
  fetched: FetchedPlugins,
  earlier: readonly Install[],
  flags: FetchFlags,
  io: Io,
): Promise<Consent> {
  const prompts = await loadPrompts(flags, io);
  const mode = runMode(flags);
  const flagged = flags.with ?? [];
  const allowed = new Set([...(fetched.settings.with ?? []), ...flagged]);
  const isNew = (command: PluginCommand): boolean => !wasAnswered(command, earlier);
  const isRecorded = earlier.some(({ outputs }) => outputs.some(({ commands }) => commands));
  const offered = await planCommands(fetched, prompts || isRecorded ? CODE_KINDS : [...allowed], [...allowed]);
  const open = offered.filter((command) => isNew(command) && !flagged.includes(command.kind));

  const asked = CODE_KINDS.filter((kind) => prompts && mode === 'write' && open.some((each) => each.kind === kind));
  for (const kind of asked) {
    const shown = allowed.has(kind) ? open : offered;
    const lines = commandLines(
      shown.filter((command) => command.kind === kind),
      (command) => earlier.length > 0 && isNew(command),
    );
    if (await prompts?.allowCommands(lines, KIND_LABELS[kind], io)) allowed.add(kind);
    // To go on without the kind would take away the guards that the user has.
    else if (allowed.has(kind)) throw new Cancelled();
  }

  const unanswered = open.filter(({ kind }) => !asked.includes(kind));
  const severity = prompts || mode === 'diff' ? 'note' : 'error';
  const path = earlier[0]?.origin ?? '';
  return {
    request: withConsent(
      fetched,
      CODE_KINDS.filter((kind) => allowed.has(kind)),
      offered.filter((command) => !unanswered.includes(command)),
    ),
    unseen: offered.filter((command) => isNew(command) && flagged.includes(command.kind)),
    diagnostics: unanswered
      .filter(({ kind }) => allowed.has(kind))
      .map((command) => ({ ...diagnose('unapproved-command', { path }, command), severity })),
  };
}

/** Only a plan tells what would really run. A fault in a kind that is not allowed yet must not stop the rest. */
async function planCommands(
  fetched: FetchedPlugins,
  kinds: readonly CodeKind[],
  allowed: CodeKind[],
): Promise<PluginCommand[]> {
  if (kinds.length === 0) return [];
  const { reading, settings, getProvenance } = fetched;
  try {
    const { commands = [] } = await makePlan(reading.sources, { ...settings, with: kinds });
    return reading.sources.flatMap((source, index) =>
      commands
        .filter((command) => command.source === index)
        .map((command) => ({
          ...command,
          owner: command.plugin?.name ?? getProvenance(source)?.name ?? source.shownAs,
        })),
    );
  } catch (error) {
    if (!(error instanceof InputError) || kinds.length === allowed.length) throw error;
    return planCommands(fetched, allowed, allowed);
  }
}

function wasAnswered(command: PluginCommand, earlier: readonly Install[]): boolean {
  return earlier
    .flatMap(({ outputs }) => outputs)
    .filter(({ name, plugin }) => (plugin && name) === command.plugin?.name)
    .some(({ commands }) => commands?.[command.kind]?.includes(commandHash(command)));
}

function withConsent(fetched: FetchedPlugins, kinds: CodeKind[], answered: readonly PluginCommand[]): FetchedPlugins {
  const choice = { with: kinds.length > 0 ? kinds : undefined };
  return {
    ...fetched,
    settings: { ...fetched.settings, ...choice },
    getProvenance(source) {
      const provenance = fetched.getProvenance(source);
      const commands = answered.filter((command) => fetched.reading.sources[command.source] === source);
      return provenance && { ...provenance, choices: { ...provenance.choices, ...choice }, commands };
    },
  };
}
