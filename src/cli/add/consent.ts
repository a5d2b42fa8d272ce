import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { showInside } from '../../core/disk.js';
import { InputError } from '../../core/errors.js';
import type { Io } from '../../core/io.js';
import { CODE_KINDS, type CodeKind } from '../../core/plan.js';
import type { Install } from '../../install/installs.js';
import { MANIFEST } from '../../install/manifest/format.js';
import type { Flags } from '../config/settings.js';
import { KIND_LABELS, writePlain } from '../report/style.js';
import { runMode } from '../result.js';
import { Cancelled } from './cancelled.js';
import { commandLines, commandText, type PluginCommand, showCommands } from './commands.js';
import type { FetchedPlugins } from './fetch-plugins.js';
import { loadPrompts } from './host.js';
import { findOfferedCommands, type OfferedCommand } from './offered-commands.js';
import { withSharedRecords } from './shared-manifest.js';

interface Consent {
  /** With the kinds that are allowed, and a record of the commands that have had an answer. */
  request: FetchedPlugins;
  /** One for each command that is new in an approved kind, where the user could not be asked. */
  diagnostics: Diagnostic[];
}

/**
 * Decides which hooks and servers `add` and `update` install. `--with` approves a kind without asking. Otherwise the user
 * approves it on a terminal, and only for the code that was shown. `earlier` are the installs that are being replaced.
 */
export async function requestConsent(
  fetched: FetchedPlugins,
  earlier: readonly Install[],
  flags: Flags,
  io: Io,
): Promise<Consent> {
  const prompts = await loadPrompts(flags, io);
  const mode = runMode(flags);
  const { with: flagged = [], without = [] } = flags;
  const standing = earlier.flatMap(({ choices }) => choices.with ?? []).filter((kind) => !without.includes(kind));
  const wanted = [...new Set([...standing, ...flagged])];
  const isRecorded = earlier.some(({ outputs }) => outputs.some(({ commands }) => commands));
  const kinds = prompts || isRecorded || without.length > 0 ? CODE_KINDS : wanted;
  const offered = await findOfferedCommands(fetched, earlier, { kinds, allowed: wanted }, io);
  const allowed = new Set(wanted.filter((kind) => flagged.includes(kind) || !isOnlyInManifest(kind, offered, earlier)));
  const fresh = offered.filter((command) =>
    wanted.includes(command.kind) ? needsApproval(command) : !command.wasShown,
  );
  const approvedByFlag = fresh.filter(({ kind }) => flagged.includes(kind));
  showCommands(approvedByFlag, flags, io);

  const pending = fresh.filter(({ kind }) => !flagged.includes(kind) && !without.includes(kind));
  const asked = CODE_KINDS.filter((kind) => prompts && mode === 'write' && pending.some((each) => each.kind === kind));
  for (const kind of asked) {
    const shown = (allowed.has(kind) ? pending : offered).filter((command) => command.kind === kind);
    const lines = commandLines(shown, earlier.length > 0 ? fresh : []);
    if (await prompts?.allowCommands(lines, KIND_LABELS[kind], io)) allowed.add(kind);
    // Going on without the kind would remove hooks that the user relies on.
    else if (allowed.has(kind)) throw new Cancelled();
  }

  const unanswered = pending.filter(({ kind }) => !asked.includes(kind));
  const answered = offered.filter((command) => !unanswered.includes(command));
  const severity = prompts || mode === 'diff' || mode === 'check' ? 'note' : 'error';
  const place = { path: showInside(earlier[0]?.destination.shownAs ?? '.', MANIFEST) };
  const diagnostics = unanswered
    .filter(({ kind }) => allowed.has(kind))
    .map(
      (command): Diagnostic => ({
        ...diagnose('unapproved-command', place, { ...command, text: commandText(command), hasYes: flags.yes }),
        severity,
      }),
    );
  const leftOut = wanted.filter((kind) => !allowed.has(kind));
  showManifestChanges(earlier, leftOut, flags, io);
  const own = withConsent(fetched, allowed, answered, leftOut);
  if (leftOut.length === 0) return { request: own, diagnostics };
  const recorded = offered.filter((command) => answered.includes(command) || leftOut.includes(command.kind));
  const shared = withConsent(fetched, new Set([...allowed, ...leftOut]), recorded);
  return { request: await withSharedRecords(own, shared, io), diagnostics };
}

