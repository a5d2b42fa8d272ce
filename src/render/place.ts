import {
  type Document,
  inCodeFence,
  isBeside,
  isHeading,
  isTableRow,
  type Line,
  lastIndented,
  nextFilled,
  previousFilled,
} from '../questions/document.js';
import { isQuestion } from '../questions/grammar/question-above.js';
import type { Question } from '../questions/model.js';
import { namesTool, TOOL_NAME } from '../questions/name.js';
import { MENU_END_MARK, MENU_MARK } from '../questions/shields.js';
import type { Site } from '../questions/site.js';
import type { Edit } from '../text/edits.js';
import { adoptedLead, endsWithAsk, endsWithColon, ownLead, withColon } from './lead.js';
import { reword } from './mention.js';
import { renderMenu } from './menu.js';

/** The edit that puts menus where a site stood. `floor` is the end of the edit before it. */
export function replaceSite(document: Document, site: Site, floor: number): Edit {
  const lifted = isLifted(document, site) ? liftOut(document, site) : undefined;
  const first = lifted?.first ?? site.first;
  const last = lifted?.last ?? site.last;
  const sentence = lifted?.closer ? undefined : sentenceOf(document, site, first, floor);
  const place = sentence?.line ?? lifted?.opener ?? first;
  const keepsMarker =
    !sentence &&
    /\d/.test(first.marker) &&
    /^\W*(?:question|header|["“])/i.test(first.body) &&
    site.dialect !== 'plain-list' &&
    first !== site.last;
  const column = sentence || keepsMarker ? place.column : place.indent;

  const blocks = [
    lifted?.closer,
    ...menuBlocks(site.questions, sentence, isIntroduced(document, first)),
    lifted?.reopener,
  ];
  const text = indent(blocks.filter(Boolean).join('\n\n'), place, column);
  const start = sentence || keepsMarker ? place.bodyStart : first.start;
  const above = document.lines[first.index - 1];
  const needsGap =
    start === first.start &&
    !sentence &&
    !lifted?.closer &&
    above?.content &&
    !above.edge?.startsWith('o') &&
    above.end > floor;
  const opening = sentence || keepsMarker ? '' : (needsGap ? `${blankLine(place)}\n` : '') + prefixOf(place, column);
  return {
    start,
    end: last.end,
    text: opening + text + gapAfter(document, last, place, lifted?.reopener !== undefined),
  };
}

/** The edit that adds menus after the block that holds their sites. */
export function followBlock(document: Document, sites: readonly Site[], last: Line): Edit {
  const { first } = sites[0] as Site;
  const place = first.fence ? document.lineAt(first.fence.start) : first;
  const holder = first.fence ? 'code' : isTableRow(first) ? 'table' : 'text';
  const menus = sites.flatMap(({ questions }) =>
    questions.flatMap((question) => [
      ownLead(question, `When the ${holder} above calls for it, ask the user`),
      reword(renderMenu(question)),
    ]),
  );
  const text = indent(`\n\n${MENU_MARK}\n${menus.join('\n\n')}\n${MENU_END_MARK}`, place, place.column);
  return { start: last.end, end: last.end, text: text + gapAfter(document, last, place, false) };
}

/** The last line of the fence, table or paragraph that holds a site. */
export function blockEnd(document: Document, { first, last }: Site): Line {
  if (first.fence) return document.lineAt(first.fence.end);
  let end = last;
  const goesOn = (line: Line | undefined): line is Line =>
    isTableRow(first)
      ? isTableRow(line)
      : isBeside(first, line) &&
        /^[^#<|]/.test(line.content) &&
        !line.marker &&
        !namesTool(line.body) &&
        line.index < last.index + 4 &&
        !/[.。]$/.test(end.content);
  for (let next = document.lines[end.index + 1]; goesOn(next); next = document.lines[end.index + 1]) end = next;
  return end;
}

/** A question cannot be cut out of the middle of other code or data. */
export function isEmbedded(document: Document, { first, last }: Site): boolean {
  return (
    inCodeFence(first) &&
    first.fence !== undefined &&
    (!first.fence.closed || isNested(document, first) || lastIndented(document, last, first.indent) !== last)
  );
}

function isNested(document: Document, line: Line): boolean {
  const above = previousFilled(document, line);
  const top = line.fence && nextFilled(document, document.lineAt(line.fence.start));
  return (
    above !== undefined &&
    !above.edge &&
    top !== undefined &&
    line.indent > top.indent &&
    !isQuestion(above.body) &&
    !line.marker.match(/\d/)
  );
}

/** A menu leaves its fence, unless the fence is prose that goes on around it. */
function isLifted(document: Document, { first, start }: Site): boolean {
  if (!first.fence?.closed || start !== undefined) return false;
  const above = previousFilled(document, first);
  if (inCodeFence(first) || above?.edge) return true;
  return !isNested(document, first) && !(above && namesTool(above.body) && !/[)}\]];?$/.test(above.body));
}

