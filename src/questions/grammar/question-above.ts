import { findEnclosed, QUOTES, unwrap } from '../../text/enclosed.js';
import { type Document, isBeside, isHeading, isTableRow, type Line, previousFilled, wraps } from '../document.js';
import type { Lead } from '../lead.js';
import { namesTool } from '../name.js';
import type { Site } from '../site.js';
import { readField } from './keys.js';

/** A question's text, and the place from which the menu replaces it. Without `first`, the author's sentence stays. */
export interface Asked extends Partial<Pick<Site, 'first' | 'start'>> {
  text: string;
}

const LEADS_TO_OPTIONS = /^[\s.,:—-]*(?:(?:with )?(?:the )?options)?[:：]?$/i;

export function isQuestion(text: string): boolean {
  return /[?？](?:[*_"”'`]*| ?[(（][^()（）]*[)）][*_"”]*)$/.test(text.slice(-200));
}

/** The last quotation in a text that asks something, or that the tool's name introduces. */
export function findQuotedQuestion(text: string): { text: string; start: number; end: number } | undefined {
  const quoted = findEnclosed(text).findLast(({ start, end }) => {
    const inner = text.slice(start, end).replace(/^\*+/, '');
    if (!QUOTES.test(inner[0] ?? '')) return false;
    const before = text.slice(Math.max(0, start - 60), start);
    const isIntroduced = /(?:Question\w*[`*]*(?: tool)?|\bask|\bquestion|\bprompt)[`*]*[:：][`* ]*$/i.test(before);
    return /[?？]/.test(inner) || (isIntroduced && inner.includes(' ') && !/^\s*[,/|]\s*["“]/.test(text.slice(end)));
  });
  return quoted && { ...quoted, text: unwrap(text.slice(quoted.start, quoted.end)) };
}

/** The question that stands above a list of options with no key of its own. */
export function questionAbove(document: Document, options: Line, lead: Lead | undefined): Asked | undefined {
  const last = previousFilled(document, options);
  if (!lead || !isBeside(options, last) || last.index < lead.from || isHeading(last) || isTableRow(last))
    return undefined;
  let first = last;
  for (
    let above = document.lines[first.index - 1];
    above && above.index >= lead.from && last.index - above.index < 6;
    above = document.lines[above.index - 1]
  ) {
    if (!wraps(above, first) && !opensQuotation(above, first)) break;
    first = above;
  }
  const lines = document.lines.slice(first.index, last.index + 1);
  const text = lines.map((line) => line.body).join(' ');
  const field = readField(text);
  const bare = field?.key === 'question' && !field.qualifier ? field.value : text;
  const isSiblingItem = first.marker !== '' && first.indent === options.indent && options.marker !== '' && !field;

  if (!namesTool(text) && !isSiblingItem) {
    const isWhollyQuoted = unwrap(bare, QUOTES) !== bare;
    if (isWhollyQuoted || bare !== text || (isQuestion(bare) && !field && !findQuotedQuestion(bare)))
      return { text: unwrap(bare), first };
  }
  const quoted = findQuotedQuestion(text);
  if (!quoted) return field?.key === 'question' || isQuestion(text) ? { text: '' } : undefined;
  const endsSentence = quoted.start < first.body.length && LEADS_TO_OPTIONS.test(text.slice(quoted.end));
  if (!endsSentence) return { text: quoted.text };
  return { text: quoted.text, first, ...(quoted.start > 0 && { start: first.bodyStart + quoted.start }) };
}

function opensQuotation(above: Line, line: Line): boolean {
  return isBeside(above, line) && !line.marker && above.body.split('"').length === 2;
}

/** A site that starts with the question above it, where there is one to take in. */
export function withQuestion(site: Site, asked: Asked | undefined): Site {
  if (!asked?.text) return site;
  const { text, ...place } = asked;
  return { ...site, ...place, questions: site.questions.map((question) => ({ ...question, text })) };
}
