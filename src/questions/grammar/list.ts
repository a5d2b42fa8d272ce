import type { ListItem } from 'mdast';
import { MAX_LIST_LINES } from '../../limits.js';
import { parseBlocks } from '../../text/markdown.js';
import { type Document, dedent, isBeside, isHeading, type Line, lastIndented, nextFilled, wraps } from '../document.js';

export interface Item {
  line: Line;
  /** The first paragraph, its wrapped lines joined. */
  text: string;
  /** The lines under that paragraph. */
  rest: string[];
}

export interface List {
  /** Empty where the list is too long to be one of options. */
  items: Item[];
  last: Line;
}

/** How authors count items where markdown sees only a paragraph. */
const OWN_COUNTING =
  /^(?:\*\*)?(?:[A-Z][).:]|[a-z][).]|\([A-Za-z\d]\)|\[[A-Z\d]\]|Option [A-Z\d]\b[^:]{0,40}:)(?:\*\*)? /;
/** What a YAML item goes on with, where markdown sees a wrapped line. */
const NEXT_KEY = /^(?:\*\*)?[\p{L}_][\p{L}\p{N}_-]{0,30}(?:\*\*)?[:：](?: |\*\*|$)|^(?:#|→|->) /u;

const FOLLOW_UP =
  /^(?:(?:store|save|record|remember) (?:\w+ )?(?:reply|answer|response|choice|selection|result)|then |wait for (?:the |their )?(?:user|answer|re))/i;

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
  // remark's time grows faster than a list does.
  if (last.index - first.index >= MAX_LIST_LINES) return { items: [], last };
  const lines = document.lines.slice(first.index, last.index + 1);
  // Every item is given the same bullet, so that remark sees letters, "•" and changing bullets as one list.
  const window = dedent(document, first.index, last.index + 1, first).map((text, at) => {
    const line = lines[at] as Line;
    if (isSibling(first, line)) return `- ${line.body}`;
    return text && (line.indent > first.indent || line.marker || line.fence !== first.fence ? `  ${text}` : text);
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
  const hasBulletsUnder = !first.marker && document.lines[first.index + 1]?.marker.length === 1;
  let last = lastIndented(document, first, first.indent);
  let isTight: boolean | undefined;
  for (
    let line = nextFilled(document, last);
    line && last.index < first.index + MAX_LIST_LINES;
    line = nextFilled(document, last)
  ) {
    const isAfterGap = line.index > last.index + 1;
    const isWrap = wraps(last, line) && /^\p{Ll}[^:]*$/u.test(line.body);
    const isUnderItem = !isAfterGap && (isWrap || (hasBulletsUnder && line.marker !== '' && isBeside(first, line)));
    if (!isUnderItem) {
      if (!isSibling(first, line) || isFollowUp(first, line) || !continues(line)) break;
      // Markdown joins two lists that a blank line parts. After items with no gaps, the author did not mean that.
      if (isAfterGap && isTight && line.marker.length === 1 && !looksAlike(first, line)) break;
      isTight ??= !isAfterGap;
    }
    last = lastIndented(document, line, first.indent);
  }
  return last;
}

/** A sibling of the options that says what to do with the answer. */
function isFollowUp(first: Line, { body }: Line): boolean {
  const isPlainAmongQuoted = /^["“]/.test(first.body) && /^\p{L}+(?: [^\s—–→(:-]+){4}/u.test(body);
  return isPlainAmongQuoted || FOLLOW_UP.test(body);
}

/** Whether the count goes on after a line or two of other text, so that the list is only a part of the options. */
export function isInterrupted(document: Document, { items, last }: List): boolean {
  const first = items[0]?.line ?? last;
  const sign = first.marker ? items.length + 1 : String.fromCharCode(65 + items.length);
  const between = nextFilled(document, last);
  const after = between && !between.edge && !isHeading(between) ? nextFilled(document, between) : undefined;
  const opensWith = (text: string): boolean => text.startsWith(`${sign}.`) || text.startsWith(`${sign})`);
  return after !== undefined && isSibling(first, after) && opensWith(after.content);
}

function looksAlike(first: Line, line: Line): boolean {
  const openingOf = ({ body }: Line): string | undefined =>
    /^(?:["“*`[]|\w+:|[A-Z]\))/.exec(body)?.[0].replace(/^[A-Z]\)/, ')');
  return openingOf(first) !== undefined && openingOf(first) === openingOf(line);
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