interface Lifted {
  first: Line;
  last: Line;
  opener: Line;
  /** Set where other lines of the fence stay above the menu, or below it. */
  closer?: string;
  reopener?: string;
}

function liftOut(document: Document, site: Site): Lifted {
  const opener = document.lineAt(site.first.fence?.start ?? 0);
  const above = previousFilled(document, site.first) ?? opener;
  const below = nextFilled(document, site.last) ?? site.last;
  const closing = document.lineAt(site.first.fence?.end ?? 0);
  return {
    opener,
    first: above === opener ? opener : (document.lines[above.index + 1] as Line),
    last: below === closing ? closing : (document.lines[below.index - 1] as Line),
    closer: above === opener ? undefined : closing.content,
    reopener: below === closing ? undefined : opener.body,
  };
}

interface Sentence {
  line: Line;
  text: string;
  /** It names the tool, so it is the lead of the question, not just the text above it. */
  leads: boolean;
}

/** The author's sentence that leads to a site: the start of its own line, or the line above. */
function sentenceOf(document: Document, site: Site, first: Line, floor: number): Sentence | undefined {
  if (site.start !== undefined) {
    const written = document.text.slice(first.bodyStart, site.start);
    const isCall = /^`?(?:AskUser|mcp_)/.test(document.text.slice(site.start, site.start + 9));
    const text = withColon(reword(withColon(isCall ? written + TOOL_NAME : written)));
    return { line: first, text, leads: isCall || namesTool(written) };
  }
  const line = previousFilled(document, first);
  if (
    !line ||
    line.start < floor ||
    line.depth !== first.depth ||
    line.edge ||
    isHeading(line) ||
    isTableRow(line) ||
    inCodeFence(line)
  )
    return undefined;
  const text = reword(line.body);
  if (text === line.body || line.indent > first.indent || !(endsWithColon(text) || endsWithAsk(text))) return undefined;
  return { line, text: withColon(text), leads: true };
}

function menuBlocks(questions: readonly Question[], sentence: Sentence | undefined, isIntroduced: boolean): string[] {
  return questions.flatMap((question, index) => {
    const menu = reword(renderMenu(question));
    if (index > 0) return [ownLead(question), menu];
    if (sentence?.leads && (questions.length === 1 || endsWithAsk(sentence.text)))
      return [adoptedLead(sentence.text, question), menu];
    if (sentence)
      return [
        sentence.leads ? adoptedLead(sentence.text, { multiple: false, options: [] }) : sentence.text,
        ownLead(question),
        menu,
      ];
    return isIntroduced && !question.text && !question.header && !question.multiple
      ? [menu]
      : [ownLead(question), menu];
  });
}

/** Whether the text above already asks the question. */
function isIntroduced(document: Document, first: Line): boolean {
  const above = previousFilled(document, first);
  return (
    above !== undefined &&
    (above.depth > first.depth || isQuestion(above.body) || (endsWithColon(above.body) && !above.body.startsWith('*')))
  );
}

function prefixOf({ quote }: Line, column: number): string {
  return (quote && !quote.endsWith(' ') ? `${quote} ` : quote) + ' '.repeat(column);
}

function blankLine({ quote }: Line): string {
  return quote.trimEnd();
}

/** Gives every line but the first the quote marks and the indent of its place. */
function indent(text: string, place: Line, column: number): string {
  return text.replace(
    /\n(.?)/g,
    (_break, next: string) => `\n${next ? prefixOf(place, column) + next : blankLine(place)}`,
  );
}

function gapAfter({ lines }: Document, last: Line, place: Line, reopensFence: boolean): string {
  const next = lines[last.index + 1];
  if (reopensFence || !next?.content || next.edge === 'close') return '';
  return `\n${next.depth < place.depth ? blankLine(next) : blankLine(place)}`;
}