/** Someone has approved commands of this kind, and none is installed here: the user has declined, or was never asked. */
function isOnlyInManifest(kind: CodeKind, offered: readonly OfferedCommand[], earlier: readonly Install[]): boolean {
  const ofKind = offered.filter((command) => command.kind === kind);
  return (
    earlier.some(({ outputs }) => outputs.some(({ commands }) => commands?.[kind])) &&
    ofKind.length > 0 &&
    !ofKind.some(({ isKindDeclared, isOnDisk }) => isKindDeclared || isOnDisk)
  );
}

/** Tells what is left out only on this machine from what is taken out for the whole team. */
function showManifestChanges(earlier: readonly Install[], leftOut: readonly CodeKind[], flags: Flags, io: Io): void {
  const withdrawn = flags.global ? [] : (flags.without ?? []);
  const lines = earlier.flatMap(({ name, choices }) =>
    (choices.with ?? []).flatMap((kind) => {
      const what = `the ${KIND_LABELS[kind]} of ${name}`;
      if (withdrawn.includes(kind)) return `--without takes ${what} out of ${MANIFEST}, for everyone who shares it.`;
      if (!leftOut.includes(kind)) return [];
      return `The manifest keeps ${what}, which you have not approved. To install them, pass --with ${kind}.`;
    }),
  );
  if (!flags.quiet && !flags.json) writePlain([...new Set(lines)], io.stderr);
}

/** Decides which of the `recorded` kinds `install` writes. The manifest approves nothing: only what is on disk stays unasked. */
export async function requestRestoreConsent(
  fetched: FetchedPlugins,
  earlier: readonly Install[],
  recorded: readonly CodeKind[],
  flags: Flags,
  io: Io,
): Promise<FetchedPlugins> {
  const offered = await findOfferedCommands(fetched, earlier, { kinds: recorded, allowed: recorded }, io);
  const allowed = new Set(recorded);
  for (const kind of flags.check ? [] : recorded) {
    const ofKind = offered.filter((command) => command.kind === kind);
    if (await isRestoreApproved(kind, ofKind.filter(needsApproval), flags, io)) continue;
    if (ofKind.some(({ isKindInstalled, isOnDisk }) => isKindInstalled || isOnDisk)) {
      throw new InputError(
        `its ${KIND_LABELS[kind]} differ from those on disk, so it stays as it is. To approve them, pass --with ${kind}, or say yes on a terminal`,
      );
    }
    allowed.delete(kind);
  }
  const answered = offered.filter(({ kind }) => allowed.has(kind));
  const leftOut = recorded.filter((kind) => !allowed.has(kind));
  return withConsent(fetched, allowed, answered, leftOut);
}

/** Shows the new commands of one kind. `--with` approves them, and else only a yes on a terminal does. */
async function isRestoreApproved(
  kind: CodeKind,
  fresh: readonly PluginCommand[],
  flags: Flags,
  io: Io,
): Promise<boolean> {
  if (fresh.length === 0) return true;
  const isFlagged = flags.with?.includes(kind) ?? false;
  const prompts = !isFlagged && runMode(flags) === 'write' ? await loadPrompts(flags, io) : undefined;
  if (prompts) return prompts.allowCommands(commandLines(fresh), KIND_LABELS[kind], io);
  showCommands(fresh, flags, io);
  return isFlagged;
}

function needsApproval({ wasApproved, isOnDisk }: OfferedCommand): boolean {
  return !wasApproved && !isOnDisk;
}

function withConsent(
  fetched: FetchedPlugins,
  allowed: ReadonlySet<CodeKind>,
  answered: readonly PluginCommand[],
  leftOut: readonly CodeKind[] = [],
): FetchedPlugins {
  const choice = { with: allowed.size > 0 ? CODE_KINDS.filter((kind) => allowed.has(kind)) : undefined };
  return {
    ...fetched,
    settings: { ...fetched.settings, ...choice, without: [...(fetched.settings.without ?? []), ...leftOut] },
    getProvenance(source) {
      const provenance = fetched.getProvenance(source);
      const commands = answered.filter((command) => fetched.reading.sources[command.source] === source);
      return provenance && { ...provenance, choices: { ...provenance.choices, ...choice }, commands };
    },
  };
}
