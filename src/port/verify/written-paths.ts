// All that a text spells like a path. Most of it leads nowhere, and is dropped later.

import { LETTER } from '../../core/letters.js';
import type { Context } from '../../markdown/context.js';
import { findLinks } from '../../markdown/links.js';
import { withForwardSlashes } from '../paths/reference.js';
import type { Spelling } from './ported-text.js';

export interface WrittenPath extends Spelling {
  /** What stands for a folder at its start, such as `${ROOT}`, `{baseDir}` or `~`. */
  variable?: string;
  /** The rest, with `/`, and a link's escapes read. */
  path: string;
  isLink?: boolean;
}

const IN_NAME = `${LETTER}\\u0300-\\u036f\\w.+-`;
const IN_PATH = `/\\\\${IN_NAME}`;
const VARIABLE = /\$\{[^\s{}]{1,60}(?:\{\w+\}[^\s{}]{0,60})?\}|\$(?:[Ee]nv:)?\w+|%\w+%|\{\w+\}|<[\w-]+>|~/;
const START = String.raw`(?<variable>${VARIABLE.source})"?(?=[/\\])|(?<![$${IN_PATH}]|\$[Ee]nv:)`;
/** To look for a last name and then back is much faster than to try each word as the start of a path. */
const LAST_NAME = new RegExp(String.raw`[/\\@][${IN_NAME}]{1,200}(?![${IN_NAME}]|[/\\][${IN_NAME}])`, 'g');
const PATH_BEFORE = new RegExp(`(?<=(?:${START})(?<path>[${IN_PATH}]{1,300}))`, 'y');

const FULL_STOP = /(?<![./])\.+$/;

/** Gives every link, and each other path whose last name `isWanted`. */
export function findWrittenPaths(
  text: string,
  context: Context,
  isWanted = (_name: string): boolean => true,
): WrittenPath[] {
  const links = findLinks(text, context);
  const paths: WrittenPath[] = links.map(({ start, end, path }) => ({
    start,
    text: text.slice(start, end),
    path,
    isLink: true,
  }));
  let next = 0;
  for (const match of text.matchAll(LAST_NAME)) {
    if (!isWanted(match[0].slice(1).replace(FULL_STOP, ''))) continue;
    const end = match.index + match[0].length;
    PATH_BEFORE.lastIndex = end;
    const { variable, path: written } = PATH_BEFORE.exec(text)?.groups ?? {};
    if (written === undefined) continue;
    while ((links[next]?.end ?? end) < match.index) next++;
    if ((links[next]?.start ?? end) < end) continue;
    const start = variable ? text.lastIndexOf(variable, end - written.length) : end - written.length;
    const path = written.replace(FULL_STOP, '');
    const spelling = text.slice(start, end - written.length + path.length);
    paths.push({ start, text: spelling, variable, path: withForwardSlashes(path) });
  }
  return paths;
}
