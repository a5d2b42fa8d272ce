// What the words of a path, and those around it, say about it.

import { posix } from 'node:path';
import type { Range } from '../../core/edits.js';
import { isProseLanguage } from '../../markdown/fences.js';
import { topFolder } from '../../source/tree.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';

/** Folders that any project may have, so that a bare path into one may mean the user's file. */
const PROJECT_FOLDER =
  /^(?:\..*|docs?|src|lib|apps?|packages|tests?|e2e|specs?|evals|scripts|bin|tools|config|hooks|examples|dist|build|public)$/;
const WRITE_VERB =
  /creat(?:e|ing)|writ(?:e|ten|ing)|edit|modify|update|append|save|delete|remove|git add|mkdir(?: -p)?|touch|rm|tee/;
const FILLER = /to|in|into|at|as|the|an?|new|file/;
const REDIRECT = /\s>>?/;
const OPENS_PATH = /[ *`"'(]{1,4}/;
const WRITES = new RegExp(
  String.raw`(?:\b(?:${WRITE_VERB.source})(?: (?:${FILLER.source}))*:?|${REDIRECT.source})${OPENS_PATH.source}$`,
  'i',
);
const CHANGES = /^(?:edit|modify|update)/i;
const INTERPRETER = /(?:ba|z)?sh|source|python3?|node|bun|deno run|uv run|tsx|ts-node|ruby|perl|php|pwsh|powershell/;
export const STARTS_COMMAND = /(?:^|[`;&|(])[ \t]*(?:\$ )?/;
const RUNS = new RegExp(
  String.raw`(?<interpreter>\b(?:${INTERPRETER.source})(?: +-[\w-]+){0,3} +)["']?$|${STARTS_COMMAND.source}["']?$`,
);
const SHELL_LANGUAGE = /^(?:(?:ba|z)?sh|shell|console|powershell|pwsh|ps1?|bat|cmd)$/;
const SAMPLE_LANGUAGE = /^(?:json[c5]?|ya?ml|markdown|md)$/;
const CD_COMMAND = /\b(?:cd|pushd) [^\n;&|]{1,200}[\n;&|]/;
const NEGATION = /\b(?:(?:can)?not|never|avoid|instead of|rather than|wrong:|bad:)|n['’]t|❌/;
const SHOWN_AS_WRONG = new RegExp(
  `(?:${NEGATION.source})(?:\\** (?:use|using|support|rely on))?(?: the)?[ *]{0,4}$`,
  'i',
);
const SAID_TO_FAIL =
  /^\** (?:(?:would|will) (?:fail|not work)|(?:does not|doesn't|won't) (?:work|expand|resolve)|is (?:wrong|not (?:set|available|expanded|supported)))\b/i;
const AFTER_NO = /\bno `$/i;
/** The sentence may go on in the next line of a comment. */
const SAID_TO_BE_UNSET = /^[`*]*[\s#]+is(?: not|n't) (?:set|defined|available|expanded|substituted)\b/;
/** "If `x` does not work" is a test that the reader has to make, on the right path. */
const IN_CONDITION = /\b(?:if|when|unless)\b[^.,;:]*$/i;
const CD_REACH = 2000;
const WORDS_REACH = 60;

export function mayBeInProject(path: string): boolean {
  return PROJECT_FOLDER.test(topFolder(posix.normalize(path)));
}

/** Whether the reader is told to make or change the file at `offset`. */
export function isWritten(doc: MarkdownFile, offset: number): boolean {
  return WRITES.test(textBefore(doc, offset));
}

/** Whether the reader is told to change the file at `offset`, which then has to be there. */
export function isChanged(doc: MarkdownFile, offset: number): boolean {
  return CHANGES.test(WRITES.exec(textBefore(doc, offset))?.[0] ?? '');
}

/** Whether the path at `offset` is a program that a command runs. */
export function isRun(doc: MarkdownFile, offset: number): boolean {
  const match = RUNS.exec(textBefore(doc, offset));
  if (!match) return false;
  return isInShell(doc, offset) || (match.groups?.interpreter !== undefined && isInCode(doc, offset));
}

/** Whether the code span at `offset` is shown as the wrong way. Corrected, it would condemn the right one. */
export function isCounterExample(doc: MarkdownFile, offset: number): boolean {
  const span = doc.context.spanAt(offset);
  if (!span) return false;
  const before = textBefore(doc, span.start);
  const after = doc.body.slice(span.end, span.end + WORDS_REACH);
  return (SHOWN_AS_WRONG.test(before) || SAID_TO_FAIL.test(after)) && !IN_CONDITION.test(before);
}

/** Whether the text speaks of the variable in `range`, and not of the folder that it stands for. */
export function isAboutVariable(doc: MarkdownFile, { start, end }: Range): boolean {
  const before = textBefore(doc, start);
  const isDenied = AFTER_NO.test(before) || SAID_TO_BE_UNSET.test(doc.body.slice(end, end + WORDS_REACH));
  return isCounterExample(doc, start) || (isDenied && !IN_CONDITION.test(before));
}

/** Whether the line at `offset` is an HTML comment and nothing else. */
export function isInLineComment({ body, context }: MarkdownFile, offset: number): boolean {
  const { start, end } = context.lineAt(offset);
  const line = body.slice(start, end).trim();
  return line.startsWith('<!--') && line.endsWith('-->');
}

export function isInShell({ context }: MarkdownFile, offset: number): boolean {
  return SHELL_LANGUAGE.test(context.fenceAt(offset)?.language ?? '');
}

/** In a fence that shows a file, as a guide to writing plugins does. Its paths need not exist. */
export function isInSample({ context }: MarkdownFile, offset: number): boolean {
  return SAMPLE_LANGUAGE.test(context.fenceAt(offset)?.language ?? '');
}

/** In a fence that holds no prose, or in a code span that holds more than the path. */
export function isInCode({ body, context }: MarkdownFile, offset: number): boolean {
  const language = context.fenceAt(offset)?.language;
  if (language !== undefined && (language === '' || !isProseLanguage(language))) return true;
  const span = context.spanAt(offset);
  return span !== undefined && body.slice(span.start, span.end).includes(' ');
}

/** Whether a whole `cd` command comes earlier in the same fence or line. */
export function isAfterCd({ body, context }: MarkdownFile, offset: number): boolean {
  const { start } = context.fenceAt(offset) ?? context.lineAt(offset);
  return CD_COMMAND.test(body.slice(Math.max(start, offset - CD_REACH), offset));
}

function textBefore({ body, context }: MarkdownFile, offset: number): string {
  return body.slice(Math.max(context.lineAt(offset).start, offset - WORDS_REACH), offset);
}
