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
  let inComment = false;
  for (const { 0: written, index } of text.matchAll(LINE)) {
    if (isSkipped(index)) continue;
    const line = written.trim().replace(IN_TAGS, '$<content>');
    inComment ||= line.startsWith('<!--');
    const isCode = inComment || context.fenceAt(index) !== undefined;
    if (line.includes('-->')) inComment = false;
    if (!isCode && line.startsWith('#')) heading ||= line;
    const isProse = !isCode && line !== '' && !NOT_PROSE.test(line);
    const isItem = ITEM_START.test(line);
    // A sentence that ends in a colon is finished by the list under it.
    const isLeadIn = ENDS_IN_COLON.test(paragraph[0] ?? '');
    if (paragraph.length > 0 && (!isProse || (isItem && !isLeadIn))) break;
    if (isProse) paragraph.push(isItem && isLeadIn ? `${line.replace(ITEM_START, '').replace(/[.;]$/, '')};` : line);
  }
  return paragraph.join(' ') || heading;
}
