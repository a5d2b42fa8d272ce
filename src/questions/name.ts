import type { Range } from '../core/edits.js';
import { TOOL_NAME } from '../core/question.js';

/** What the tool's name becomes. The preamble says what it means. */
export const TERM = 'ask_user';

const SPELLINGS = /(?:mcp__[\w*-]{1,80}__)?AskUserQuestion(?:Tool|s)?|mcp_[Qq]uestion/;
// The boundaries are ASCII because CJK text touches the name. They leave out closing tags, and identifiers and file
// names such as `onAskUserQuestion` and `AskUserQuestion.md`.
const WORD_START = /(?<![A-Za-z0-9$]|<\/|[A-Za-z0-9]_{1,2})/;
const WORD_END = /(?![A-Za-z0-9]|_{1,2}[A-Za-z0-9]|\.[a-z]{1,4}\b)/;

/** The name in any of its spellings, as the source of a pattern. */
export const NAME = `${WORD_START.source}(?:${SPELLINGS.source})${WORD_END.source}`;
const NAMES = new RegExp(NAME, 'g');

export function findNames(text: string, from = 0, to = text.length): Range[] {
  const part = text.slice(from, to);
  if (!part.includes(TOOL_NAME) && !part.includes('mcp_')) return [];
  return Array.from(part.matchAll(NAMES), ({ 0: name, index }) => ({
    start: from + index,
    end: from + index + name.length,
  }));
}

export function namesTool(text: string): boolean {
  return (text.includes(TOOL_NAME) || text.includes('mcp_')) && text.search(NAMES) >= 0;
}

export function withoutNames(text: string): string {
  return text.replace(NAMES, '');
}

const NOT = /(?:\b(?:never|not|no|cannot|avoid|without|instead of|rather than)|n['’]t)[*_]* (?:(?:ever|directly) )?/;
const USING = /(?:(?:us|call|invok|ask|need|issu|trigger)\w* (?:(?:via|with|through) )?)?(?:(?:the|an?|any|another) )?/;
const FORBIDS_BEFORE = new RegExp(
  `(?:${NOT.source}${USING.source}|(?:不要|禁止|不得|不)(?:使用|调用|通过)? ?)[*_\`]*$`,
  'i',
);
/** Where the verb comes last, a particle and one short word may stand between it and the name. */
const FORBIDS_AFTER =
  /^\w+[*` ]{0,8}[^\s.。]{0,4} ?[^\s.。]{0,6}? ?(?:使わな|使用しな|呼ばな|禁止|하지 ?[않마말]|금지)/;
const REACH = 80;

/** Whether the words around the name at an offset forbid the tool. */
export function isNegated(text: string, offset: number): boolean {
  return (
    FORBIDS_BEFORE.test(text.slice(Math.max(0, offset - REACH), offset)) ||
    FORBIDS_AFTER.test(text.slice(offset, offset + REACH))
  );
}
