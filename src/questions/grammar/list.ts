import type { ListItem } from 'mdast';
import { parseBlocks } from '../../text/markdown.js';
import { type Document, dedent, isBeside, type Line, lastIndented, nextFilled, wraps } from '../document.js';

export interface Item {
  line: Line;
  /** The first paragraph, its wrapped lines joined. */
  text: string;
  /** The lines under that paragraph. */
  rest: string[];
}

export interface List {
  items: Item[];
  last: Line;
}

/** How authors count items where markdown sees only a paragraph. */
const OWN_COUNTING =
  /^(?:\*\*)?(?:[A-Z][).:]|[a-z]\)|\([A-Za-z\d]\)|\[[A-Z\d]\]|Option [A-Z\d]\b[^:]{0,40}:)(?:\*\*)? /;
/** What a YAML item goes on with, where markdown sees a wrapped line. */
const NEXT_KEY = /^(?:\*\*)?[\p{L}_][\p{L}\p{N}_-]{0,30}(?:\*\*)?[:：](?: |\*\*|$)|^(?:#|→|->) /u;

function familyOf(line: Line): string | undefined {
  if (line.marker) return /\d/.test(line.marker) ? 'numbers' : 'bullets';
  return OWN_COUNTING.test(line.body) ? 'letters' : undefined;
}

export function startsItem(line: Line): boolean {
  return !line.edge && line.body !== '' && familyOf(line) !== undefined;
}

/** Reads the list that starts at `first`, for as long as `continues` accepts its next item. */
export function readList(document: Document, first: Line, continues: (line: Line) => boolean = () => true): List {
  const last = lastLineOf(document, first, continues);
  const lines = document.lines.slice(first.index, last.index + 1);
  // Every item is given the same bullet, so that remark sees letters, "•" and changing bullets as one list.
  const window = dedent(document, first.index, last.index + 1, first).map((text, at) => {
    const line = lines[at] as Line;
    if (isSibling(first, line)) return `- ${line.body}`;
    return text && (line.indent > first.indent || line.fence !== first.fence ? ` ${text}` : text);
  });
  const nodes = parseBlocks(window.join('\n')).flatMap((node) => (node.type === 'list' ? node.children : []));
  const starts = nodes.map((node) => lineOf(node, 'start'));
  const items = nodes.map((node, index) => {
    const start = starts[index] ?? 0;
    const end = starts[index + 1] ?? lines.length;
    const paragraph = lines.slice(start, leadEnd(node) + 1);
    const keyAt = paragraph.findIndex((line, at) => at > 0 && (NEXT_KEY.test(line.body) || startsItem(line)));
    const own = keyAt < 0 ? paragraph : paragraph.slice(0, keyAt);
    const rest = dedent(document, first.index + start + own.length, first.index + end, first);
    while (rest.at(-1) === '') rest.pop();
    return { line: lines[start] as Line, text: own.map((line) => line.body).join(' '), rest };
  });
  return { items, last };
}

/** The author's end of the list. The tree's would take in a closing tag, or an unindented "If A:". */
function lastLineOf(document: Document, first: Line, continues: (line: Line) => boolean): Line {
  let last = lastIndented(document, first, first.indent);
  for (let line = nextFilled(document, last); line; line = nextFilled(document, last)) {
    const isLazyWrap = line.index === last.index + 1 && wraps(last, line) && /^\p{Ll}[^:]*$/u.test(line.body);
    if (!isLazyWrap && !(isSibling(first, line) && continues(line))) break;
    last = lastIndented(document, line, first.indent);
  }
  return last;
}

function isSibling(first: Line, line: Line): boolean {
  const offset = line.indent - first.indent;
  return isBeside(first, line) && offset >= 0 && offset < 2 && familyOf(line) === familyOf(first);
}

function leadEnd(item: ListItem): number {
  const [lead] = item.children;
  return lead?.type === 'paragraph' ? lineOf(lead, 'end') : lineOf(item, 'start');
}

function lineOf(node: Pick<ListItem, 'position'>, side: 'start' | 'end'): number {
  return (node.position?.[side].line ?? 1) - 1;
}
