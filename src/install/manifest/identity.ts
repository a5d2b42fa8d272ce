import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { contains } from '../../core/disk.js';
import { targets } from '../../targets/index.js';
import type { OutputRecord } from './format.js';
import type { Owner } from './provenance.js';
import { isOriginId, oneContainsOther, showSource, sourceLocation, sourceName } from './source-id.js';

/** What one source gives now, for one target. */
export interface SourceOutputs {
  source: string;
  /** One for each plugin in it, and one for what belongs to none. */
  outputs: OutputRecord[];
  /** Only some of its plugins were chosen, so that the others are not dropped. */
  isPartial: boolean;
}

type FileHashes = OutputRecord['files'];

/** The strongest evidence first. */
const PUBLISHER_KEYS = ['repository', 'marketplace', 'author'] as const;
const URL_DECORATION = /^(?:git\+)?(?:\w+:\/\/)?(?:git@)?|(?:\.git)?\/*$/g;
/** `.codex/skills/` in a project, and `skills/` in a user folder. */
const RUNTIME_FOLDERS = /^(?:\.[^/]+\/)?[^/]+\//;
const COMMAND_FILE = /(?<=^|\/)(?:commands|workflows)\/(?<name>[^/]+)\.md$/;
const NOT_IN_A_NAME = /[^a-z0-9]+/g;

/**
 * The earlier outputs, of one target and layout, that a source replaces. To replace is to prune, so a doubtful one
 * is not among them: it stays, and a clash with its files stops the run.
 */
export function findReplaced(current: SourceOutputs, earlier: readonly OutputRecord[], root: string): OutputRecord[] {
  if (earlier.length === 0) return [];
  const files: FileHashes = Object.assign({}, ...current.outputs.map((output) => output.files));
  const ofSource = earlier.filter(({ source }) => source === current.source);
  const isWhole = !current.isPartial && !isOriginId(current.source);
  const isSameFolder = isWhole && !holdsOtherPlugins(current, ofSource, root);
  return earlier.filter((output) => {
    if (current.outputs.some((now) => isSameInstall(output, now))) return true;
    if (output.source === current.source) return isSameFolder;
    return isWhole && !isOriginId(output.source) && wasSameFolder(output, current.source, files, root);
  });
}

/** Whether one may write over a file of the other, which it does not replace whole. */
export function sharesSource(earlier: Owner, now: Owner, root: string): boolean {
  if (earlier.source !== now.source) return oneContainsOther(root, earlier.source, now.source);
  return earlier.name === now.name || (!earlier.plugin && !isOriginId(earlier.source));
}

export function showOwner({ name, plugin, origin, source }: Owner): string {
  const from = origin ?? showSource(source);
  return plugin ? `${name} from ${from}` : from;
}

/** Whether each file of a migrated output is among `given`, or is named after the plugin as a port names it. */
function bearsName({ files }: OutputRecord, pluginName: string, given: FileHashes): boolean {
  const words = (text: string): string => `${text.toLowerCase().replace(NOT_IN_A_NAME, '-')}-`;
  const paths = tellingPaths(files);
  const named = paths.filter((path) => words(path.replace(RUNTIME_FOLDERS, '')).startsWith(words(pluginName)));
  return named.length > 0 && paths.every((path) => isStillGiven(path, given) || named.includes(path));
}

function isSameInstall(earlier: OutputRecord, now: OutputRecord): boolean {
  if (earlier.source === now.source) return earlier.name === now.name;
  if (isOriginId(earlier.source) || isOriginId(now.source) || !now.plugin) return false;
  if (earlier.migrated) return sharedCount(earlier.files, now.files) > 0 && bearsName(earlier, now.name, now.files);
  if (!earlier.plugin || earlier.name !== now.name) return false;
  return hasSamePublisher(earlier, now) ?? isOtherVersion(earlier, now);
}

/** Undefined where the two plugins have nothing to compare. */
export function hasSamePublisher(one: Owner, other: Owner): boolean | undefined {
  const key = PUBLISHER_KEYS.find((each) => one.plugin?.[each] && other.plugin?.[each]);
  const [left, right] = [one, other].map(
    ({ plugin }) => key && plugin?.[key]?.toLowerCase().replace(URL_DECORATION, '').replace(':', '/'),
  );
  return key && left === right;
}

function isOtherVersion(earlier: OutputRecord, now: OutputRecord): boolean {
  // Many plugins are called `tools`. Two that have no file in common are not shown to be one.
  if (earlier.version !== now.version) return sharedCount(earlier.files, now.files) > 0;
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

/** Whether an output with another id came from the source `id` all the same. */
function wasSameFolder(output: OutputRecord, id: string, files: FileHashes, root: string): boolean {
  const before = sourceLocation(root, output.source);
  const now = sourceLocation(root, id);
  if (before && before === now) return true;
  if (output.migrated && (!before || !now)) {
    const hasSameName = basename(before ?? output.name) === basename(now ?? sourceName(id));
    if (hasSameName && resembles(output.files, files)) return true;
  }
  if (before === undefined || existsSync(before)) return false;
  // It is gone. It was a part of this source that was converted alone, or it was moved.
  return (now !== undefined && contains(now, before)) || givesMost(output.files, files);
}

/** Two sources of one name often share a file, such as `commit.md`. It takes more to be one source. */
function resembles(earlier: FileHashes, now: FileHashes): boolean {
  const shared = sharedCount(earlier, now);
  return givesMost(earlier, now) || (shared > 0 && shared === tellingPaths(now).length);
}

function givesMost(earlier: FileHashes, now: FileHashes): boolean {
  return sharedCount(earlier, now) * 2 > tellingPaths(earlier).length;
}

function sharedCount(earlier: FileHashes, now: FileHashes): number {
  return tellingPaths(earlier).filter((path) => isStillGiven(path, now)).length;
}

/** What was written as a command or a workflow may be a skill by now. */
function isStillGiven(path: string, now: FileHashes): boolean {
  return Object.hasOwn(now, path) || Object.hasOwn(now, path.replace(COMMAND_FILE, 'skills/$<name>/SKILL.md'));
}

function tellingPaths(files: FileHashes): string[] {
  return Object.keys(files).filter((path) => !isAskTool(path));
}

/** The question tool is askconv's own. It is the same for every source, and each of them needs it. */
export function isAskTool(path: string): boolean {
  return targets.some(
    ({ askTool, projectFolder }) => askTool && (path === askTool.path || path === `${projectFolder}/${askTool.path}`),
  );
}
