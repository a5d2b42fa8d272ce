import { unwrap } from '../../text/enclosed.js';
import {
  type Document,
  dedent,
  isBeside,
  isHeading,
  isTableRow,
  type Line,
  lastIndented,
  nextFilled,
} from '../document.js';
import { readOptions, readText } from '../grammar/field-values.js';
import { readInlineOptions } from '../grammar/inline-options.js';
import { type Field, type Key, readField, readFlag } from '../grammar/keys.js';
import { startsItem } from '../grammar/list.js';
import { questionAbove, withQuestion } from '../grammar/question-above.js';
import type { Lead } from '../lead.js';
import type { Dialect, Question } from '../model.js';
import { namesTool } from '../name.js';
import { type Problem, type Reader, type Site, unreadable } from '../site.js';

interface Block {
  question: Question;
  keys: Set<Key>;
  last: Line;
  problem?: Problem;
}

const OWN_KEYS: readonly (Key | undefined)[] = ['question', 'header', 'options', 'multiple'];
const CALL_LINE =
  /^(?:(?:use|call|invoke|tool:|name:) (?:the )?)?["`]?(?:mcp_[\w*-]*?)?(?:AskUser)?Question\w{0,4}["`]?(?: tool)?(?: with)?(?::|\(\{?)?$/i;
const WRAPPER_LINE = /^(?:\*\*)?(?:questions|parameters|params|input|with)(?:\*\*)?:(?:\*\*)?$/i;
const MAX_STRAY_LINES = 4;

/** One key a line, as bullets, as YAML or as labelled paragraphs: the three differ only in what starts the line. */
export const readFields: Reader = (document, first, lead) => {
  let line: Line | undefined = first;
  while (isBeside(first, line) && isEnvelope(line) && line.index < first.index + 6) line = nextFilled(document, line);
  const isWrapped = line !== first;
  if (!isBeside(first, line) || !(isWrapped || OWN_KEYS.includes(readField(line.body)?.key))) return undefined;

  const opening = line;
  const blocks: Block[] = [];
  while (isBeside(first, line) && line.indent >= opening.indent) {
    const block = readBlock(document, line);
    if (!block) break;
    blocks.push(block);
    line = isWrapped ? nextFilled(document, block.last) : undefined;
  }
  const [block] = blocks;
  let last = blocks.at(-1)?.last;
  if (!block || !last) return undefined;
  const asked = block.keys.has('question') || isWrapped ? undefined : questionAbove(document, first, lead);
  if (!isWrapped && !asks(document, block, lead, asked !== undefined)) return undefined;

  const dialect = dialectOf(first, opening, block.question);
  const next = nextFilled(document, last);
  const isCall = dialect === 'kwargs-call';
  if (isCall && isBeside(first, next) && /^\}?\);?$/.test(next.content)) last = next;
  const isCutShort =
    last !== next && (isCall || (first.fence && isBeside(first, next) && next.indent > first.indent && isWrapped));
  const problem = blocks.find((each) => each.problem)?.problem ?? (isCutShort ? 'unknown-shape' : undefined);
  if (problem)
    return unreadable(dialect, first, isWrapped ? lastIndented(document, last, first.indent) : last, problem);
  const site: Site = { dialect, first, last, questions: blocks.map(({ question }) => question) };
  return withQuestion(site, asked);
};

function isEnvelope(line: Line): boolean {
  if (WRAPPER_LINE.test(line.body)) return true;
  return (
    line.body.length < 120 &&
    CALL_LINE.test(line.body) &&
    namesTool(line.body) &&
    (Boolean(line.fence && !line.marker) || /[({]$/.test(line.body))
  );
}

/** Whether the keys make a question. Alone, "Options:" also lists flags, and "Prompt:" what a subagent is told. */
function asks(document: Document, { question, keys, last }: Block, lead: Lead | undefined, hasText: boolean): boolean {
  if (keys.has('options')) {
    if (question.options.length > 0 && question.options.every(({ label }) => /^`?-/.test(label))) return false;
    return (
      keys.has('question') ||
      keys.has('header') ||
      (lead !== undefined && (question.options.length > 0 || lead.isDirect || hasText))
    );
  }
  // A list that follows may be the options, with no key.
  const next = nextFilled(document, last);
  const optionsMayFollow =
    next &&
    (startsItem(next)
      ? next.index === last.index + 1 || next.indent >= last.indent
      : isTableRow(next) || readInlineOptions(next.body)?.style === 'enumerated');
  if (
    !lead ||
    !question.text ||
    (optionsMayFollow && !(last.marker && next.marker === last.marker && next.indent === last.indent))
  )
    return false;
  return lead.isDirect || keys.size > 1;
}

