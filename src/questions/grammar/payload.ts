import type { Question } from '../model.js';
import { namesTool } from '../name.js';
import { type Choices, toChoices } from './choices.js';
import { readInlineOptions } from './inline-options.js';
import { keyOf, readFlag } from './keys.js';
import type { Entry, Group, Value } from './literal.js';
import { type Candidate, makeOption } from './option.js';
import { asCode, asRemark, isEmpty } from './remarks.js';

export interface Payload {
  questions: Question[];
  /** Some part of it is not a question that can be written out, such as a spread of others. */
  isPartial: boolean;
}

export const ENVELOPE = /^(?:parameters|params|input|arguments|args)$/i;

/** Reads the questions in a call's arguments, however they are wrapped. */
export function readPayload(group: Group): Payload {
  const entries = group.entries.filter(
    ({ value }) => !(value.kind === 'string' && namesTool(value.text) && !/\s/.test(value.text)),
  );
  const [first, second] = entries;
  if (first?.value.kind === 'string' && !first.key && group.text.startsWith('(')) {
    const options = second && !second.key ? [{ ...second, key: 'options' }] : entries.slice(1, 2);
    return {
      questions: [readQuestion([{ ...first, key: 'question' }, ...options, ...entries.slice(2)])],
      isPartial: false,
    };
  }
  const isQuestion = entries.some(
    ({ key, value }) => keyOf(key) === 'options' || (keyOf(key) === 'question' && value.kind !== 'group'),
  );
  if (isQuestion) return { questions: [readQuestion(entries)], isPartial: false };

  const payload: Payload = { questions: [], isPartial: false };
  let remarks: string[] = [];
  for (const entry of entries) {
    const { key, value } = entry;
    const wraps = !key || ENVELOPE.test(key) || keyOf(key)?.startsWith('question');
    if (value.kind === 'comment' || !wraps) {
      remarks.push(...asRemark(entry));
      continue;
    }
    const inner = value.kind === 'group' ? readPayload(value) : undefined;
    if (!inner?.questions.length || inner.isPartial) payload.isPartial = true;
    for (const question of inner?.questions ?? []) {
      payload.questions.push(withNotes(question, remarks, question.notes));
      remarks = [];
    }
  }
  const last = payload.questions.pop();
  if (last) payload.questions.push(withNotes(last, last.notes, remarks));
  return payload;
}

function withNotes(question: Question, before: string[] = [], after: string[] = []): Question {
  return before.length + after.length > 0 ? { ...question, notes: [...before, ...after] } : question;
}

function readQuestion(entries: readonly Entry[]): Question {
  const question: Question = { multiple: false, options: [] };
  const notes: string[] = [];
  const hasQuestionKey = entries.some(({ key }) => keyOf(key) === 'question');
  for (const entry of entries) {
    const { value } = entry;
    const key = !hasQuestionKey && /^(?:text|message)$/.test(entry.key ?? '') ? 'question' : keyOf(entry.key);
    const flag = key === 'multiple' ? readFlag(value.text) : undefined;
    if (isEmpty(value)) continue;
    if (key === 'question' && !question.text) question.text = textOf(value);
    else if (key === 'header' && !question.header) question.header = textOf(value);
    else if (key === 'options' && question.options.length === 0) Object.assign(question, readChoices(value));
    else if (flag !== undefined) question.multiple = flag;
    else notes.push(...asRemark(entry));
  }
  return withNotes(question, notes);
}

function textOf(value: Value): string {
  return value.kind === 'string' || isPlainWords(value) ? value.text.trim() : asCode(value.text.replace(/\s+/g, ' '));
}

/** Pseudo-code and YAML's flow style leave the quotes off. */
function isPlainWords({ kind, text }: Value): boolean {
  return kind === 'expression' && /^[\p{Lu}\p{Lo}][^_.=(]*$|^\p{L}+(?: [\p{L}\p{N}?'-]+)+$/u.test(text);
}

/** Reads the value of an `options` key. */
export function readChoices(value: Value): Choices {
  if (value.kind !== 'group') {
    const inline = value.kind === 'expression' && /^["']/.test(value.text) ? readInlineOptions(value.text) : undefined;
    if (inline?.length === value.text.length) return toChoices(inline.candidates, () => [value.text]);
    return { options: [], runtimeOptions: value.kind === 'string' ? [value.text] : asRemark({ value }) };
  }
  const candidates: Candidate[] = [];
  const written: string[] = [];
  let comments: string[] = [];
  let isFixed = true;
  for (const entry of value.entries) {
    const candidate = readCandidate(entry);
    const previous = candidates.at(-1);
    written.push(...(candidate ? describe(candidate) : bulleted(asRemark(entry))));
    if (candidate) candidates.push(withDetails(candidate, comments.splice(0)));
    else if (entry.value.kind !== 'comment' || /\.{3}|…|\b(?:each|one per|more options)\b/i.test(entry.value.text))
      isFixed = false;
    else if (previous && endsLineOfOption(value, entry)) withDetails(previous, [entry.value.text]);
    else comments.push(entry.value.text);
  }
  const last = candidates.at(-1);
  if (last) comments = withDetails(last, comments) && [];
  return isFixed && candidates.length > 1
    ? toChoices(candidates, () => written)
    : { options: [], runtimeOptions: written };
}

function endsLineOfOption({ text }: Group, comment: Entry): boolean {
  const at = text.indexOf(comment.value.text);
  return /["'}]/.test(text.slice(text.lastIndexOf('\n', at) + 1, at));
}

function withDetails(candidate: Candidate, details: string[]): Candidate {
  if (details.length > 0) candidate.details = [...(candidate.details ?? []), ...details];
  return candidate;
}

/** Reads one element of an `options` array. */
export function readCandidate({ key, value }: Entry): Candidate | undefined {
  const labelled = (label: string, description?: string): Candidate => ({
    ...makeOption(label, description),
    delimiter: 'quotes',
  });
  if (value.kind === 'comment') return undefined;
  if (value.kind !== 'group') {
    if (value.kind !== 'string' && !isPlainWords(value)) return undefined;
    return key && key !== 'option' ? labelled(key, value.text) : labelled(value.text);
  }
  const find = (pattern: RegExp): Entry | undefined =>
    value.entries.find((entry) => pattern.test(keyOf(entry.key) ?? entry.key ?? ''));
  const label = find(/^label$/) ?? find(/^(?:header|name|text)$/) ?? find(/^value$/);
  if (!label || (label.value.kind !== 'string' && !isPlainWords(label.value))) return undefined;
  const description = find(/^description$/);
  const recommended = value.entries.find(
    (entry) => entry.key === 'recommended' && readFlag(entry.value.text) !== undefined,
  );
  const others = value.entries.filter((entry) => ![label, description, recommended].includes(entry));
  const candidate = labelled(
    label.value.text,
    description && !isEmpty(description.value) ? textOf(description.value) : '',
  );
  candidate.recommended ||= readFlag(recommended?.value.text ?? '') === true;
  return withDetails(candidate, others.flatMap(asRemark));
}

function describe({ letter, label, recommended, description, details = [] }: Candidate): string[] {
  const head = [letter && `${letter})`, label, recommended && '(recommended)', description && `— ${description}`];
  return bulleted([...head.filter(Boolean).join(' ').split('\n'), ...details]);
}

function bulleted(lines: readonly string[]): string[] {
  return lines.map((line, index) => (index === 0 ? `- ${line}` : line && `  ${line}`));
}
