import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { InputError } from '../../core/errors.js';
import type { Io } from '../../core/io.js';
import { CODE_KINDS, type CodeKind, type Plan } from '../../core/plan.js';
import type { Install } from '../../install/installs.js';
import { commandHash } from '../../install/manifest/provenance.js';
import { planSources } from '../../port/index.js';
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
  /** One for each command that is new in an approved kind, where the user could not be asked. */
  diagnostics: Diagnostic[];
}

/**
 * Decides which hooks and servers are installed. `--with` approves a kind without asking. Otherwise the user approves it
 * on a terminal, and only for the commands that were shown. `earlier` are the installs that are being updated.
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
  const trial = await planWithKinds(fetched, prompts || isRecorded ? CODE_KINDS : [...allowed], [...allowed]);
  const offered = listCommands(fetched, trial?.plan);
  const pending = offered.filter((command) => isNew(command) && !flagged.includes(command.kind));

  const asked = CODE_KINDS.filter((kind) => prompts && mode === 'write' && pending.some((each) => each.kind === kind));
  for (const kind of asked) {
    const shown = allowed.has(kind) ? pending : offered;
    const lines = commandLines(
      shown.filter((command) => command.kind === kind),
      (command) => earlier.length > 0 && isNew(command),
    );
    if (await prompts?.allowCommands(lines, KIND_LABELS[kind], io)) allowed.add(kind);
    // Going on without the kind would remove hooks that the user relies on.
    else if (allowed.has(kind)) throw new Cancelled();
  }

  const unanswered = pending.filter(({ kind }) => !asked.includes(kind));
  const answered = offered.filter((command) => !unanswered.includes(command));
  const kinds = CODE_KINDS.filter((kind) => allowed.has(kind));
  const isTrialFinal = trial?.kinds.length === allowed.size && trial.kinds.every((kind) => allowed.has(kind));
  const severity = prompts || mode === 'diff' ? 'note' : 'error';
  const path = earlier[0]?.origin ?? '';
  return {
    request: { ...withConsent(fetched, kinds, answered), plan: isTrialFinal ? trial.plan : undefined },
    unseen: offered.filter((command) => isNew(command) && flagged.includes(command.kind)),
    diagnostics: unanswered
      .filter(({ kind }) => allowed.has(kind))
      .map((command) => ({ ...diagnose('unapproved-command', { path }, command), severity })),
  };
}

/** Plans as if `kinds` were approved, to learn what would run. An error in an unapproved kind does not stop the rest. */
async function planWithKinds(
  fetched: FetchedPlugins,
  kinds: readonly CodeKind[],
  allowed: readonly CodeKind[],
): Promise<{ kinds: readonly CodeKind[]; plan: Plan } | undefined> {
  if (kinds.length === 0) return undefined;
  try {
    return { kinds, plan: planSources(fetched.reading.sources, { ...fetched.settings, with: kinds }) };
  } catch (error) {
    if (!(error instanceof InputError) || kinds.length === allowed.length) throw error;
    return planWithKinds(fetched, allowed, allowed);
  }
}

function listCommands({ reading, getProvenance }: FetchedPlugins, plan: Plan | undefined): PluginCommand[] {
  return reading.sources.flatMap((source, index) =>
    (plan?.commands ?? [])
      .filter((command) => command.source === index)
      .map((command) => ({ ...command, owner: command.plugin?.name ?? getProvenance(source)?.name ?? source.shownAs })),
  );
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
