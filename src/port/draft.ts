import type { Diagnostic } from '../core/diagnostics/index.js';
import { foldPath } from '../core/disk.js';
import { InputError } from '../core/errors.js';
import type { Invocable, NextStep, Plan, PlannedCommand, PlannedFile, PlannedSetting } from '../core/plan.js';

/** A plan in the making. It refuses two files at one path, and says each thing once. */
export interface Draft {
  /** `origin` is the source file's path as diagnostics print it. */
  addFile(file: PlannedFile, origin: string): void;
  addSetting(setting: PlannedSetting, origin: string): void;
  addCommand(command: PlannedCommand): void;
  addStep(step: NextStep): void;
  report(diagnostic: Diagnostic): void;
  /** The same draft, for findings that hold only on one target. */
  on(target: string): Draft;
  concerns(diagnostic: Diagnostic, target: string): boolean;
  invocables: Invocable[];
  mentions: Plan['mentions'];
  finish(): Plan;
}

const EVERY_TARGET = '*';

/** With `global`, each target has a folder of its own, so that equal paths do not clash. */
export function startDraft(global = false): Draft {
  const files = new Map<string, { file: PlannedFile; origin: string }>();
  const diagnostics = new Map<string, Diagnostic>();
  const settings = new Map<string, { setting: PlannedSetting; origin: string }>();
  const owned = new Map<string, PlannedSetting>();
  const commands = new Map<string, PlannedCommand>();
  const steps = new Map<string, NextStep>();
  const concerned = new Set<string>();
  const reporter =
    (target: string) =>
    (diagnostic: Diagnostic): void => {
      diagnostics.set(keyOf(diagnostic), diagnostic);
      concerned.add(`${target} ${keyOf(diagnostic)}`);
    };
  const draft: Draft = {
    invocables: [],
    mentions: [],
    addFile(file, origin) {
      const key = `${global ? file.target : ''}/${foldPath(file.path)}`;
      const other = files.get(key);
      if (!other) files.set(key, { file, origin });
      else if (other.file.path !== file.path || Buffer.compare(other.file.bytes, file.bytes) !== 0) {
        throw new InputError(
          other.file.target === file.target
            ? `${other.origin} and ${origin} would both be written to ${file.path}. Rename one, or leave it out with --exclude.`
            : `the targets ${other.file.target} and ${file.target} would both write ${file.path}. Choose one of them.`,
        );
      }
    },
    addSetting(setting, origin) {
      const { target, file, keys, isItem, value } = setting;
      const key = JSON.stringify([global && target, file.path, keys, isItem && value]);
      const other = settings.get(key);
      if (other && JSON.stringify(other.setting.value) !== JSON.stringify(value)) {
        throw new InputError(
          `${other.origin} and ${origin} would both set ${keys.join('.')} in ${file.path}. Rename one, or leave it out with --exclude.`,
        );
      }
      settings.set(key, other ?? { setting, origin });
      // Each plugin that wants a component owns it, so that it stays until the last of them is removed.
      owned.set(JSON.stringify([key, target, setting.source, setting.plugin?.name]), setting);
    },
    addCommand(command) {
      const { source, plugin, kind, label, text } = command;
      commands.set(JSON.stringify([source, plugin?.name, kind, label, text]), command);
    },
    addStep(step) {
      steps.set(`${step.target}:${step.text}`, step);
    },
    report: reporter(EVERY_TARGET),
    on: (target) => ({ ...draft, report: reporter(target) }),
    concerns: (diagnostic, target) => [target, EVERY_TARGET].some((id) => concerned.has(`${id} ${keyOf(diagnostic)}`)),
    finish: () => ({
      files: [...files.values()].map(({ file }) => file),
      invocables: draft.invocables,
      ...(settings.size > 0 && { settings: [...owned.values()] }),
      ...(commands.size > 0 && { commands: [...commands.values()] }),
      ...(steps.size > 0 && { steps: [...steps.values()] }),
      mentions: draft.mentions,
      diagnostics: [...diagnostics.values()],
    }),
  };
  return draft;
}

function keyOf({ path, line, column, message }: Diagnostic): string {
  return `${path}:${line}:${column}:${message}`;
}
