// A call, JSON or XML, wherever it stands.
import type { Range } from '../../core/edits.js';
import type { DialectName } from '../../core/question.js';
import { marginAt } from '../../markdown/nodes.js';
import type { ParsedQuestions } from '../model.js';
import { NAME, namesTool } from '../name.js';
import { OPTIONS_KEY, QUESTION_KEY } from '../syntax/keys.js';
import { type Group, parseGroup } from '../syntax/literal.js';
import { parsePayload } from '../syntax/payload.js';
import { parseElements } from '../syntax/xml.js';

const CALL = `${NAME}(?: (?=\\([[{]))?(?=\\()`;
const QUESTIONS_ARRAY = /["'“”]?questions["'“”]? ?[:=] ?(?=\[)/;
/** The look-ahead is bounded, or many lines of brackets would take quadratic time. */
const BRACKETS_BEFORE_KEY = /(?=[[{][\s[{]{0,1000}(?:\/\/.*\s*)?["'“”]?\w+["'“”]?:)/;
/** Data that opens a line or a code span. */
const DATA = String.raw`(?<=^[ \t]*|\`)(?:${QUESTIONS_ARRAY.source}|${BRACKETS_BEFORE_KEY.source})`;
const ELEMENT = String.raw`(?<=^[ \t]*)(?=<(?<tag>questions?|AskUserQuestion|header)[ >])`;
const TAG = /<\/?(?<name>questions?|AskUserQuestion|header|options?|multi_?select)(?: [^<>]*)?>/gi;
const OPENING = new RegExp(`(?<call>${CALL})|${DATA}|${ELEMENT}`, 'gm');
const QUOTE_MARKS = /^[ \t]*>[ \t>]*/gm;

/** The calls that start in a range, and end before `limit`. Those with no question written out are not among them. */
export function findCalls(source: string, range: Range, limit = range.end): ParsedQuestions[] {
  const text = blankQuoteMarks(source, range, limit);
  const openings = text.slice(0, range.end - range.start + 1).matchAll(OPENING);
  const found: ParsedQuestions[] = [];
  let readTo = 0;
  for (const { 0: opening, index, groups: { call, tag } = {} } of openings) {
    if (index < readTo) continue;
    const from = index + opening.length;
    const group = tag ? parseElement(text.slice(from)) : parseGroup(text.slice(from));
    readTo = group ? from + group.text.length : text.length;
    const written = text.slice(index, readTo);
    const input = readInput(written, group);
    if (!input) continue;
    const dialect = findDialect(written, Boolean(call), Boolean(tag));
    found.push({ start: range.start + index, end: range.start + readTo, rule: 'keys', dialect, ...input });
  }
  return found;
}

/** The text from a range's start to `limit`. In a blockquote, spaces take the place of its marks. */
function blankQuoteMarks(source: string, { start, end }: Range, limit: number): string {
  const isQuoted = marginAt(source, start).includes('>') || /^[ \t]*>/.test(source.slice(start, end));
  const text = source.slice(start, limit);
  return isQuoted ? text.replace(QUOTE_MARKS, (marks) => ' '.repeat(marks.length)) : text;
}

/** Undefined for data that is not the tool's input. `group` is undefined where the brackets never close. */
function readInput(written: string, group?: Group): Pick<ParsedQuestions, 'questions' | 'problem'> | undefined {
  const isNamed = namesTool(written);
  const hasKeys = OPTIONS_KEY.test(written) && (isNamed || QUESTION_KEY.test(written));
  if (!group) return hasKeys ? { questions: [], problem: 'unclosed' } : undefined;
  const questions = parsePayload(group);
  if (!questions) return undefined;
  if (isNamed || written.includes('"questions"')) return { questions };
  // Data that does not name the tool is a question only if it has both keys, and no others.
  const isForeign = !/questions|multiSelect/.test(written) && questions.some((each) => each.hasOtherKeys);
  return hasKeys && !isForeign ? { questions } : undefined;
}

function findDialect(written: string, isCall: boolean, isXml: boolean): DialectName {
  if (isXml) return 'xml';
  if (!isCall) return 'json';
  return /^[^(]*\(\s*[[{]/.test(written) ? 'js-call' : 'kwargs-call';
}

/** An element, with the siblings that are other keys of the same question. `<question>` nests in itself. */
function parseElement(text: string): Group | undefined {
  const seen = new Set<string>();
  let [depth, end] = [0, 0];
  for (const { 0: token, index, groups: { name = '' } = {} } of text.matchAll(TAG)) {
    if (depth === 0 && (seen.has(name) || text.slice(end, index).trim() !== '')) break;
    if (depth === 0) seen.add(name);
    if (!token.endsWith('/>')) depth += token.startsWith('</') ? -1 : 1;
    if (depth === 0) end = index + token.length;
  }
  return end > 0 ? parseElements(text.slice(0, end)) : undefined;
}
