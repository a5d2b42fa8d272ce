// The hooks and servers that a run would install, and which of them are installed or approved already.

import { InputError } from '../../core/errors.js';
import type { Io } from '../../core/io.js';
import type { CodeKind, CommandFootprint, PlannedCommand, SettingsFile } from '../../core/plan.js';
import type { Change, ChangeStatus, SettingsChange } from '../../install/compare/model.js';
import { contentHash } from '../../install/hash.js';
import type { Install } from '../../install/installs.js';
import { recordsOnThisMachine } from '../../install/local-copy.js';
import type { OutputRecord } from '../../install/manifest/format.js';
import { commandHash, type Owner } from '../../install/manifest/provenance.js';
import { showKeys } from '../../install/settings/document.js';
import type { SourceOnDisk } from '../../source/model.js';
import type { RunResult } from '../result.js';
import { writePort } from '../write-port.js';
import type { PluginCommand } from './commands.js';
import type { FetchedPlugins } from './fetch-plugins.js';

export interface OfferedCommand extends PluginCommand {
  /** It is on disk for every target, with its scripts, just as the run would write it. */
  isOnDisk: boolean;
  /** Its kind was approved for this plugin, and some of that is declared on disk. */
  isKindInstalled: boolean;
  /** The same, by anyone's record: it may have come with a pull. */
  isKindDeclared: boolean;
  /** The user said yes to it, and none of its scripts has changed since. */
  wasApproved: boolean;
  /** The user said yes or no to it. */
  wasShown: boolean;
}

/** Plans and compares as if `kinds` were approved. An error in a kind that is not `allowed` does not stop the rest. */
export async function findOfferedCommands(
  fetched: FetchedPlugins,
  earlier: readonly Install[],
  { kinds, allowed }: { kinds: readonly CodeKind[]; allowed: readonly CodeKind[] },
  io: Io,
): Promise<OfferedCommand[]> {
  if (kinds.length === 0) return [];
  try {
    const settings = { ...fetched.settings, with: [...kinds] };
    const trial = await writePort({ ...fetched, settings }, { dryRun: true, force: false, quiet: true }, io);
    return describeCommands(fetched, trial, earlier);
  } catch (error) {
    if (!(error instanceof InputError) || kinds.length === allowed.length) throw error;
    return findOfferedCommands(fetched, earlier, { kinds: allowed, allowed }, io);
  }
}

function describeCommands(
  { reading, getProvenance }: FetchedPlugins,
  trial: RunResult,
  earlier: readonly Install[],
): OfferedCommand[] {
  const records = earlier.flatMap(({ destination, outputs }) => recordsOnThisMachine(destination.outputs, outputs));
  const inManifest = earlier.flatMap(({ outputs }) => outputs);
  return (trial.plan?.commands ?? []).map((command) => {
    const { kind, plugin } = command;
    const source = reading.sources[command.source] as SourceOnDisk;
    const hash = commandHash(command);
    const footprints = (trial.plan?.footprints ?? []).filter(
      ({ command: each }) => each.source === command.source && each.plugin?.name === plugin?.name && each.kind === kind,
    );
    const own = footprints.filter((each) => commandHash(each.command) === hash);
    const ofPlugin = records.filter((record) => isOfPlugin(record, plugin?.name));
    const approves = (record: OutputRecord): boolean =>
      isOfPlugin(record, plugin?.name) && (record.choices?.with?.includes(kind) ?? false);
    const approving = records.filter(approves);
    const isRecorded = ({ commands }: OutputRecord): boolean => commands?.[kind]?.includes(hash) ?? false;
    const declared = own.flatMap((each) => declarationStatuses(each, trial));
    const code = own.flatMap(({ target, programs, scripts }) =>
      [...programs, ...scripts].map((path) => fileStatus(path, target, trial)),
    );
    const changedScripts = own.flatMap((each) => findChangedScripts(each, approving, trial));
    const isDeclared = (record: OutputRecord): boolean =>
      footprints.some((each) => isDeclaredAsRecorded(record, each, trial));
    const isKindInstalled = approving.some(isDeclared);
    return {
      ...command,
      owner: plugin?.name ?? getProvenance(source)?.name ?? source.shownAs,
      changedScripts: approving.some(isRecorded) ? [...new Set(changedScripts)] : [],
      isOnDisk: declared.length > 0 && [...declared, ...code].every((status) => status === 'unchanged'),
      isKindInstalled,
      isKindDeclared: isKindInstalled || inManifest.filter(approves).some(isDeclared),
      wasApproved: isKindInstalled && approving.some(isRecorded) && changedScripts.length === 0,
      wasShown: ofPlugin.some(isRecorded),
    };
  });
}

