// Walks the sections that may hold a question, and offers each node to the forms.
import type { Code, List, RootContent, Table } from 'mdast';
import type { Range } from '../core/edits.js';
import { lineEnd } from '../core/position.js';
import { avoidsRanges, countWhile, rangeAt } from '../core/search.js';
import type { Fence } from '../markdown/fences.js';
import { nodeRange, nodeText } from '../markdown/nodes.js';
import { type Markdown, parseSection } from '../markdown/parse.js';
import { cutSections } from '../markdown/sections.js';
import { fenceQuestions } from './forms/fence.js';
import { itemText } from './forms/items.js';
import { keyedQuestion, questionField } from './forms/keys.js';
import { listQuestion, tableQuestion } from './forms/list.js';
import { statementQuestion } from './forms/sentence.js';
import type { QuestionMark } from './marks.js';
import { isMenuAlready } from './menu-words.js';
import type { Block, FoundQuestions, MentionScope, ParsedQuestions } from './model.js';
import { namesTool } from './name.js';
import { isSampleCaption, isUnderSampleCaption } from './samples.js';
import { advance, isDirectlyUnderMention, NO_SCOPE } from './scope.js';
import { selectSections } from './sections.js';
import { parseField } from './syntax/keys.js';

export interface Findings {
  found: FoundQuestions[];
  /** Lists and tables directly under a mention that nothing shows to be options. */
  leftLists: Range[];
  /** The marks that decided a block. */
  usedMarks: Set<QuestionMark>;
  /** Sections that were past a limit of the parser's. */
  unparsed: (Range & { limit: 'section' | 'file' })[];
}

/** One walk over a file's body, or over the content of a fence. */
interface Walk extends Findings {
  markdown: Markdown;
  marks: readonly QuestionMark[];
  sections: readonly Range[];
  inFence: boolean;
}

export function findQuestionBlocks(
  markdown: Markdown,
  body: Range,
  marks: readonly QuestionMark[],
  ignored: readonly Range[],
): Findings {
  const findings: Findings = { found: [], leftLists: [], usedMarks: new Set(), unparsed: [] };
  const sections = cutSections(markdown.text, body, markdown.fences);
  for (const run of selectSections(markdown.text, sections, marks)) {
    const walk = { ...findings, markdown, marks, sections: run.sections, inFence: false };
    visit(parseSections(run.sections, walk), { ...NO_SCOPE, isOpen: run.followsMention }, walk);
  }
  const isFree = avoidsRanges(ignored);
  return { ...findings, found: findings.found.filter(isFree), leftLists: findings.leftLists.filter(isFree) };
}

function parseSections(sections: readonly Range[], walk: Walk): RootContent[] {
  return sections.flatMap((section) => {
    const parsed = parseSection(walk.markdown, section);
    if (Array.isArray(parsed)) return parsed;
    walk.unparsed.push({ ...section, limit: parsed });
    return { type: 'thematicBreak' };
  });
}

