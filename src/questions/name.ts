import type { Range } from '../core/edits.js';
import { casedPattern, matchesIn } from '../core/pattern.js';
import { TOOL_NAME } from '../core/question.js';

const SPELLINGS = /(?:mcp__[\w*-]{1,80}__)?AskUserQuestion(?:Tool|s)?|mcp_[Qq]uestion/;

// The boundaries are ASCII because CJK text touches the name. They leave out closing tags, and identifiers and file
// names such as `onAskUserQuestion` and `AskUserQuestion.md`.
const WORD_START = /(?<![A-Za-z0-9$]|<\/|[A-Za-z0-9]_{1,2})/;
const WORD_END = /(?![A-Za-z0-9]|_{1,2}[A-Za-z0-9]|\.[a-z]{1,4}\b)/;
const OPENS_ARGUMENTS = /\(| \((?=[[{])/;

const NAME = casedPattern`${WORD_START}${SPELLINGS}${WORD_END}`;
const NAMES = new RegExp(NAME, 'g');
const CALL = casedPattern`${NAME}${OPENS_ARGUMENTS}`;

export function namesTool(text: string): boolean {
  return (text.includes(TOOL_NAME) || text.includes('mcp_')) && NAME.test(text);
}

export function findNames(text: string): RegExpExecArray[] {
  return namesTool(text) ? [...matchesIn(text, NAMES)] : [];
}

export function withoutNames(text: string): string {
  return namesTool(text) ? text.replace(NAMES, '') : text;
}

/** The first name that is called, up to and with its opening parenthesis. */
export function findCall(text: string): Range | undefined {
  const call = namesTool(text) ? CALL.exec(text) : null;
  return call ? { start: call.index, end: call.index + call[0].length } : undefined;
}

const CALL_HERE = new RegExp(CALL, 'y');

/** Whether the name at an offset is called, in code or by a tag such as `<invoke name="…">`. */
export function isCallAt(text: string, offset: number): boolean {
  CALL_HERE.lastIndex = offset;
  return CALL_HERE.test(text) || text.endsWith('name="', offset);
}

const NAME_HERE = new RegExp(NAME, 'y');

/** The name that starts at an offset, as it is spelled there. */
export function nameAt(text: string, offset: number): string {
  NAME_HERE.lastIndex = offset;
  return NAME_HERE.exec(text)?.[0] ?? '';
}
