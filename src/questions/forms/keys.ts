// A question that is spelt with keys, as paragraphs, as list items or as YAML.
import type { RootContent } from 'mdast';
import type { DialectName } from '../../core/question.js';
import { dedentedLines, nodeRange } from '../../markdown/nodes.js';
import type { Block, DraftQuestion, MentionScope, ParsedQuestions } from '../model.js';
import { namesTool } from '../name.js';
import { isUnderMention } from '../scope.js';
import { QUOTES, unwrap } from '../syntax/enclosed.js';
import { type Field, MULTI_SELECT_REMARK, parseFlag, saysMultiple } from '../syntax/keys.js';
import { type OptionsValue, parseOptionsValue } from './options-key.js';
import { parseScalar } from './scalar.js';

const QUESTION_KEYS = new Set(['question', 'header', 'options', 'multiple']);
/** Away from a mention, these may be the keys of any other data. */
const AMBIGUOUS_WORD = /^(?:prompt|body|q)$/i;
/** A key of the author's own, on one line. */
export const OTHER_KEY = /^[*`]*[A-Za-z][\w -]{0,24}[*`]*:[*`]* +\S.*$/;
const DEFAULT_KEY = /^[*`]*(?:default|pre-?selected)[*`]*:/i;
/** "Options:" also heads the flags of a program. */
export const PROGRAM_FLAG = /^`?--?[a-z]/i;
/** What may follow the value of `multiSelect`: a comma, a comment or a remark in brackets. */
const AFTER_FLAG = /,$| +(?:#|\/\/|(?=\()) *(?<remark>.*)/;
const MAX_NOTES = 3;
/** Comments may split the list under a key into several. */
const MAX_LISTS = 50;

/** The key of a question with which a block opens. A line that is all in quotes is the question. */
export function questionField({ text, node, field }: Block): Field | undefined {
  if (node.type === 'heading') return undefined;
  if (field) return QUESTION_KEYS.has(field.key) ? field : undefined;
  const bare = unwrap(text, /\*/);
  const isQuoted = QUOTES.test(bare.charAt(0)) && unwrap(bare) !== bare;
  return isQuoted ? { key: 'question', word: '', qualifier: '', value: bare } : undefined;
}

/** The keys of one question that stand together, with what is written between them. */
interface KeyRun {
  fields: Map<string, { field: Field; statement: RootContent }>;
  value?: OptionsValue;
  notes: Block[];
  /** Lines that become notes only if another key follows them. */
  pending: Block[];
  end: number;
}

/** The question whose first key is `blocks[index]`. Outside a fence, one with no options is left as it is. */
export function keyedQuestion(
  blocks: readonly Block[],
  index: number,
  scope: MentionScope,
  source: string,
  inFence: boolean,
): ParsedQuestions | undefined {
  const first = blocks[index] as Block;
  const run = questionField(first) && readRun(blocks, index, source, inFence);
  if (!run || !isComplete(run, inFence) || !isAsked(run, scope)) return undefined;
  const question = toQuestion(run, source);
  if (!question) return undefined;
  return {
    start: first.start,
    end: run.end,
    dialect: findDialect(first),
    rule: 'keys',
    questions: [question],
    problem: run.value?.problem,
  };
}

function findDialect({ node, text }: Block): DialectName {
  if (node.type === 'listItem') return 'bullet-fields';
  return /^[a-z]/.test(text) ? 'yaml' : 'labelled-prose';
}

function isComplete({ fields, value }: KeyRun, inFence: boolean): boolean {
  const question = fields.get('question')?.field;
  // With no question, "Options: see below" is only a sentence.
  if (value?.runtimeOptions) return question !== undefined || value.length > 0;
  if (value?.problem || value?.options.length) return true;
  return inFence && Boolean(question?.word && question.value);
}

/** A key that is spelt "question" is evidence enough. Any other keys need a mention. */
function isAsked({ fields, value }: KeyRun, scope: MentionScope): boolean {
  const keys = [fields.get('question')?.field, ...scope.above.map(({ field }) => field)];
  if (keys.some((field) => field?.key === 'question' && field.word !== '' && !AMBIGUOUS_WORD.test(field.word)))
    return true;
  if (value?.options.some(({ label }) => PROGRAM_FLAG.test(label))) return false;
  const isNear = scope.mention !== undefined && scope.above.includes(scope.mention);
  return isNear || isUnderMention(scope) || (scope.isOpen && fields.has('question'));
}

/** Undefined where the value of `options:` is of no form that is known. */
function readRun(blocks: readonly Block[], index: number, source: string, inFence: boolean): KeyRun | undefined {
  const run: KeyRun = { fields: new Map(), notes: [], pending: [], end: 0 };
  for (let at = index; at < blocks.length && run.pending.length <= MAX_NOTES; at++) {
    const block = blocks[at] as Block;
    const field = questionField(block);
    if (field ? endsRun(run, field, block, blocks[at + 1]) : !isNote(block)) break;
    if (!field) {
      addNote(run, block, inFence);
      continue;
    }
    if (field.key === 'options') {
      const options = readOptions(field, blocks, at, source);
      if (!options) return undefined;
      run.value = options.value;
      at += options.blocksBelow;
    }
    run.notes.push(...run.pending.splice(0));
    run.fields.set(field.key, { field, statement: ownNodes(block)[0] ?? block.node });
    run.end = (blocks[at] as Block).end;
  }
  return run;
}

/** The nodes in a list item, or else the block itself. */
function ownNodes({ node }: Block): RootContent[] {
  return node.type === 'listItem' ? node.children : [node];
}

/** The options of an item stand inside it, and those of a paragraph in the blocks below. */
function readOptions(
  field: Field,
  blocks: readonly Block[],
  index: number,
  source: string,
): { value: OptionsValue; blocksBelow: number } | undefined {
  const { node } = blocks[index] as Block;
  if (node.type === 'listItem') {
    const children = node.children.slice(1);
    const value = parseOptionsValue(field, children, source);
    return value?.length === children.length ? { value, blocksBelow: 0 } : undefined;
  }
  const below = blocks.slice(index + 1, index + MAX_LISTS).map((block) => block.node);
  const value = parseOptionsValue(field, below, source);
  return value && { value, blocksBelow: value.length };
}

function isNote({ node, text }: Block): boolean {
  return (node.type === 'listItem' || (node.type === 'paragraph' && OTHER_KEY.test(text))) && !namesTool(text);
}

function addNote(run: KeyRun, block: Block, inFence: boolean): void {
  run.pending.push(block);
  // A default after the options is still the question's, and in YAML so is any key.
  const isOwn = DEFAULT_KEY.test(block.text) || (inFence && /^[a-z]\w*: /.test(block.text));
  if (!run.value || !isOwn) return;
  run.notes.push(...run.pending.splice(0));
  run.end = block.end;
}

/** A key that comes twice is the next question's, and only `options:` may have blocks under it. */
function endsRun(run: KeyRun, field: Field, block: Block, next: Block | undefined): boolean {
  if (run.fields.has(field.key) || (run.value && opensNext(field, next))) return true;
  return field.key !== 'options' && ownNodes(block).length > 1;
}

/** After the options, a question is another one, and so is a header that stands above a question. */
function opensNext({ key }: Field, next: Block | undefined): boolean {
  return key === 'question' || (key === 'header' && next !== undefined && questionField(next)?.key === 'question');
}

function toQuestion({ fields, value, notes }: KeyRun, source: string): DraftQuestion | undefined {
  const scalar = (key: string): { text: string; remark: string } | undefined => {
    const found = fields.get(key);
    return found && parseScalar(found.field, found.statement, source);
  };
  const [text, header, flag] = [scalar('question'), scalar('header'), scalar('multiple')];
  const multiple = flag && parseFlag(flag.text.replace(AFTER_FLAG, ''));
  if (flag && multiple === undefined) return undefined;
  const questionKey = fields.get('question')?.field;
  const optionsKey = fields.get('options')?.field;
  const asides = [questionKey?.qualifier, text?.remark, optionsKey?.qualifier, optionsKey?.value];
  const qualifier = questionKey?.qualifier.replace(MULTI_SELECT_REMARK, '');
  const remarks = [
    text?.remark.replace(MULTI_SELECT_REMARK, ''),
    header?.remark && `header ${header.remark}`,
    flag && (flag.remark || AFTER_FLAG.exec(flag.text)?.groups?.remark),
    value?.remark && `options ${value.remark}`,
  ];
  return {
    text: text?.text || undefined,
    header: header?.text || undefined,
    title: qualifier ? `${questionKey?.word}${qualifier}` : undefined,
    multiple: multiple ?? saysMultiple([...asides, ...notes.map((note) => note.text)].join(' ')),
    options: value?.options ?? [],
    runtimeOptions: value?.runtimeOptions,
    notes: [...remarks.flatMap((remark) => remark || []), ...notes.flatMap((note) => noteLines(note, source))],
  };
}

function noteLines(block: Block, source: string): string[] {
  const { start } = nodeRange(ownNodes(block)[0] ?? block.node);
  return dedentedLines(source, { start, end: block.end });
}