/** A list that holds a question's keys gives a block for each item, so that keys are read alike in every form. */
function toBlocks(nodes: readonly RootContent[], source: string): Block[] {
  return nodes.flatMap((node) => {
    if (node.type === 'list') {
      const items = node.children.map((item) => toBlock(item, itemText(item, source)));
      if (items.some((item) => questionField(item)?.word)) return items;
    }
    const hasText = node.type === 'paragraph' || node.type === 'heading';
    return toBlock(node, hasText ? nodeText(node, source).replace(/^#+ +/, '') : '');
  });
}

function toBlock(node: RootContent, text: string): Block {
  const { start, end } = nodeRange(node);
  return { start, end, node, text, field: parseField(text) };
}

/** Gives the scope that holds after the nodes. */
function visit(nodes: readonly RootContent[], outer: MentionScope, walk: Walk): MentionScope {
  const blocks = toBlocks(nodes, walk.markdown.text);
  let [scope, readTo] = [outer, 0];
  for (const [index, block] of blocks.entries()) {
    if (block.start < readTo) continue;
    const mark = pendingMark(block, walk);
    const parsed = parseBlock(blocks, index, scope, mark, walk);
    if (parsed) {
      // Keys in a sentence have that sentence as their lead-in.
      const isInLine = block.text !== '' && (parsed.beside ?? parsed.start > block.start);
      scope = accept(parsed, block, isInLine ? advance(scope, block) : scope, mark, walk);
      readTo = parsed.end;
    } else scope = descend(block, scope, mark, walk);
  }
  return scope;
}

function parseBlock(
  blocks: readonly Block[],
  index: number,
  scope: MentionScope,
  mark: QuestionMark | undefined,
  walk: Walk,
): ParsedQuestions | undefined {
  const block = blocks[index] as Block;
  const { node } = block;
  const source = walk.markdown.text;
  const isMarked = mark !== undefined && mark.form !== 'none';
  switch (node.type) {
    case 'code':
      return walk.inFence ? undefined : parseFence(node, scope, isMarked, walk);
    case 'table':
      return tableQuestion(node, scope, source, isMarked);
    case 'list': {
      // A mark may stand above a mention that is an item itself, with the options under it.
      const opensWithMention = node.children[0] && namesTool(itemText(node.children[0], source));
      return listQuestion(node, scope, source, isMarked && !opensWithMention);
    }
    case 'listItem':
      return keyedQuestion(blocks, index, scope, source, walk.inFence);
    case 'paragraph': {
      // The calls in a fence have been looked for already.
      const limit = walk.inFence ? undefined : rangeAt(walk.sections, block.start)?.end;
      return (
        keyedQuestion(blocks, index, scope, source, walk.inFence) ??
        statementQuestion(blocks, index, scope, source, limit)
      );
    }
    default:
      return undefined;
  }
}

/** Looks inside a block that is no question itself. Gives the scope that holds after it. */
function descend(block: Block, scope: MentionScope, mark: QuestionMark | undefined, walk: Walk): MentionScope {
  const { node } = block;
  const before = walk.found.length;
  let inner = scope;
  if (node.type === 'listItem') return visit(node.children, scope, walk);
  if (node.type === 'blockquote') inner = visit(node.children, scope, walk);
  // What one item says does not lead to the next.
  if (node.type === 'list') for (const item of node.children) inner = visit(item.children, scope, walk);
  if (inner.mention !== scope.mention && isDirectlyUnderMention(inner)) return inner;
  if (walk.found.length > before) return { ...scope, above: [] };
  if (node.type === 'list' || node.type === 'table') noteLeftList(node, scope, mark, walk);
  return advance(scope, block);
}

function noteLeftList(node: List | Table, scope: MentionScope, mark: QuestionMark | undefined, walk: Walk): void {
  const range = nodeRange(node);
  const { text } = walk.markdown;
  const mayBeOptions = isDirectlyUnderMention(scope) && node.children.length > 1;
  if (mark?.form === 'none') walk.usedMarks.add(mark);
  else if (mayBeOptions && !isMenuAlready(text, range.end) && !isSample(range, scope, text)) walk.leftLists.push(range);
}

/** The last mark above a block under the same heading, unless an earlier block has used it. */
function pendingMark(block: Block, { marks, usedMarks, markdown }: Walk): QuestionMark | undefined {
  if (marks.length === 0) return undefined;
  const firstLineEnd = Math.min(block.end, lineEnd(markdown.text, block.start));
  const mark = marks[countWhile(marks, ({ start }) => start < firstLineEnd) - 1];
  return mark && !usedMarks.has(mark) && block.start < mark.reach ? mark : undefined;
}

/** Records questions, unless they are a sample, marked `none` or a menu already. Gives the scope after them. */
function accept(
  parsed: ParsedQuestions,
  block: Block,
  scope: MentionScope,
  mark: QuestionMark | undefined,
  walk: Walk,
): MentionScope {
  const { text } = walk.markdown;
  // The marks and captions above a fence are about all of it.
  if (walk.inFence) {
    walk.found.push({ ...parsed, scope, block });
    return { ...scope, above: [] };
  }
  if (mark) walk.usedMarks.add(mark);
  const isShown = !mark && (isSample(parsed, scope, text) || isSampleCaption(block.text));
  if (mark?.form !== 'none' && !isShown && !isMenuAlready(text, parsed.end)) {
    const isMultiple = mark?.form === 'multiple';
    const questions = parsed.questions.map((question) => (isMultiple ? { ...question, multiple: true } : question));
    walk.found.push({ ...parsed, questions, scope: parsed.scope ?? scope, block });
  }
  return { ...scope, above: [], isSample: isShown };
}

function isSample({ start }: Range, { mention, above, isSample }: MentionScope, source: string): boolean {
  if (isSample || isUnderSampleCaption(source, start)) return true;
  if (!mention || !above.includes(mention)) return false;
  return isSampleCaption(mention.text) || isUnderSampleCaption(source, mention.start, 1);
}

function parseFence(node: Code, scope: MentionScope, isMarked: boolean, walk: Walk): ParsedQuestions | undefined {
  const { markdown } = walk;
  const fence = rangeAt(markdown.fences, nodeRange(node).start) as Fence;
  return fenceQuestions(nodeRange(node), fence, scope, markdown.text, isMarked, (content) => {
    const inner = {
      ...walk,
      markdown: { ...markdown, fences: fence.children },
      found: [],
      leftLists: [],
      inFence: true,
    };
    visit(parseSections([content], inner), scope, inner);
    return inner.found;
  });
}
