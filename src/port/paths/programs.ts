// A plugin's `bin/`, which Claude Code puts on the shell's PATH. No port is on it, so a program's name becomes its path.

import { toText } from '../../core/bytes.js';
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { escapeRegExp } from '../../core/pattern.js';
import { lineStart, locator } from '../../core/position.js';
import { avoidsRanges } from '../../core/search.js';
import type { SourcePlugin } from '../../source/plugins.js';
import type { TreeFile } from '../../source/tree.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';
import { isScript } from '../files/scripts.js';
import { memoiseWeakly } from '../memoise.js';
import { type FoundPaths, pathReference } from './reference.js';
import { isInShell, STARTS_COMMAND } from './usage.js';

const PROGRAM = /^bin\/(?<name>\w[\w.+-]*)$/;
/** `bin/` is last on the PATH, so these names lead to the system's programs. */
const SYSTEM_PROGRAMS = new Set('date diff env git install link make node npm python sh sync test'.split(' '));
const WRAPPER = /(?:exec|env|sudo|time|xargs|if|then|else|do|which|command -v|!|\w+=\S*) /;
const BEFORE_PROGRAM = new RegExp(`${STARTS_COMMAND.source}(?:${WRAPPER.source}){0,4}$`);
/** What makes a name alone in a code span a command, and not a mention. */
const ASKS_TO_RUN = /(?:\b(?:run|call|execute|invoke)s? |!)`$/i;
/** Looser, since it leads only to a warning. */
const MAY_ASK_TO_RUN = /\b(?:run|call|execute|invoke)s? (?:the )?$|`$/i;
const SHELL_SHEBANG = /^#!.*\b(?:ba|z)?sh\b/;
const REACH = 100;

/** Matches the name of each of a plugin's programs, as a word of a command. */
const programPattern = memoiseWeakly((plugin: SourcePlugin): RegExp | undefined => {
  if (!plugin.manifest || !plugin.folders.has('bin')) return undefined;
  const names = [...plugin.files]
    .flatMap(([path, file]) => (isScript(file) && PROGRAM.exec(path)?.groups?.name) || [])
    .filter((name) => !SYSTEM_PROGRAMS.has(name))
    .map(escapeRegExp);
  const pattern = String.raw`(?<![\w./\\$:@-])(?:${names.join('|')})(?![\w/=(-]|[.:][^\s*])`;
  return names.length > 0 ? new RegExp(pattern, 'g') : undefined;
});

function textBefore(text: string, offset: number): string {
  const before = text.slice(Math.max(0, offset - REACH), offset);
  return before.slice(lineStart(before, before.length));
}

/** Adds each program that a command of the file starts by its name. */
export function findPrograms(doc: MarkdownFile, paths: FoundPaths): void {
  const pattern = programPattern(doc.plugin);
  if (!pattern) return;
  const isFree = avoidsRanges(paths.found);
  for (const { 0: name, index: start } of doc.body.matchAll(pattern)) {
    const range = { start, end: start + name.length };
    if (!isFree(range) || !isStarted(doc, name, start)) continue;
    paths.found.push({ ...pathReference(doc, range, 'plugin', { path: `bin/${name}` }), isCommand: true });
  }
}

function isStarted(doc: MarkdownFile, name: string, offset: number): boolean {
  const before = textBefore(doc.body, offset);
  if (!BEFORE_PROGRAM.test(before)) return false;
  const fence = doc.context.fenceAt(offset);
  if (isInShell(doc, offset) || fence?.language === '' || fence?.language === '!') return true;
  const span = doc.context.spanAt(offset);
  if (!span || doc.context.isScript(offset)) return false;
  return span.end - span.start > name.length + 2 || ASKS_TO_RUN.test(before);
}

/** The first program that a file may mean to be run, and of which it gets no path. */
export function* checkPrograms(doc: MarkdownFile, { found }: FoundPaths): Generator<Diagnostic> {
  const pattern = programPattern(doc.plugin);
  if (!pattern) return;
  const withPath = new Set(found.map(({ path }) => path));
  for (const { 0: name, index } of doc.body.matchAll(pattern)) {
    if (withPath.has(`bin/${name}`) || !MAY_ASK_TO_RUN.test(textBefore(doc.body, index))) continue;
    yield diagnose('not-on-path', doc.placeAt(index), { name });
    return;
  }
}

/** A script is copied as it is, so it still looks for the program on the PATH. */
export function* checkProgramsInScript(plugin: SourcePlugin, file: TreeFile): Generator<Diagnostic> {
  const pattern = programPattern(plugin);
  const text = pattern ? toText(file.bytes) : '';
  if (!pattern || !(file.path.endsWith('sh') || SHELL_SHEBANG.test(text))) return;
  for (const { 0: name, index } of text.matchAll(pattern)) {
    const before = textBefore(text, index);
    if (file.path === `bin/${name}` || before.includes('#') || !BEFORE_PROGRAM.test(before)) continue;
    yield diagnose('not-on-path', { path: file.shownAs, line: locator(text)(index).line }, { name });
    return;
  }
}
