import { toString as plainText } from 'mdast-util-to-string';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { findMarked } from '../render/marked.js';
import { textOf } from '../source/frontmatter.js';
import { field, type Page } from './page.js';

const DERIVED_LENGTH = 300;
const BULLET = /^(?:[-*+]|\d+[.)]) +/;
const parser = unified().use(remarkParse);
/** Tags, comments, headings, includes, tables, rules and images. */
const NOT_PROSE =
  /^(?:<[^\n]*>$|[#@|]|[-=*_]{3}|!?\[!\[|!\[|Ask the user\b|Type (?:a|the) (?:number|letter)|Wait for the user's)/;

/** The author's description, or else the opening of the text. Empty where the file has no prose. */
export function descriptionOf(page: Page): string {
  const written = ['description', 'when_to_use'].flatMap((key) => textOf(field(page, key)) || []).join(' ');
  return written || shorten(openingText(page), DERIVED_LENGTH);
}

/** The stated purpose, or else the first paragraph, or else the first heading. */
function openingText({ body, context }: Page): string {
  const own = [findMarked(body, 'preamble'), findMarked(body, 'notes')].filter((range) => range !== undefined);
  const opening = body.slice(0, 8000);
  const purpose = opening.search(/^<(?:purpose|objective)>/m);
  const paragraph: string[] = [];
  let heading = '';
  let inComment = false;
  for (const { 0: written, index } of opening.matchAll(/^.*$/gm)) {
    if (index < purpose || own.some(({ start, end }) => index >= start && index < end)) continue;
    const line = written.trim().replace(/^<(\w+)>(.+)<\/\1>$/, '$2');
    inComment ||= line.startsWith('<!--');
    const isCode = inComment || context.fenceAt(index) !== undefined;
    if (line.includes('-->')) inComment = false;
    if (!isCode && line.startsWith('#')) heading ||= line;
    const isProse = !isCode && line !== '' && !NOT_PROSE.test(line);
    // A sentence that ends in a colon is finished by the list under it.
    const isLeadIn = paragraph.length > 0 && /:\**$/.test(paragraph[0] ?? '');
    if (paragraph.length > 0 && (!isProse || (BULLET.test(line) && !isLeadIn))) break;
    if (isProse)
      paragraph.push(BULLET.test(line) && isLeadIn ? `${line.replace(BULLET, '').replace(/[.;]$/, '')};` : line);
  }
  const markdown = (paragraph.join(' ') || heading).slice(0, 2 * DERIVED_LENGTH);
  return (/[*_`[\\&]|^\W|^\d/.test(markdown) ? plainText(parser.parse(markdown)) : markdown).replace(/[:;]$/, '');
}

/** At the end of a sentence unless that keeps too little, else at a word. Never inside a character. */
export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const start = text.slice(0, limit + 1);
  const sentence = [...start.matchAll(/[.!?](?=\s)|[。！？](?=.)/gs)].at(-1);
  if (sentence && sentence.index >= limit / 4) return text.slice(0, sentence.index + 1);
  const word = start.lastIndexOf(' ', limit - 1);
  return `${text.slice(0, word >= limit / 2 ? word : limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
