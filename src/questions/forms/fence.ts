// A fence is replaced if its questions are all that it holds. Otherwise it stays whole.
import type { Range } from '../../core/edits.js';
import { countMatches } from '../../core/pattern.js';
import { lineStart } from '../../core/position.js';
import type { DialectName } from '../../core/question.js';
import { type Fence, fenceContent, isProseLanguage } from '../../markdown/fences.js';
import type { DraftQuestion, MentionScope, ParsedQuestions } from '../model.js';
import { namesTool, withoutNames } from '../name.js';
import { isSampleCaption, showsDocument } from '../samples.js';
import { announcesOptions, isIntroduced } from '../scope.js';
import { EXPLICIT_ITEM } from '../sections.js';
import { OPTIONS_KEY, QUESTION_KEY } from '../syntax/keys.js';
import { parseArray } from '../syntax/literal.js';
import { parseChoices } from '../syntax/payload.js';
import { findCalls } from './call.js';
import { OTHER_KEY } from './keys.js';

/** What is left of a line that only spells the call, once the name is taken out of it. */
const SCAFFOLDING =
  /^(?:[\s\-#>*`"'()[\]{}<>:;,/]|\b(?:await|use|call|invoke|with|tool|name|questions|param(?:eter)?s|input|arg(?:ument)?s)\b)*$/i;
const COMMENT = /^(?:#|\/\/) ?(?<comment>.*)/;
const QUESTION_NUMBER = /^(?:- )?Q(?:uestion )?\d+:$/;
/** A call in a comment or in a string is not made by this code. */
const OPENS_COMMENT = /(?:^|\s)(?:#|\/\/|\*) /;
const STRING_MARKS = /(?<!\\)`|"""/g;

/** Fences in which only calls are read. */
const PROGRAMS = new Set(['bash', 'sh', 'shell', 'json', 'jsonc', 'mermaid', 'dot', 'toml']);
const SIGNS_OF_QUESTION = [OPTIONS_KEY, QUESTION_KEY, EXPLICIT_ITEM];
const HAS_ITEM_OR_KEY = /^[\s>]*(?:[-*+•]|\w[.)]) |^[\s*>-]*[^\s:]+[:：]/m;
/** Some authors write YAML between a call's brackets. */
const HAS_YAML_VALUE = /^\s*(?:\w+: *[|>]|options:\s*- .*)$/m;

/** `findInMarkdown` gives the questions of the content, read as markdown or YAML. */
export function fenceQuestions(
  block: Range,
  fence: Fence,
  scope: MentionScope,
  source: string,
  isMarked: boolean,
  findInMarkdown: (content: Range) => ParsedQuestions[],
): ParsedQuestions | undefined {
  const content = fenceContent(source, fence);
  const text = source.slice(content.start, content.end);
  // A YAML value may hold headings and fences.
  if (showsDocument(fence.language, text.replace(/: *\|\n[\s\S]*/, ''))) return undefined;
  const isAnnounced = announcesOptions(scope);
  const array = isAnnounced ? parseArray(text.trim()) : undefined;
  const options = array ? parseChoices(array).options : [];
  if (options.length > 0) return { ...block, dialect: 'json', rule: 'keys', questions: [{ options, notes: [] }] };

  const calls = findCalls(source, content);
  const isProgram = PROGRAMS.has(fence.language) || (calls.length > 0 && !HAS_YAML_VALUE.test(text));
  const mayHoldQuestion = isMarked || isAnnounced || SIGNS_OF_QUESTION.some((sign) => sign.test(text));
  const found = !isProgram && mayHoldQuestion && HAS_ITEM_OR_KEY.test(text) ? findInMarkdown(content) : calls;
  return combine(block, fence, found, scope, source);
}

/** What was found inside a fence, as one result for the fence. */
function combine(
  block: Range,
  fence: Fence,
  found: readonly ParsedQuestions[],
  scope: MentionScope,
  source: string,
): ParsedQuestions | undefined {
  const [first] = found;
  const content = fenceContent(source, fence);
  const gaps = gapsAround(found, content, source);
  if (!first || gaps.some(endsInSampleCaption)) return undefined;

  const whole = { ...block, rule: first.rule, dialect: fencedDialect(first) };
  const problem = found.find((each) => each.problem)?.problem;
  if (problem) return { ...whole, questions: [], problem };
  if (!fence.closed) return undefined;

  const isNamed = namesTool(source.slice(content.start, content.end));
  const isAsked = isNamed || isIntroduced(scope);
  const questions = withNotes(found, gaps, isAsked && hasText(first));
  if (questions) return { ...whole, questions };
  if (!isAsked) return undefined;

  // The fence holds more than its questions, so it stays.
  const isMessage = !isNamed && isProseLanguage(fence.language);
  if (isMessage && endsMessage(first, gaps)) {
    const closingFence = source.slice(content.end, block.end).replace(/^[\s>]+/, '');
    return { ...whole, start: first.start, questions: first.questions, closingFence, scope: first.scope };
  }
  return isNamed || isMessage || hasText(first) ? besideFence(whole, found, gaps) : undefined;
}

/** What stands before, between and after the questions. */
function gapsAround(found: readonly Range[], content: Range, source: string): string[] {
  const ends = [...found.map(({ start }) => start), content.end];
  return ends.map((end, at) => source.slice(found[at - 1]?.end ?? content.start, end));
}

function endsInSampleCaption(gap: string): boolean {
  return isSampleCaption(gap.trim().split('\n').at(-1) ?? '', true);
}

function hasText({ questions }: ParsedQuestions): boolean {
  return questions[0]?.text !== undefined;
}

function fencedDialect(first: ParsedQuestions): DialectName {
  const isProseList = first.rule !== 'keys' || (first.dialect === 'labelled-prose' && !hasText(first));
  return isProseList ? 'fenced-text' : first.dialect;
}

/** Whether a question is the only one in its fence, and the last thing there. */
function endsMessage({ beside, dialect }: ParsedQuestions, gaps: readonly string[]): boolean {
  return gaps.length === 2 && gaps[1]?.trim() === '' && !beside && dialect !== 'yaml';
}

/** Menus to follow the fence. It gets none if they would leave out some of its options. */
function besideFence(
  whole: Omit<ParsedQuestions, 'questions'>,
  found: readonly ParsedQuestions[],
  gaps: readonly string[],
): ParsedQuestions | undefined {
  const areAsked = found.every(({ rule }, at) => rule === 'keys' && !opensStringOrComment(gaps[at] ?? ''));
  const questions = found.flatMap((each) => each.questions).filter(({ options }) => options.length > 0);
  if (!areAsked || questions.length === 0 || gaps.some((gap) => OPTIONS_KEY.test(gap))) return undefined;
  const isCall = ['js-call', 'kwargs-call', 'json'].includes(whole.dialect);
  return isCall
    ? { ...whole, dialect: 'call-in-code', questions, beside: 'code' }
    : { ...whole, questions, beside: 'text' };
}

/** The questions, with the comments above each as its notes. Undefined where the fence holds other code or text. */
function withNotes(
  found: readonly ParsedQuestions[],
  gaps: readonly string[],
  takesKeys: boolean,
): DraftQuestion[] | undefined {
  if (found.some(({ beside }) => beside)) return undefined;
  const notes = gaps.map((gap) => toNotes(gap, takesKeys));
  if (!notes.every((each) => each !== undefined)) return undefined;
  const questions = found.flatMap((each, at) =>
    each.questions.map((question, index) => ({
      ...question,
      notes: [...((index === 0 && notes[at]) || []), ...question.notes],
    })),
  );
  questions.at(-1)?.notes.push(...(notes.at(-1) ?? []));
  return questions;
}

/** The comments and other keys between questions. Undefined where there is other code or text. */
function toNotes(gap: string, takesKeys: boolean): string[] | undefined {
  const notes: string[] = [];
  for (const line of gap.split('\n').map((each) => each.trim())) {
    if (SCAFFOLDING.test(withoutNames(line))) continue;
    const key = line.replace(/^- /, '');
    const isKey =
      QUESTION_NUMBER.test(line) ||
      (takesKeys && /^[a-z]\w*: /.test(key) && OTHER_KEY.test(key) && !OPTIONS_KEY.test(key));
    const note = COMMENT.exec(line)?.groups?.comment ?? (isKey ? key : undefined);
    if (note === undefined) return undefined;
    notes.push(note);
  }
  return notes;
}

function opensStringOrComment(gap: string): boolean {
  const marks = countMatches(gap, STRING_MARKS);
  return marks % 2 === 1 || OPENS_COMMENT.test(gap.slice(lineStart(gap, gap.length)));
}
