// remark's set-up. Only blocks are parsed: inline syntax stays in the author's text, and is quadratic on some input.
import type { ListItem, Nodes, Paragraph, Root, RootContent } from 'mdast';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTable } from 'micromark-extension-gfm-table';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import type { Range } from '../core/edits.js';
import { PARSING } from '../core/limits.js';
import { rangeAt } from '../core/search.js';
import type { Charge } from './budget.js';
import type { Fence } from './fences.js';
import { LIST_MARKER } from './markers.js';
import { mask } from './mask.js';
import { nodeRange } from './nodes.js';
import { splitStatements } from './statements.js';

/** Prompts indent their prose, wrap it in tags, and have `[Name]: text` and dashes under a line as plain text. */
const MISLEADING = ['codeIndented', 'definition', 'htmlFlow', 'setextUnderline'];
const LINKS = ['autolink', 'labelEnd', 'labelStartImage', 'labelStartLink'];
const INLINE = [
  ...LINKS,
  'attention',
  'characterEscape',
  'characterReference',
  'codeText',
  'hardBreakEscape',
  'htmlText',
];
/** Fences are paired by fences.ts, and masked. */
const DISABLED = { disable: { null: [...MISLEADING, ...INLINE, 'codeFenced'] } };

const commonMarkParser = unified().use(remarkParse);
const blockParser = unified().use(remarkParse).data('micromarkExtensions', [DISABLED]);
const tableParser = unified()
  .use(remarkParse)
  .data('micromarkExtensions', [DISABLED, gfmTable()])
  .data('fromMarkdownExtensions', [gfmTableFromMarkdown()]);

const LONG_GAP = new RegExp(String.raw`(?<!\s)\s{${PARSING.gapLength}}`);
const DELIMITER_ROW = /-:?[ \t]*\||\|[ \t]*:?-/;
const MARKER = new RegExp(String.raw`${LIST_MARKER.source}[ \t]+`, 'y');

export function parseCommonMark(text: string): Root {
  return commonMarkParser.parse(text);
}

export interface Markdown {
  text: string;
  /** The fences of the part that is parsed, without those inside them. */
  fences: readonly Fence[];
  charge: Charge;
}

/**
 * The blocks of a section, with offsets into the whole text and a paragraph for each statement.
 * Past a limit, it gives the limit's name.
 */
export function parseSection({ text, fences, charge }: Markdown, section: Range): RootContent[] | 'section' | 'file' {
  if (LONG_GAP.test(text.slice(section.start, section.end).trimEnd())) return 'section';
  const fence = loneFence(text, section, fences);
  if (fence) return [codeNode(fence, section.start)];
  const masked = mask(text, section, fences);
  const limit = charge(masked);
  if (limit) return limit;

  const unmask = (node: Nodes): Nodes[] => {
    const local = nodeRange(node);
    const [start, end] = [section.start + local.start, section.start + local.end];
    if (node.type === 'paragraph') return splitStatements(masked, local).map((each) => paragraph(each, section.start));
    if (node.type === 'heading' && text[start] !== '#') {
      const maskedFence = rangeAt(fences, start);
      return [maskedFence ? codeNode(maskedFence, start) : paragraph(local, section.start)];
    }
    node.position = position({ start, end });
    if ('children' in node) Object.assign(node, { children: node.children.flatMap(unmask) });
    if (node.type === 'listItem') unmaskOpening(node, text);
    return [node];
  };
  // Looking for a table on every line takes time, and most sections have none.
  const parser = DELIMITER_ROW.test(masked) ? tableParser : blockParser;
  return parser.parse(masked).children.flatMap(unmask) as RootContent[];
}

/** The unindented fence that is all of a section, which then needs no parser. */
function loneFence(text: string, { start, end }: Range, fences: readonly Fence[]): Fence | undefined {
  const fence = '`~'.includes(text.charAt(start)) ? rangeAt(fences, start) : undefined;
  return fence && text.slice(fence.end, end).trim() === '' ? fence : undefined;
}

/** The letter of `A) Rye` was masked as a bullet, and belongs to the item's text. */
function unmaskOpening(item: ListItem, text: string): void {
  const [first] = item.children;
  const { start } = nodeRange(item);
  MARKER.lastIndex = start;
  if (first && !MARKER.test(text)) first.position = position({ start, end: nodeRange(first).end });
}

function paragraph({ start, end }: Range, shift: number): Paragraph {
  return { type: 'paragraph', children: [], position: position({ start: start + shift, end: end + shift }) };
}

function codeNode({ language, end }: Fence, start: number): RootContent {
  return { type: 'code', lang: language, value: '', position: position({ start, end }) };
}

/** Only offsets are read: lines and columns are worked out for the few places that are reported. */
function position({ start, end }: Range): NonNullable<Nodes['position']> {
  return { start: { line: 0, column: 0, offset: start }, end: { line: 0, column: 0, offset: end } };
}
