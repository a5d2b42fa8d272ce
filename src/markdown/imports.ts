// `@path` in CLAUDE.md and in rules. Claude Code reads it more strictly there than in a skill.

import type { Range } from '../core/edits.js';
import { rangeAt } from '../core/search.js';
import { createContext } from './context.js';

interface Import extends Range {
  path: string;
}

const IMPORT = /(?<=^|\s|(?:^|\s)[*_]{1,3})@(?<written>(?:\\ |[^\s\\`*])+)/g;
const TRAILING_PUNCTUATION = /[.,;:!?)\]]{1,5}$/;
const BLOCK_COMMENT = /^ {0,3}<!--.*?(?:-->[ \t]*\n?|(?!.))/gms;

/** The comments that start a line, outside code. Claude Code keeps them from the model. */
export function findBlockComments(body: string): Range[] {
  const context = createContext(body);
  return [...body.matchAll(BLOCK_COMMENT)]
    .filter(({ 0: text, index }) => text.includes('-->') && !context.fenceAt(index))
    .map(({ 0: text, index }) => ({ start: index, end: index + text.length }));
}

/** Each range has the `@`. A path need not lead to a file. */
export function findImports(body: string): Import[] {
  const context = createContext(body);
  const comments = findBlockComments(body);
  return [...body.matchAll(IMPORT)].flatMap(({ index: start, groups }) => {
    const isInComment = rangeAt(comments, start) !== undefined;
    const written = groups?.written?.replace(TRAILING_PUNCTUATION, '');
    if (!written || isInComment || context.fenceAt(start) || context.spanAt(start)) return [];
    return { start, end: start + 1 + written.length, path: written.replace(/#.*/, '').replaceAll('\\ ', ' ') };
  });
}
