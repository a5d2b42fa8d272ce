// A question that is spelt with keys, as paragraphs, as list items or as YAML.
import type { RootContent } from 'mdast';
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
const FLAG = /^`?--?[a-z]/i;
const MAX_NOTES = 3;
/** Comments may part the list under a key into several. */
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
  const run = readRun(blocks, index, source, inFence);
  if (!run || !isComplete(run, inFence) || !isAsked(run, scope)) return undefined;
  const question = toQuestion(run, source);
  if (!question) return undefined;
  const dialect =
    first.node.type === 'listItem' ? 'bullet-fields' : /^[a-z]/.test(first.text) ? 'yaml' : 'labelled-prose';
  return {
    start: first.start,
    end: run.end,
    dialect,
    rule: 'keys',
    questions: [question],
    problem: run.value?.problem,
  };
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
  if (value?.options.some(({ label }) => FLAG.test(label))) return false;
  const isNear = scope.mention !== undefined && scope.above.includes(scope.mention);
  return isNear || isUnderMention(scope) || (scope.isOpen && fields.has('question'));
}

function readRun(blocks: readonly Block[], index: number, source: string, inFence: boolean): KeyRun | undefined {
  const run: KeyRun = { fields: new Map(), notes: [], end: 0 };
  let pending: Block[] = [];
  for (let at = index; at < blocks.length && pending.length <= MAX_NOTES; at++) {
    const block = blocks[at] as Block;
    const field = questionField(block);
    if (!field) {
      const isNote = block.node.type === 'listItem' || (block.node.type === 'paragraph' && OTHER_KEY.test(block.text));
      if (at === index || !isNote || namesTool(block.text)) break;
      pending.push(block);
      // A default after the options is still the question's, and in YAML so is any key.
      const isOwn = DEFAULT_KEY.test(block.text) || (inFence && /^[a-z]\w*: /.test(block.text));
      if (run.value && isOwn) takeNotes(run, pending.splice(0));
      continue;
    }
    if (run.fields.has(field.key) || (run.value && opensNext(field, blocks[at + 1]))) break;
    const [statement = block.node, ...children] = block.node.type === 'listItem' ? block.node.children : [];
    let end = block.end;
    if (field.key === 'options') {
      const following = blocks.slice(at + 1, at + MAX_LISTS).map(({ node }) => node);
      const value = parseOptionsValue(field, block.node === statement ? following : children, source);
      if (!value || value.length < children.length) return undefined;
      if (block.node === statement) at += value.length;
      end = (blocks[at] as Block).end;
      run.value = value;
    } else if (children.length > 0) break;
    takeNotes(run, pending);
    pending = [];
    run.fields.set(field.key, { field, statement });
    run.end = end;
  }
  return run.fields.size > 0 ? run : undefined;
}

function takeNotes(run: KeyRun, notes: readonly Block[]): void {
  run.notes.push(...notes);
  run.end = notes.at(-1)?.end ?? run.end;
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
  const keyed = flag && parseFlag(flag.text.replace(/,$| +(?:#|\/\/|\().*/, ''));
  if (flag && keyed === undefined) return undefined;
  const asked = fields.get('question')?.field;
  const offered = fields.get('options')?.field;
  const said = [asked?.qualifier, text?.remark, offered?.qualifier, offered?.value];
  const qualifier = asked?.qualifier.replace(MULTI_SELECT_REMARK, '');
  const remarks = [
    text?.remark.replace(MULTI_SELECT_REMARK, ''),
    header?.remark && `header ${header.remark}`,
    flag && (flag.remark || / +(?:#|\/\/|(?=\()) *(.*)/.exec(flag.text)?.[1]),
    value?.remark && `options ${value.remark}`,
  ];
  return {
    text: text?.text || undefined,
    header: header?.text || undefined,
    title: qualifier ? `${asked?.word}${qualifier}` : undefined,
    multiple: keyed ?? saysMultiple([...said, ...notes.map((note) => note.text)].join(' ')),
    options: value?.options ?? [],
    runtimeOptions: value?.runtimeOptions,
    notes: [...remarks.flatMap((remark) => remark || []), ...notes.flatMap((note) => noteLines(note, source))],
  };
}

function noteLines({ node, end }: Block, source: string): string[] {
  const { start } = nodeRange(node.type === 'listItem' ? (node.children[0] ?? node) : node);
  return dedentedLines(source, { start, end });
}