function readBlock(document: Document, first: Line): Block | undefined {
  const block: Block = { question: { multiple: false, options: [] }, keys: new Set(), last: first };
  let stray: Line | undefined;
  let hasBareKeys = false;
  for (let line: Line | undefined = first; isBeside(first, line) && line.indent >= first.indent; ) {
    const field = readField(line.body);
    const isAfterGap = line !== first && document.lines[line.index - 1]?.content === '';
    const startsNextItem =
      line !== first && line.marker !== '' && line.indent === first.indent && (hasBareKeys || /\d/.test(line.marker));
    if (startsNextItem && first.marker) break;
    hasBareKeys ||= line !== first && !line.marker;

    if (field && OWN_KEYS.includes(field.key)) {
      if (block.keys.has(field.key) || (isAfterGap && block.keys.has('options') && field.key !== 'multiple')) break;
      const notes = stray ? dedent(document, stray.index, line.index, stray).filter(Boolean) : [];
      if (!takeField(document, line, field, block)) break;
      addNotes(block.question, notes);
      stray = undefined;
      line = nextFilled(document, block.last);
    } else if (
      line.fence &&
      /^(?:[\w-]+:(?: |$)|# )/.test(line.body) &&
      (line === first || !isAfterGap) &&
      !namesTool(line.body)
    ) {
      block.last = lastIndented(document, line, line.body.startsWith('#') ? Infinity : line.column);
      const texts = [
        line.body.replace(/^# /, ''),
        ...dedent(document, line.index + 1, block.last.index + 1, line).map((text) => `  ${text}`),
      ];
      if (!/^[\w-]+: *(?:null|~|""|''|\[\])$/.test(line.body)) addNotes(block.question, texts);
      line = nextFilled(document, block.last);
    } else {
      // Other text belongs to the question only if more of its keys follow.
      stray ??= line;
      if (
        line === first ||
        block.keys.has('options') ||
        isHeading(line) ||
        namesTool(line.body) ||
        line.index - stray.index >= MAX_STRAY_LINES
      )
        break;
      line = nextFilled(document, line);
    }
  }
  return block.keys.has('question') || block.keys.has('options') ? block : undefined;
}

function takeField(document: Document, line: Line, field: Field, block: Block): boolean {
  const { question } = block;
  const qualifier = field.qualifier && `${field.key[0]?.toUpperCase()}${field.key.slice(1)} ${field.qualifier}`;
  if (field.key === 'options') {
    const value = readOptions(document, line, field);
    if (!value) return false;
    const { last, problem, remark, ...choices } = value;
    Object.assign(question, choices);
    Object.assign(block, { last, problem });
    addNotes(question, [qualifier, remark]);
  } else if (field.key === 'multiple') {
    const [word = ''] = /^[`*"]*[\p{L}]*[`*"]*/u.exec(field.value) ?? [];
    const flag = readFlag(unwrap(word));
    question.multiple = flag ?? false;
    addNotes(question, [
      flag === undefined || !word ? line.body : field.value.slice(word.length).replace(/^[ ,#]+/, ''),
    ]);
    block.last = line;
  } else {
    const { text, remark, last } = readText(document, line, field);
    if (text && !/^(?:null|~)$/.test(text)) question[field.key === 'header' ? 'header' : 'text'] = text;
    addNotes(question, [qualifier, remark && field.key === 'header' ? `Header ${remark}` : remark.replace(/^# /, '')]);
    block.last = last;
  }
  block.keys.add(field.key);
  return true;
}

function addNotes(question: Question, notes: readonly (string | undefined)[]): void {
  const written = notes.filter((note): note is string => Boolean(note));
  if (written.length > 0) question.notes = [...(question.notes ?? []), ...written];
}

function dialectOf(first: Line, opening: Line, question: Question): Dialect {
  if (first !== opening && /[({]$/.test(first.body)) return 'kwargs-call';
  if (question.options[0]?.letter) return 'lettered';
  if (
    first.fence &&
    (first !== opening || /^[a-z]/.test(opening.body)) &&
    !(first === opening && first.marker && !/^ya?ml$/.test(first.fence.language))
  )
    return 'yaml';
  return opening.marker ? 'bullet-fields' : 'labelled-prose';
}