/**
 * A manifest that came with a repository is not the user's consent. Its record counts only where the command is declared
 * on disk, by the very files that it records: a port that was given no approval may have an adapter too.
 */
function isDeclaredAsRecorded(record: OutputRecord, footprint: CommandFootprint, trial: RunResult): boolean {
  const { command, target, declarations, programs, entries } = footprint;
  if (record.target !== target) return false;
  const changes = changesFor(target, trial);
  const recorded = changes.filter(({ path }) => [...declarations, ...programs].includes(path) && record.files[path]);
  // Its name or its event may have changed since, so any entry of the plugin's under the same first key will do.
  const hasEntry = entries.some(({ file, keys }) =>
    ownEntries(file, command, changes).some(
      ({ key, status }) => status !== 'missing' && (file.mayBeBare || key.startsWith(showKeys(keys.slice(0, 1)))),
    ),
  );
  return (
    (hasEntry || recorded.some(({ path }) => declarations.includes(path))) &&
    recorded.every(({ path, before }) => before?.hash() === record.files[path])
  );
}

function ownEntries(
  file: SettingsFile,
  { plugin }: PlannedCommand,
  changes: readonly Change[],
): SettingsChange['entries'] {
  return changes
    .flatMap(({ path, shared }) => (path === file.path || path === file.hiddenBy ? (shared?.entries ?? []) : []))
    .filter(({ owners }) => owners.some((owner) => isOfPlugin(owner, plugin?.name)));
}

function isOfPlugin({ name, plugin }: Owner, pluginName: string | undefined): boolean {
  return plugin ? name === pluginName : pluginName === undefined;
}

/** A target that the plugin is new to has no earlier scripts to compare. */
function findChangedScripts(
  { target, scripts }: CommandFootprint,
  approving: readonly OutputRecord[],
  trial: RunResult,
): string[] {
  const records = approving.filter((record) => record.target === target);
  if (records.length === 0) return [];
  return (trial.plan?.files ?? [])
    .filter((file) => file.target === target && scripts.includes(file.path))
    .filter(({ path, bytes }) => !records.some(({ files }) => files[path] === contentHash(bytes)))
    .map(({ path }) => path);
}

function declarationStatuses(
  { command, target, declarations, entries }: CommandFootprint,
  trial: RunResult,
): ChangeStatus[] {
  const ofEntries = entries.flatMap(({ file, keys }) => {
    const names = [showKeys(keys), showKeys(keys.slice(1))];
    const found = ownEntries(file, command, changesFor(target, trial)).filter(({ key }) => names.includes(key));
    return found.length > 0 ? found.map(({ status }) => status) : (['missing'] as const);
  });
  return [...declarations.map((path) => fileStatus(path, target, trial)), ...ofEntries];
}

function fileStatus(path: string, target: string, trial: RunResult): ChangeStatus {
  return changesFor(target, trial).find((change) => change.path === path)?.status ?? 'missing';
}

function changesFor(target: string, { comparisons }: RunResult): Change[] {
  return comparisons.find(({ destination }) => destination.targets.includes(target))?.changes ?? [];
}
