// The files and folders of its plugin that a script spells out.

import { posix } from 'node:path';
import { toText } from '../../core/bytes.js';
import type { SourcePlugin } from '../../source/plugins.js';
import { foldersAbove, type TreeFile } from '../../source/tree.js';
import { memoise } from '../memoise.js';

export interface NamedPath {
  path: string;
  /** The script finds it from its own place or its plugin's. Any other path may be one of the user's project. */
  isAnchored: boolean;
}

export interface NamesInScript {
  paths: NamedPath[];
  /** The plugin's file names that it has, with or without their folders. */
  names: Set<string>;
}

const COMMENT_LINE = /^[ \t]*(?:#|\/\/|\/\*|\* ).*$/gm;
/** What stands between two parts of a path in `join('a', 'b')` and in `"a" / "b"`. */
const JOINING = /["']\s{0,20}[,/]\s{0,20}["']/g;
const PATH = /[\w.+-]+(?:\/[\w.+-]+){0,20}/g;
/** `../`, `$ROOT/`, `$(dirname "$0")/` or `join(__dirname, '`. */
const ANCHOR = /(?:\.\.\/|(?:root|dir|here|parent|\$0)[\w[\]]{0,20}[})"]{0,3}(?:\/|\s{0,20}[,/]\s{0,20}["']))$/i;
const OF_THE_PROJECT = /(?:project|repo|work|target|out|home|git)\w{0,12}\W{0,24}$/i;
const REACH = 60;

export function namedPathFinder(plugin: SourcePlugin): (file: TreeFile) => NamesInScript {
  const { files, folders } = plugin;
  let known: Set<string> | undefined;
  return memoise((file: TreeFile) => {
    known ??= new Set([...files.keys(), ...folders].map((path) => posix.basename(path)));
    const code = toText(file.bytes).replace(COMMENT_LINE, '').replace(JOINING, '/');
    const starts = foldersAbove(file.path);
    const found: NamesInScript = { paths: [], names: new Set() };
    for (const { 0: written, index } of code.matchAll(PATH)) {
      const name = written.slice(written.lastIndexOf('/') + 1);
      if (!known.has(name)) continue;
      found.names.add(name);
      // A path may start with a variable, so each of its ends is tried, the longest first.
      for (const at of foldersAbove(written).map((folder) => folder.length && folder.length + 1)) {
        const paths = starts.map((start) => (start ? `${start}/` : '') + written.slice(at));
        const path = paths.findLast((each) => files.has(each) || folders.has(each));
        if (path === undefined) continue;
        const before = code.slice(Math.max(0, index + at - REACH), index + at);
        found.paths.push({ path, isAnchored: ANCHOR.test(before) && !OF_THE_PROJECT.test(before) });
        break;
      }
    }
    return found;
  });
}
