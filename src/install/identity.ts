import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { contains } from '../core/disk.js';
import { targets } from '../targets/index.js';
import type { Output } from './manifest.js';
import type { Owner } from './provenance.js';
import { isFetched, locationOf, nameOf, overlap, showSource } from './source-id.js';

/** What one source gives now, for one target. */
export interface Giving {
  source: string;
  /** One for each plugin in it, and one for what belongs to none. */
  outputs: Output[];
  /** Only some of its plugins were chosen, so that the others are not dropped. */
  isPartial: boolean;
}

type Files = Output['files'];

/** The strongest evidence first. */
const MAKER_KEYS = ['repository', 'marketplace', 'author'] as const;
const SPELLING_OF_URL = /^(?:git\+)?(?:\w+:\/\/)?(?:git@)?|(?:\.git)?\/*$/g;
/** `.codex/skills/` in a project, and `skills/` in a user folder. */
const RUNTIME_FOLDERS = /^(?:\.[^/]+\/)?[^/]+\//;
const COMMAND_FILE = /(?<=^|\/)(?:commands|workflows)\/(?<name>[^/]+)\.md$/;
const NOT_IN_A_NAME = /[^a-z0-9]+/g;

/**
 * The earlier outputs, of one target and layout, that a source replaces. To replace is to prune, so a doubtful one
 * is not among them: it stays, and a clash with its files stops the run.
 */
export function replacedBy(giving: Giving, earlier: readonly Output[], root: string): Output[] {
  if (earlier.length === 0) return [];
  const files: Files = Object.assign({}, ...giving.outputs.map((output) => output.files));
  const ofSource = earlier.filter(({ source }) => source === giving.source);
  const isWhole = !giving.isPartial && !isFetched(giving.source);
  const isSameFolder = isWhole && !holdsOtherPlugins(giving, ofSource, root);
  return earlier.filter((output) => {
    if (giving.outputs.some((now) => isSameInstall(output, now))) return true;
    if (output.source === giving.source) return isSameFolder;
    return isWhole && !isFetched(output.source) && wasSameFolder(output, giving.source, files, root);
  });
}

/** Whether one may write over a file of the other, which it does not replace whole. */
export function sharesSource(earlier: Owner, now: Owner, root: string): boolean {
  if (earlier.source !== now.source) return overlap(root, earlier.source, now.source);
  return earlier.name === now.name || (!earlier.plugin && !isFetched(earlier.source));
}

export function showOwner({ name, plugin, origin, source }: Owner): string {
  const from = origin ?? showSource(source);
  return plugin ? `${name} from ${from}` : from;
}

/** Whether each file of a migrated output is among `given`, or is named after the plugin as a port names it. */
function bearsName({ files }: Output, pluginName: string, given: Files): boolean {
  const words = (text: string): string => `${text.toLowerCase().replace(NOT_IN_A_NAME, '-')}-`;
  const paths = tellingPaths(files);
  const named = paths.filter((path) => words(path.replace(RUNTIME_FOLDERS, '')).startsWith(words(pluginName)));
  return named.length > 0 && paths.every((path) => isStillGiven(path, given) || named.includes(path));
}

function isSameInstall(earlier: Output, now: Output): boolean {
  if (earlier.source === now.source) return earlier.name === now.name;
  if (isFetched(earlier.source) || isFetched(now.source) || !now.plugin) return false;
  if (earlier.migrated) return sharedCount(earlier.files, now.files) > 0 && bearsName(earlier, now.name, now.files);
  if (!earlier.plugin || earlier.name !== now.name) return false;
  return hasSameMaker(earlier, now) ?? isOtherVersion(earlier, now);
}

/** Undefined where the two plugins have nothing to compare. */
export function hasSameMaker(one: Owner, other: Owner): boolean | undefined {
  const key = MAKER_KEYS.find((each) => one.plugin?.[each] && other.plugin?.[each]);
  const [left, right] = [one, other].map(
    ({ plugin }) => key && plugin?.[key]?.toLowerCase().replace(SPELLING_OF_URL, '').replace(':', '/'),
  );
  return key && left === right;
}

function isOtherVersion(earlier: Output, now: Output): boolean {
  // Many plugins are called `tools`. Two that have no file in common are not shown to be one.
  if (earlier.version !== now.version) return sharedCount(earlier.files, now.files) > 0;
  if (now.version === undefined) return resembles(earlier.files, now.files);
  return Object.entries(earlier.files).every(([path, hash]) => now.files[path] === hash);
}

/** A download folder may be used again, for a plugin that has nothing to do with the last. */
function holdsOtherPlugins({ source, outputs }: Giving, earlier: readonly Output[], root: string): boolean {
  if (locationOf(root, source) !== undefined || !earlier.some(({ plugin }) => plugin)) return false;
  return !outputs.some((now) => earlier.some(({ name }) => name === now.name));
}

/** Whether an output with another id came from the source `id` all the same. */
function wasSameFolder(output: Output, id: string, files: Files, root: string): boolean {
  const before = locationOf(root, output.source);
  const now = locationOf(root, id);
  if (before && before === now) return true;
  if (output.migrated && (!before || !now)) {
    const hasSameName = basename(before ?? output.name) === basename(now ?? nameOf(id));
    if (hasSameName && resembles(output.files, files)) return true;
  }
  if (before === undefined || existsSync(before)) return false;
  // It is gone. It was a part of this source that was converted alone, or it was moved.
  return (now !== undefined && contains(now, before)) || givesMost(output.files, files);
}

/** Two sources of one name often share a file, such as `commit.md`. It takes more to be one source. */
function resembles(earlier: Files, now: Files): boolean {
  const shared = sharedCount(earlier, now);
  return givesMost(earlier, now) || (shared > 0 && shared === tellingPaths(now).length);
}

function givesMost(earlier: Files, now: Files): boolean {
  return sharedCount(earlier, now) * 2 > tellingPaths(earlier).length;
}

function sharedCount(earlier: Files, now: Files): number {
  return tellingPaths(earlier).filter((path) => isStillGiven(path, now)).length;
}

/** What was written as a command or a workflow may be a skill by now. */
function isStillGiven(path: string, now: Files): boolean {
  return Object.hasOwn(now, path) || Object.hasOwn(now, path.replace(COMMAND_FILE, 'skills/$<name>/SKILL.md'));
}

function tellingPaths(files: Files): string[] {
  return Object.keys(files).filter((path) => !isAskTool(path));
}

/** The question tool is askconv's own. It is the same for every source, and each of them needs it. */
export function isAskTool(path: string): boolean {
  return targets.some(
    ({ askTool, projectFolder }) => askTool && (path === askTool.path || path === `${projectFolder}/${askTool.path}`),
  );
}
