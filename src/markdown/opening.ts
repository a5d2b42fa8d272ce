// A file's first words, read line by line: the port wants them from every file, and a tree of each would be slow.
import { anyPattern } from '../core/pattern.js';
import type { Context } from './context.js';
import { LIST_MARKER } from './markers.js';

const LINE = /^.*$/gm;
const ITEM_START = new RegExp(`^${LIST_MARKER.source} +`);
const IN_TAGS = /^<(?<tag>\w+)>(?<content>.+)<\/\k<tag>>$/;
const TAG_OR_COMMENT = /<[^\n]*>$/;
const HEADING_INCLUDE_OR_ROW = /[#@|]/;
const RULE = /[-=*_]{3}/;
const IMAGE = /\[?!\[/;
const NOT_PROSE = new RegExp(`^${anyPattern([TAG_OR_COMMENT, HEADING_INCLUDE_OR_ROW, RULE, IMAGE]).source}`);
const ENDS_IN_COLON = /:\**$/;

/** The first paragraph on one line, or else the first heading. A skipped line is as if it were not there. */
export function firstParagraph(text: string, context: Context, isSkipped: (lineStart: number) => boolean): string {
  const paragraph: string[] = [];
  let heading = '';
  for (const line of visibleLines(text, context, isSkipped)) {
    if (line.startsWith('#')) heading ||= line;
    const [first] = paragraph;
    if (!isProse(line)) {
      if (first) break;
    } else if (!first || !ITEM_START.test(line)) paragraph.push(line);
    // A sentence that ends in a colon is finished by the list under it.
    else if (ENDS_IN_COLON.test(first)) paragraph.push(asClause(line));
    else break;
  }
  return paragraph.join(' ') || heading;
}

/** Each line, trimmed. One in a fence or a comment is given as empty. */
function* visibleLines(text: string, context: Context, isSkipped: (lineStart: number) => boolean): Generator<string> {
  let inComment = false;
  for (const { 0: written, index } of text.matchAll(LINE)) {
    if (isSkipped(index)) continue;
    const line = written.trim().replace(IN_TAGS, '$<content>');
    inComment ||= line.startsWith('<!--');
    yield inComment || context.fenceAt(index) ? '' : line;
    if (line.includes('-->')) inComment = false;
  }
}

function isProse(line: string): boolean {
  return line !== '' && !NOT_PROSE.test(line);
}

function asClause(item: string): string {
  return `${item.replace(ITEM_START, '').replace(/[.;]$/, '')};`;
}
