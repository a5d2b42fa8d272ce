import { existsSync } from 'node:fs';
import { contains } from '../../core/disk.js';
import { replacesV1Record } from '../migrations/manifest-v1.js';
import { countShared, resembles, sharesMost } from './file-overlap.js';
import type { OutputRecord, SourceOutputs } from './format.js';
import type { Owner } from './provenance.js';
import { isOriginId, oneContainsOther, showSource, sourceLocation } from './source-id.js';

/** The strongest evidence first. */
const PUBLISHER_KEYS = ['repository', 'marketplace', 'author'] as const;
const SCHEME_AND_USER = /^(?:git\+)?(?:\w+:\/\/)?(?:git@)?/;
const GIT_SUFFIX = /(?:\.git)?\/*$/;

/**
 * The earlier records, of one target and layout, that a source replaces. Replacing deletes files, so a doubtful record
 * stays, and a clash with its files stops the run.
 */
export function findReplaced(current: SourceOutputs, earlier: readonly OutputRecord[], root: string): OutputRecord[] {
  if (earlier.length === 0) return [];
  const ofSource = earlier.filter(({ source }) => source === current.source);
  const isWhole = !current.isPartial && !isOriginId(current.source);
  const isSameFolder = isWhole && !holdsOtherPlugins(current, ofSource, root);
  return earlier.filter((output) => {
    if (current.outputs.some((now) => isSameInstall(output, now))) return true;
    if (replacesV1Record(output, current, root)) return true;
    if (output.source === current.source) return isSameFolder;
    return isWhole && !isOriginId(output.source) && wasSameFolder(output, current, root);
  });
}

/** Whether `now` may overwrite a file of `earlier`, though it does not replace that record. */
export function sharesSource(earlier: Owner, now: Owner, root: string): boolean {
  if (earlier.source !== now.source) return oneContainsOther(root, earlier.source, now.source);
  return earlier.name === now.name || (!earlier.plugin && !isOriginId(earlier.source));
}

export function showOwner({ name, plugin, origin, source }: Owner): string {
  const from = origin ?? showSource(source);
  return plugin ? `${name} from ${from}` : from;
}

function isSameInstall(earlier: OutputRecord, now: OutputRecord): boolean {
  if (earlier.source === now.source) return earlier.name === now.name;
  if (isOriginId(earlier.source) || isOriginId(now.source) || !now.plugin) return false;
  if (!earlier.plugin || earlier.name !== now.name) return false;
  return hasSamePublisher(earlier, now) ?? isOtherVersion(earlier, now);
}

/** Undefined where the two plugins have nothing to compare. */
export function hasSamePublisher(one: Owner, other: Owner): boolean | undefined {
  for (const key of PUBLISHER_KEYS) {
    const left = one.plugin?.[key];
    const right = other.plugin?.[key];
    if (left && right) return normalisePublisher(left) === normalisePublisher(right);
  }
  return undefined;
}

/** One spelling for a repository, whether its address is for https or ssh. */
function normalisePublisher(publisher: string): string {
  return publisher.toLowerCase().replace(SCHEME_AND_USER, '').replace(GIT_SUFFIX, '').replace(':', '/');
}

function isOtherVersion(earlier: OutputRecord, now: OutputRecord): boolean {
  // Many plugins are called `tools`. Two with no file in common count as different plugins.
  if (earlier.version !== now.version) return countShared(earlier.files, now.files) > 0;
  if (now.version === undefined) return resembles(earlier.files, now.files);
  return Object.entries(earlier.files).every(([path, hash]) => now.files[path] === hash);
}

/** A download folder may be used again, for a plugin that has nothing to do with the last. */
function holdsOtherPlugins(
  { source, outputs }: SourceOutputs,
  earlier: readonly OutputRecord[],
  root: string,
): boolean {
  if (sourceLocation(root, source) !== undefined || !earlier.some(({ plugin }) => plugin)) return false;
  return !outputs.some((now) => earlier.some(({ name }) => name === now.name));
}

/** Whether a record came from this source, though their ids differ. */
function wasSameFolder(output: OutputRecord, { source, files }: SourceOutputs, root: string): boolean {
  const before = sourceLocation(root, output.source);
  const now = sourceLocation(root, source);
  if (before && before === now) return true;
  if (before === undefined || existsSync(before)) return false;
  // It is gone. It was a part of this source that was converted alone, or it was moved.
  return (now !== undefined && contains(now, before)) || sharesMost(output.files, files);
}
