import { findEnclosed, maskEnclosed, unwrap } from '../../text/enclosed.js';
import { type Document, isHeading, isTableRow, type Line, nextFilled, wrappedBelow } from '../document.js';
import { isStockAnswer, toChoices } from '../grammar/choices.js';
import { type InlineOptions, readInlineOptions } from '../grammar/inline-options.js';
import { readField, saysMultiple } from '../grammar/keys.js';
import { startsItem } from '../grammar/list.js';
import { findQuotedQuestion, questionAbove, withQuestion } from '../grammar/question-above.js';
import type { Lead } from '../lead.js';
import type { Question } from '../model.js';
import { findNames, namesTool } from '../name.js';
import type { Reader, Site } from '../site.js';
import { isCodeLine } from '../usage.js';
import { cellsOf } from './table.js';

/** A question in a part of a sentence. */
interface Clause {
  question: Question;
  start: number;
  end: number;
}

const MAX_LENGTH = 3000;
const OPTIONS_CUE =
  /(?:\b(?:options|choices)|選択肢|选项|옵션|선택지)[*`]*(?: are)?(?: ?[:：=][*`]* ?| [—-] | (?=["“`(（]|[\w-]+ ?\/))|\b(?:choose|pick|select)(?: (?:between|from))?:? (?=["“`(*])|\b(?:choose between|offering|offer):? /gi;
const SERIES_MARK = /\bQ(?:uestion )?\d\b/g;
const CHOOSING =
  /\b(?:confirm\w*|whether|choose|pick|select|decide|approv\w+|which)\b|確認|選択|确认|选择|是否|여부|선택/i;

/** A question and its options inside one sentence, list item or table cell. */
export const readOneLine: Reader = (document, first, lead) => {
  if (!lead || first.body === '' || first.body.length > MAX_LENGTH || isCodeLine(first) || isHeading(first))
    return undefined;
  const isMention = first === lead.line;
  if (
    !isMention &&
    (namesTool(first.body) ||
      isTableRow(first) ||
      !(lead.isDirect || lead.isSeries || /^\W*A\) /.test(first.body) || first.index <= lead.from + 1))
  )
    return undefined;
  const { text, last } = joinWrapped(document, first);
  if (isTableRow(first)) return readCell(first, lead);

  const listed = isMention ? undefined : readInlineOptions(text);
  const asked =
    listed && listed.length >= text.length - 1 && !findQuotedQuestion(text)
      ? questionAbove(document, first, lead)
      : undefined;
  if (
    listed &&
    listed.length >= text.length - 1 &&
    !first.marker &&
    (listed.style === 'enumerated' || (listed.style !== 'commas' && (asked || listed.style === 'delimited')))
  ) {
    const questions = [{ multiple: false, ...toChoices(listed.candidates, () => [text]) }];
    return withQuestion(
      { dialect: listed.candidates[0]?.letter ? 'lettered' : 'one-line', first, last, questions },
      asked,
    );
  }

  const clauses = readSeries(text) ?? [readClause(text, isMention)].filter((clause) => clause !== undefined);
  const [clause] = clauses;
  if (!clause) return isMention ? readOpenQuestion(document, first, last, text) : undefined;
  const site: Site = { dialect: 'one-line', first, last, questions: clauses.map(({ question }) => question) };
  const before = text.slice(0, clause.start);
  const isInParentheses = maskEnclosed(text)[clause.start] === '_';
  const endsText = clauses.length === 1 && /^[.。]?$/.test(text.slice(clause.end)) && clause.start < first.body.length;
  // Whatever else the sentence says may be a condition, so such a sentence stays whole.
  if (!endsText || isInParentheses || (isMention && !namesTool(before))) return { ...site, stays: true };
  return clause.start > 0 ? { ...site, start: first.bodyStart + clause.start } : site;
};

function joinWrapped(document: Document, first: Line): { text: string; last: Line } {
  let [text, last] = [first.body, first];
  for (
    let next = wrappedBelow(document, first);
    next && !startsItem(next) && !readField(next.body);
    next = wrappedBelow(document, next)
  ) {
    if (text.length + next.body.length > MAX_LENGTH || namesTool(next.body) || /^(?:If|When|On)\b/.test(next.body))
      break;
    [text, last] = [`${text} ${next.body}`, next];
  }
  return { text, last };
}

function readCell(row: Line, lead: Lead): Site | undefined {
  const cells = cellsOf(row);
  const cell = cells.find(namesTool);
  const clause = cell && lead.line === row ? readClause(cell, true) : undefined;
  if (!clause) return undefined;
  // The menu follows the whole table, so it has to say which row it is for.
  const header = clause.question.header ?? (cell === cells[0] ? undefined : cells[0]);
  return {
    dialect: 'one-line',
    first: row,
    last: row,
    stays: true,
    questions: [{ ...clause.question, ...(header && { header }) }],
  };
}

/** `Q1 (Size): "…" — small, large; Q2 …` */
function readSeries(text: string): Clause[] | undefined {
  const marks = [...text.matchAll(SERIES_MARK)];
  if (marks.length < 2) return undefined;
  const clauses = marks.map(({ index }, at) => {
    const part = text.slice(index, marks[at + 1]?.index).replace(/[;,. ]+$/, '');
    const [head, title] = /^(Q[^"“—:]{1,40}?)(?: —|:) /.exec(part) ?? [];
    const options = head && !findQuotedQuestion(part) ? readInlineOptions(part.slice(head.length)) : undefined;
    const question = options
      ? { text: title, multiple: saysMultiple(part), ...toChoices(options.candidates, () => [part]) }
      : readClause(part, false)?.question;
    return question && { question, start: index, end: index + part.length };
  });
  return clauses.every((clause) => clause !== undefined) ? clauses : undefined;
}

function readClause(text: string, isMention: boolean): Clause | undefined {
  const quoted = findQuotedQuestion(text);
  const name = isMention ? findNames(text).at(-1) : undefined;
  if (!quoted && !name) return undefined;
  const nameEnd = name ? name.index + name[0].length : 0;
  const found =
    optionsAfterCue(text, quoted?.end ?? Math.max(0, text.lastIndexOf('. ', nameEnd))) ??
    (quoted ? optionsAfterQuestion(text, quoted.end) : optionsAfterName(text, nameEnd));
  if (!found) return undefined;

  const header = /\bheader[:=]? ?["“]([^"”]+)["”]/i.exec(text);
  const gap = text.slice(quoted?.end ?? found.start, found.start);
  const question: Question = {
    ...(quoted && { text: quoted.text }),
    ...(header && { header: header[1] }),
    multiple: saysMultiple(text),
    ...toChoices(found.candidates, () => [text.slice(found.start, found.end)]),
  };
  const start = Math.min(quoted?.start ?? found.start, header?.index ?? Infinity);
  const hasOwnWords =
    /\p{L}/u.test(gap.replace(/\b(?:with|the|and)\b/gi, '')) ||
    /\p{L}/u.test(
      header && quoted ? text.slice(header.index + header[0].length, quoted.start).replace(/question/i, '') : '',
    );
  // An end past the text keeps the sentence: there are words between the parts that a menu has no place for.
  return { question, start, end: hasOwnWords ? 0 : found.end };
}

type Found = Pick<InlineOptions, 'candidates' | 'style'> & { start: number; end: number };

/** Reads the options at an offset: those in the parentheses that open there, or up to the ones that close. */
function optionsAt(text: string, at: number, start: number): Found | undefined {
  const rest = text.slice(at);
  const [enclosed] = /^[(（[]/.test(rest) && !/^[([]\w[)\]]/.test(rest) ? findEnclosed(rest) : [];
  const inside = enclosed?.start === 0 ? rest.slice(1, enclosed.end - 1) : undefined;
  const around = findEnclosed(text).find(
    (range) => range.start < at && at < range.end && /[(（]/.test(text[range.start] ?? ''),
  );
  const options = readInlineOptions(inside ?? text.slice(at, around && around.end - 1));
  if (!options || (inside !== undefined && options.length < inside.length)) return undefined;
  return { ...options, start, end: at + (inside === undefined ? options.length : inside.length + 2) };
}

function optionsAfterCue(text: string, from: number): Found | undefined {
  const found = [...text.slice(from).matchAll(OPTIONS_CUE)].flatMap(({ 0: cue, index }) => {
    const at = from + index + cue.length;
    return optionsAt(text, at, /^(?:options|選|选|옵)/i.test(cue) ? from + index : at) ?? [];
  });
  // Two lists in one sentence describe a dialog; they are not one question.
  return found.length === 1 ? found[0] : undefined;
}

function optionsAfterQuestion(text: string, questionEnd: number): Found | undefined {
  const gap = /^ ?(?:[-–—:→]+ |with )?/.exec(text.slice(questionEnd))?.[0] ?? '';
  const found = optionsAt(text, questionEnd + gap.length, questionEnd);
  const isBare = found?.style === 'commas' && !/[-–—:]/.test(gap);
  return isBare && !found.candidates.some(isStockAnswer) ? undefined : found;
}

/** With no question and no cue, a list in the sentence may as well name topics. */
function optionsAfterName(text: string, nameEnd: number): Found | undefined {
  const sentence =
    /^.*?(?:[.。](?= |$)|$)/.exec(
      maskEnclosed(text.slice(nameEnd).replace(/^[`*]+/, (marks) => ' '.repeat(marks.length))),
    )?.[0] ?? '';
  for (const { 0: opening, index } of sentence.matchAll(/[(（]|[:：] ?| [—→] | with /g)) {
    const at = nameEnd + index + (/[(（]/.test(opening) ? 0 : opening.length);
    const found = optionsAt(text, at, at);
    if (!found || found.candidates.some(({ label }) => /[?？]|multi.?select|^(?:header|max)\b/i.test(label))) continue;
    const isDirect = sentence.slice(0, index).replace(/ tool/, '').trim() === '';
    const isChoosing = CHOOSING.test(text.slice(Math.max(0, nameEnd - 60), at));
    const hasAnswers = found.candidates.some((each) => each.recommended || isStockAnswer(each));
    const offersOr = / or /.test(text.slice(found.start, found.end));
    const isMarked =
      found.style === 'enumerated'
        ? found.candidates[0]?.letter
        : found.candidates.every(({ delimiter }) => delimiter === 'quotes');
    if (
      found.style === 'commas'
        ? offersOr && (hasAnswers || (isDirect && /:/.test(opening)))
        : hasAnswers || isDirect || isChoosing || isMarked
    )
      return found;
  }
  return undefined;
}

/** `Use AskUserQuestion: "What name?"`, where nothing follows that could be its options. */
function readOpenQuestion(document: Document, first: Line, last: Line, text: string): Site | undefined {
  const quoted = findQuotedQuestion(text);
  const next = nextFilled(document, last);
  const goesOn =
    next &&
    next.indent >= first.indent &&
    (readField(next.body) ||
      next.depth > first.depth ||
      /^[|(["“]/.test(next.content) ||
      (startsItem(next) &&
        !(first.marker && next.indent === first.indent && /\d/.test(first.marker) === /\d/.test(next.marker))));
  if (!quoted || goesOn || first.fence || quoted.start >= first.body.length || !/^\.?$/.test(text.slice(quoted.end)))
    return undefined;
  if (!namesTool(text.slice(0, quoted.start)) || !/[:：][* ]*$/.test(text.slice(0, quoted.start))) return undefined;
  const questions = [{ text: unwrap(quoted.text), multiple: false, options: [] }];
  return { dialect: 'one-line', first, last, start: first.bodyStart + quoted.start, questions };
}
