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
/**
 * A bracket that opens a line or a code span, with or without `questions:` before it, and leads to a key.
 * The look-ahead is bounded, or many lines of brackets would take quadratic time.
 */
const DATA = String.raw`(?<=^[ \t]*|\`)(?:["'“”]?questions["'“”]? ?[:=] ?(?=\[)|(?=[[{][\s[{]{0,1000}(?:\/\/.*\s*)?["'“”]?\w+["'“”]?:))`;
const ELEMENT = String.raw`(?<=^[ \t]*)(?=<(?<tag>questions?|AskUserQuestion|header)[ >])`;
const TAG = /<\/?(?<name>questions?|AskUserQuestion|header|options?|multi_?select)(?: [^<>]*)?>/gi;
const OPENING = new RegExp(`(?<call>${CALL})|${DATA}|${ELEMENT}`, 'gm');
const QUOTE_MARKS = /^[ \t]*>[ \t>]*/gm;

/** The calls that start in a range, and end before `limit`. Those with no question written out are not among them. */
export function findCalls(source: string, range: Range, limit = range.end): ParsedQuestions[] {
  const isQuoted = marginAt(source, range.start).includes('>') || /^[ \t]*>/.test(source.slice(range.start, range.end));
  const text = isQuoted
    ? source.slice(range.start, limit).replace(QUOTE_MARKS, (marks) => ' '.repeat(marks.length))
    : source.slice(range.start, limit);
  const found: ParsedQuestions[] = [];
  let readTo = 0;
  for (const { 0: opening, index, groups: { call, tag } = {} } of text
    .slice(0, range.end - range.start + 1)
    .matchAll(OPENING)) {
    if (index < readTo) continue;
    const from = index + opening.length;
    const group = tag ? parseElement(text.slice(from)) : parseGroup(text.slice(from));
    readTo = group ? from + group.text.length : text.length;
    const written = text.slice(index, readTo);
    const place = { start: range.start + index, end: range.start + readTo, rule: 'keys' as const };
    const dialect = findDialect(written, Boolean(call), Boolean(tag));
    const questions = group && parsePayload(group);
    // Data that does not name the tool is a question only if it has both keys, and no others.
    const isNamed = namesTool(written);
    const isQuestion = OPTIONS_KEY.test(written) && (isNamed || QUESTION_KEY.test(written));
    const isForeign =
      !isNamed && !/questions|multiSelect/.test(written) && questions?.some((each) => each.hasOtherKeys);
    if (questions && (isNamed || isQuestion || /"questions"/.test(written)) && !isForeign)
      found.push({ ...place, dialect, questions });
    else if (!group && isQuestion) found.push({ ...place, dialect, questions: [], problem: 'unclosed' });
  }
  return found;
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
