// What the stages of a port give, and how that becomes a plan.

import type { Diagnostic } from '../core/diagnostics/index.js';
import { foldPath } from '../core/disk.js';
import { InputError, SourceFileError } from '../core/errors.js';
import { groupBy } from '../core/order.js';
import type {
  CommandFootprint,
  Invocable,
  LeftOut,
  NextStep,
  Plan,
  PlannedCommand,
  PlannedFile,
  PlannedPackages,
  PlannedSetting,
  PlanOptions,
} from '../core/plan.js';

/** `origin` is the source that it comes from, as diagnostics print it. */
export type WithOrigin<Item> = Item & { origin: string };

export interface PortOutput {
  files?: WithOrigin<PlannedFile>[];
  settings?: WithOrigin<PlannedSetting>[];
  commands?: PlannedCommand[];
  footprints?: CommandFootprint[];
  packages?: PlannedPackages[];
  steps?: NextStep[];
  leftOut?: LeftOut[];
  invocables?: Invocable[];
  mentions?: Plan['mentions'];
  diagnostics?: readonly Diagnostic[];
}

/** Joins outputs in their order. What several give is listed once, and two different files at one path are refused. */
export function mergeOutputs(outputs: readonly PortOutput[], { global = false }: PlanOptions): Plan {
  const all = <Item>(pick: (output: PortOutput) => readonly Item[] | undefined): Item[] =>
    outputs.flatMap((output) => pick(output) ?? []);
  const files = mergeFiles(
    all(({ files }) => files),
    global,
  );
  const settings = mergeSettings(
    all(({ settings }) => settings),
    global,
  );
  const commands = uniqueBy(
    all(({ commands }) => commands),
    commandKey,
  );
  const steps = uniqueBy(
    all(({ steps }) => steps),
    ({ target, text }) => `${target}:${text}`,
  );
  const packages = all(({ packages }) => packages);
  const leftOut = all(({ leftOut }) => leftOut);
  const footprints = all((output) => output.footprints);
  return {
    files,
    invocables: all(({ invocables }) => invocables),
    ...(settings.length > 0 && { settings }),
    ...(commands.length > 0 && { commands }),
    ...(footprints.length > 0 && { footprints }),
    ...(packages.length > 0 && { packages }),
    ...(steps.length > 0 && { steps }),
    ...(leftOut.length > 0 && { leftOut }),
    mentions: uniqueBy(
      all(({ mentions }) => mentions),
      ({ path, line, column }) => `${path}:${line}:${column}`,
    ),
    diagnostics: uniqueBy(
      all(({ diagnostics }) => diagnostics),
      diagnosticKey,
    ),
  };
}

export function diagnosticKey({ path, line, column, message }: Diagnostic): string {
  return `${path}:${line}:${column}:${message}`;
}

function commandKey({ source, plugin, kind, label, text }: PlannedCommand): string {
  return JSON.stringify([source, plugin?.name, kind, label, text]);
}

/** With `global`, each target has a folder of its own, so equal paths do not clash. */
function mergeFiles(files: readonly WithOrigin<PlannedFile>[], global: boolean): PlannedFile[] {
  const byPath = new Map<string, WithOrigin<PlannedFile>>();
  for (const file of files) {
    const key = `${global ? file.target : ''}/${foldPath(file.path)}`;
    const other = byPath.get(key);
    if (!other) byPath.set(key, file);
    else if (other.path !== file.path || Buffer.compare(other.bytes, file.bytes) !== 0) {
      throw other.target === file.target
        ? new SourceFileError(
            file.origin,
            `${other.origin} and ${file.origin} would both be written to ${file.path}. Rename one, or leave it out with --exclude.`,
          )
        : new InputError(
            `the targets ${other.target} and ${file.target} would both write ${file.path}. Choose one of them.`,
          );
    } else if (other.target === file.target && other.plugin?.name !== file.plugin?.name) {
      const otherOwners = [...(other.otherOwners ?? []), { source: file.source, plugin: file.plugin }];
      byPath.set(key, { ...other, otherOwners });
    }
  }
  return [...byPath.values()].map(({ origin, ...file }) => file);
}

export function mergeSettings(settings: readonly WithOrigin<PlannedSetting>[], global: boolean): PlannedSetting[] {
  const byKey = new Map<string, WithOrigin<PlannedSetting>>();
  const byOwner = new Map<string, WithOrigin<PlannedSetting>>();
  for (const setting of settings) {
    const { target, file, keys, isItem, value, origin } = setting;
    const key = JSON.stringify([global && target, file.path, keys, isItem && value]);
    const first = byKey.get(key) ?? setting;
    if (JSON.stringify(first.value) !== JSON.stringify(value)) {
      throw new SourceFileError(
        origin,
        `${first.origin} and ${origin} would both set ${keys.join('.')} in ${file.path}. Rename one, or leave it out with --exclude.`,
      );
    }
    byKey.set(key, first);
    // Each plugin that wants an entry owns it, so that it stays until the last of them is removed.
    byOwner.set(JSON.stringify([key, target, setting.source, setting.plugin?.name]), setting);
  }
  return [...byOwner.values()].map(({ origin, ...setting }) => setting);
}

export function uniqueBy<Item>(items: readonly Item[], key: (item: Item) => string): Item[] {
  return [...groupBy(items, key).values()].map(([first]) => first as Item);
}
