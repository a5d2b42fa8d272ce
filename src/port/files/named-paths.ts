// The files and folders of its plugin that a script spells out.

import { posix } from 'node:path';
import { toText } from '../../core/bytes.js';
import { hasPath, type SourcePlugin } from '../../source/plugins.js';
import { foldersAbove, type TreeFile } from '../../source/tree.js';
import { memoise, memoiseWeakly } from '../memoise.js';

export interface NamedPath {
  path: string;
  /** The script finds it from its own place or its plugin's. Any other path may be one of the user's project. */
  isAnchored: boolean;
}

export interface NamesInScript {
  paths: NamedPath[];
  /** The plugin's file names that it has, with or without their folders. */
  names: Set<string>;
  /** The extensions that it puts after a computed name. */
  endings: Set<string>;
}

const COMMENT_LINE = /^[ \t]*(?:#|\/\/|\/\*|\* ).*$/gm;
/** What stands between two parts of a path in `join('a', 'b')` and in `"a" / "b"`. */
const JOINING = /["']\s{0,20}[,/]\s{0,20}["']/g;
const PATH = /[\w.+-]+(?:\/[\w.+-]+){0,20}/g;
/** `../`, `$ROOT/`, `$(dirname "$0")/` or `join(__dirname, '`. */
const ANCHOR = /(?:\.\.\/|(?:root|dir|here|parent|\$0)[\w[\]]{0,20}[})"]{0,3}(?:\/|\s{0,20}[,/]\s{0,20}["']))$/i;
const OF_THE_PROJECT = /(?:project|repo|work|target|out|home|git)\w{0,12}\W{0,24}$/i;
/** The end of `${name}.wav`, `$name.wav`, `%s.wav` or `name + '.wav'`. */
const COMPUTED_ENDING = /\.(?<=(?:\}|\/\$\w{1,40}|%s|\+ ?["'])\.)\w{1,8}\b/g;
const REACH = 60;

export const namedPathFinder = memoiseWeakly((plugin: SourcePlugin) => {
  let known: Set<string> | undefined;
  return memoise((file: TreeFile): NamesInScript => {
    known ??= new Set([...plugin.files.keys(), ...plugin.folders].map((path) => posix.basename(path)));
    const code = toText(file.bytes).replace(COMMENT_LINE, '').replace(JOINING, '/');
    const resolve = memoise((written: string) => resolveEnd(plugin, file, written));
    const names = new Set<string>();
    const anchored = new Map<string, boolean>();
    for (const { 0: written, index } of code.matchAll(PATH)) {
      const name = written.slice(written.lastIndexOf('/') + 1);
      if (!known.has(name)) continue;
      names.add(name);
      const found = resolve(written);
      if (found && !anchored.get(found.path)) anchored.set(found.path, isAfterAnchor(code, index + found.start));
    }
    const endings = new Set(code.match(COMPUTED_ENDING));
    return { names, endings, paths: [...anchored].map(([path, isAnchored]) => ({ path, isAnchored })) };
  });
});

/** A path may start with a variable, so each of its ends is tried, the longest first. */
function resolveEnd(
  plugin: SourcePlugin,
  from: TreeFile,
  written: string,
): { path: string; start: number } | undefined {
  for (const start of foldersAbove(written).map((folder) => folder.length && folder.length + 1)) {
    const paths = foldersAbove(from.path).map((folder) => (folder ? `${folder}/` : '') + written.slice(start));
    const path = paths.findLast((each) => hasPath(plugin, each));
    if (path !== undefined) return { path, start };
  }
  return undefined;
}

function isAfterAnchor(code: string, offset: number): boolean {
  if (!`/"'`.includes(code[offset - 1] ?? ' ')) return false;
  const before = code.slice(Math.max(0, offset - REACH), offset);
  return ANCHOR.test(before) && !OF_THE_PROJECT.test(before);
}
