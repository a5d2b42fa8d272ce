import { firstParagraph } from '../../markdown/opening.js';
import { asPlainText } from '../../markdown/plain.js';
import { findMarked } from '../../questions/own-blocks.js';
import { scalarText } from '../../source/frontmatter.js';
import { field, type MarkdownFile } from '../analyse/markdown-file.js';

const DERIVED_LENGTH = 300;
/** How far into a body its opening is looked for. */
const OPENING_LENGTH = 8000;
const PURPOSE_TAG = /^<(?:purpose|objective)>/m;
const SENTENCE_END = /[.!?](?=\s)|[。！？](?=.)/gs;
const HALF_A_CHARACTER = /[\ud800-\udbff]$/;

/** The author's description, or else the opening of the text. Empty where the file has no prose. */
export function readDescription(doc: MarkdownFile): string {
  const written = ['description', 'when_to_use'].flatMap((key) => scalarText(field(doc, key)) || []).join(' ');
  const description = written || shorten(openingText(doc), DERIVED_LENGTH);
  // Claude Code offers a package's skills only for work there. The port offers them everywhere.
  const { scope } = doc.plugin;
  return scope ? `For work in ${scope}/ only: ${description}` : description;
}

/** The stated purpose, or else the first paragraph, or else the first heading. */
function openingText({ body, context, isInMenu }: MarkdownFile): string {
  // The source may itself be a port.
  const own = [findMarked(body, 'preamble'), findMarked(body, 'notes')].filter((range) => range !== undefined);
  const opening = body.slice(0, OPENING_LENGTH);
  const purpose = opening.search(PURPOSE_TAG);
  const isSkipped = (offset: number): boolean =>
    offset < purpose || isInMenu(offset) || own.some(({ start, end }) => offset >= start && offset < end);
  const paragraph = firstParagraph(opening, context, isSkipped);
  return asPlainText(paragraph.slice(0, 2 * DERIVED_LENGTH)).replace(/[:;]$/, '');
}

/** At the end of a sentence unless that keeps too little, else at a word. Never inside a character. */
export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const start = text.slice(0, limit + 1);
  const sentence = [...start.matchAll(SENTENCE_END)].at(-1);
  if (sentence && sentence.index >= limit / 4) return text.slice(0, sentence.index + 1);
  const word = start.lastIndexOf(' ', limit - 1);
  return `${text.slice(0, word >= limit / 2 ? word : limit - 1).replace(HALF_A_CHARACTER, '')}…`;
}
