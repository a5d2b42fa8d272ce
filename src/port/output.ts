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
  const all = <Key extends keyof PortOutput>(key: Key) =>
    outputs.flatMap<unknown>((output) => output[key] ?? []) as Required<PortOutput>[Key];
  const files = mergeFiles(all('files'), global);
  const settings = mergeSettings(all('settings'), global);
  const commands = uniqueBy(all('commands'), commandKey);
  const steps = uniqueBy(all('steps'), ({ target, text }) => `${target}:${text}`);
  const packages = all('packages');
  const leftOut = all('leftOut');
  const footprints = all('footprints');
  return {
    files,
    invocables: all('invocables'),
    ...(settings.length > 0 && { settings }),
    ...(commands.length > 0 && { commands }),
    ...(footprints.length > 0 && { footprints }),
    ...(packages.length > 0 && { packages }),
    ...(steps.length > 0 && { steps }),
    ...(leftOut.length > 0 && { leftOut }),
    mentions: uniqueBy(all('mentions'), ({ path, line, column }) => `${path}:${line}:${column}`),
    diagnostics: uniqueBy(all('diagnostics'), diagnosticKey),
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
    else if (other.path !== file.path || Buffer.compare(other.bytes, file.bytes) !== 0) throw clash(other, file);
    else if (other.target === file.target && other.plugin?.name !== file.plugin?.name) {
      const otherOwners = [...(other.otherOwners ?? []), { source: file.source, plugin: file.plugin }];
      byPath.set(key, { ...other, otherOwners });
    }
  }
  return [...byPath.values()].map(({ origin, ...file }) => file);
}

function clash(first: WithOrigin<PlannedFile>, { target, path, origin }: WithOrigin<PlannedFile>): InputError {
  if (first.target !== target) {
    return new InputError(`the targets ${first.target} and ${target} would both write ${path}. Choose one of them.`);
  }
  return new SourceFileError(
    origin,
    `${first.origin} and ${origin} would both be written to ${path}. Rename one, or leave it out with --exclude.`,
  );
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
