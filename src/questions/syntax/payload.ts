// The questions in the arguments of a call, in JSON or in XML.
import { asCode, asFence } from '../../markdown/write.js';
import type { DraftQuestion } from '../model.js';
import { namesTool, withoutNames } from '../name.js';
import { parseFlag, toKey } from './keys.js';
import { parseLabelRun } from './label-run.js';
import type { Group, Literal, Member } from './literal.js';
import {
  createOption,
  isPlaceholder,
  type ParsedOption,
  parseOptions,
  withDescriptions,
  withDetails,
} from './option.js';

/** Keys that only wrap the questions. */
const ENVELOPE = /^(?:questions?|param(?:eter)?s|(?:tool_)?input|arg(?:ument)?s)$/i;
const EMPTY = /^(?:null|None|undefined|~|\[\s*\]|\{\s*\})$/;
/** Pseudo-code leaves the quotes off its text. A variable is one word in lower case, or has signs of code. */
const UNQUOTED_TEXT = /^(?:[^\W_a-z\d]|[^\0-\x7f]|[a-z]+ )[^_.=(+|&:[{"`]*$/;
const STANDS_FOR_MORE = /\.{3}|…|\b(?:each|one per|more options)\b|\blabel"?:/i;

/** Undefined where some part is not a question that is written out, such as a variable or a spread of others. */
export function parsePayload(group: Group): DraftQuestion[] | undefined {
  // `"tool": "AskUserQuestion"` only spells the call.
  const members = namePositions(group).filter(({ value }) => value.text === '' || withoutNames(value.text) !== '');
  const isQuestion = members.some(
    ({ key, value }) => toKey(key) === 'options' || (toKey(key) === 'question' && value.kind !== 'group'),
  );
  if (isQuestion) return parseQuestion(members);

  const questions: DraftQuestion[] = [];
  let notes: string[] = [];
  for (const { key, value } of members) {
    if (value.kind === 'comment' || key === 'metadata') {
      notes.push(...toNotes([{ key, value }]));
      continue;
    }
    const isWrapper = value.kind === 'group' && (!key || ENVELOPE.test(key) || namesTool(key));
    const [first, ...rest] = (isWrapper && parsePayload(value)) || [];
    if (!first) return undefined;
    questions.push({ ...first, notes: [...notes, ...first.notes] }, ...rest);
    notes = [];
  }
  questions.at(-1)?.notes.push(...notes);
  return questions.length > 0 ? questions : undefined;
}

/** `AskUserQuestion("Slice it?", ["Thick", "Thin"])` */
function namePositions({ entries, text }: Group): Member[] {
  if (!text.startsWith('(') || entries[0]?.value.kind !== 'string') return entries;
  return entries.map((entry, at) => ({ ...entry, key: entry.key ?? ['question', 'options'][at] }));
}

/** A list of one. Undefined where neither the question nor its options are written out. */
function parseQuestion(members: readonly Member[]): DraftQuestion[] | undefined {
  const find = (key: string): Member | undefined => members.find((member) => toKey(member.key) === key);
  const [header, options, multiple] = [find('header'), find('options'), find('multiple')];
  const text = find('question') ?? members.find(({ key }) => key === 'text' || key === 'message');
  const flag = multiple && parseFlag(multiple.value.text);
  const offered = options && !isEmpty(options.value) ? parseChoices(options.value) : { options: [] };
  const isWritten = text && isText(text.value) && !isPlaceholder(text.value.text) && text.value.text !== 'string';
  if (!isWritten && offered.options.length === 0) return undefined;
  const known = [text, header, options, flag === undefined ? undefined : multiple];
  // `{ question, options }` is JavaScript's shorthand for a variable of that name.
  const others = members.filter((member) => !known.includes(member) && (member.key || !toKey(member.value.text)));
  // Text with no key belongs to something that was not read.
  if (others.some(({ key, value }) => !key && value.kind === 'string')) return undefined;
  // Without its key, the comment "max 12 characters" would read as a rule for the answer.
  const isOnHeader = (member: Member): boolean =>
    member.value.kind === 'comment' && !member.value.isAlone && members[members.indexOf(member) - 1] === header;
  return [
    {
      text: text && literalText(text.value),
      header: header && literalText(header.value),
      multiple: flag,
      ...offered,
      notes: toNotes(others.map((member) => (isOnHeader(member) ? { ...member, key: 'header' } : member))),
      hasOtherKeys: others.some(({ key }) => key),
    },
  ];
}

/** The value of `options`. In YAML, a bare word is a string and not a variable. */
export function parseChoices(value: Literal, isYaml = false): Pick<DraftQuestion, 'options' | 'runtimeOptions'> {
  if (value.kind !== 'group') {
    const run = parseLabelRun(value.text);
    return run?.rest === '' ? { options: run.options } : { options: [], runtimeOptions: toNotes([{ value }]) };
  }
  const options = writtenChoices(value.entries, isYaml) ?? [];
  if (options.length < 2 || options.some(({ label }) => isPlaceholder(label))) {
    return { options: [], runtimeOptions: value.entries.flatMap((member) => asItem(describe(member, isYaml))) };
  }
  return { options: withDescriptions(withoutEnumerators(options)) };
}

/** The options of an array, each with its comments. Undefined if an element or a comment stands for more of them. */
function writtenChoices(members: readonly Member[], isYaml: boolean): ParsedOption[] | undefined {
  const options: ParsedOption[] = [];
  const comments: string[] = [];
  for (const member of members) {
    const { value } = member;
    const option = parseChoice(member, isYaml);
    if (option) options.push(withDetails(option, comments.splice(0)));
    else if (value.kind !== 'comment' || STANDS_FOR_MORE.test(value.text)) return undefined;
    else if (value.isAlone || options.length === 0) comments.push(value.text);
    else addToLast(options, [value.text]);
  }
  addToLast(options, comments);
  return options;
}

function addToLast(options: ParsedOption[], details: readonly string[]): void {
  const last = options.pop();
  if (last) options.push(withDetails(last, details));
}

/** Takes the `A)` off each label, if all have one. */
function withoutEnumerators(options: readonly ParsedOption[]): ParsedOption[] {
  const labels = options.map(({ label }) => label);
  const counted = parseOptions(labels, (label) => ({ label, recommended: false }));
  return options.map((option, at) => ({ ...option, ...counted[at], recommended: option.recommended }));
}

/** One element of an `options` array. Undefined where its label is not written out. */
export function parseChoice({ key, value }: Member, isYaml: boolean): ParsedOption | undefined {
  if (value.kind === 'group') return parseChoiceObject(value, isYaml);
  if (!isText(value, isYaml)) return undefined;
  return key && key !== 'option' ? createOption(key, value.text) : createOption(value.text);
}

/** `{ label: "Rye", description: "Dense" }`, or the pair `("Rye", "Dense")`. */
function parseChoiceObject({ entries }: Group, isYaml: boolean): ParsedOption | undefined {
  const find = (...keys: string[]): Member | undefined =>
    entries.find((entry) => keys.includes(toKey(entry.key) ?? entry.key ?? ''));
  const isPair = entries.length === 2 && entries.every((entry) => !entry.key && entry.value.kind === 'string');
  const [label, description] = isPair
    ? entries
    : [find('label') ?? find('header', 'name', 'text') ?? find('value'), find('description')];
  if (!label || !isText(label.value, isYaml)) return undefined;
  const flag = entries.find((entry) => entry.key === 'recommended' && parseFlag(entry.value.text) !== undefined);
  const described =
    description && (isText(description.value, isYaml) ? description.value.text : literalText(description.value));
  const option = createOption(label.value.text, described);
  return withDetails(
    { ...option, recommended: option.recommended || parseFlag(flag?.value.text ?? '') === true },
    toNotes(entries.filter((entry) => ![label, description, flag].includes(entry))),
  );
}

/** An element of an array whose options are made at run time, as lines for the model to follow. */
function describe(member: Member, isYaml: boolean): string[] {
  const option = parseChoice(member, isYaml);
  if (!option) return member.value.text === '...' ? ['...'] : toNotes([member]);
  const { label, recommended, description, details = [] } = option;
  const line = `"${label}"${recommended ? ' (recommended)' : ''}${description ? ` — ${description}` : ''}`;
  return [...line.split('\n'), ...details];
}

function asItem(lines: readonly string[]): string[] {
  return lines.map((line, at) => (at === 0 ? '- ' : '  ') + line);
}

function isEmpty({ kind, text }: Literal): boolean {
  return text.trim() === '' || (kind !== 'string' && EMPTY.test(text));
}

function isText({ kind, text }: Literal, isYaml = false): boolean {
  return kind === 'string' || (kind === 'expression' && (isYaml || UNQUOTED_TEXT.test(text)));
}

function literalText(value: Literal): string | undefined {
  if (isEmpty(value)) return undefined;
  return isText(value) ? value.text.trim() : asCode(value.text.replace(/\s+/g, ' '));
}

/** The lines that keep comments, expressions and unknown keys. Only empty and null keys are dropped. */
function toNotes(members: readonly Member[]): string[] {
  return members.flatMap(({ key, value }) => {
    if (isEmpty(value)) return [];
    if (value.text.includes('\n')) return [...(key ? [`${key}:`] : []), ...asFence(value.text)];
    const shown = value.kind === 'comment' || isText(value) ? value.text : asCode(value.text);
    return key ? `${key}: ${shown}` : shown;
  });
}
