import { type Document, isClosingTag, isHeading, type Line, wrappedAbove, wrappedBelow } from './document.js';
import { isQuestion } from './grammar/question-above.js';
import { findNames } from './name.js';
import { isNegated } from './usage.js';

/** A mention, as far as it can lead to the questions below it. */
export interface Lead {
  line: Line;
  /** The mention's sentence and what follows it in its paragraph, cut at the name. */
  before: string;
  after: string;
  /** Nothing but the question's own text has come since the mention. */
  isDirect: boolean;
  /** The mention announces several questions. */
  isSeries: boolean;
  /** The first line that no earlier question has taken. */
  from: number;
  /** How many more lines of other text it reaches across. */
  reach: number;
  paragraphEnd: number;
}

const REACH = 12;
const SERIES_REACH = 30;
const SERIES =
  /(?<!AskUser)\bquestions\b|\bthe following\b|\bin order\b|\beach of\b|以下の.{0,6}質問|以下.{0,6}问题|다음 질문/i;
const NUMBERED_QUESTION = /^[#*\s]*(?:question|q|round|質問|问题|질문) ?\d/i;

/** The lead that a line with a mention opens. A prohibition leads to nothing. */
export function openLead(document: Document, line: Line): Lead | undefined {
  let last = line;
  for (
    let next = wrappedBelow(document, line);
    next && next.index < line.index + 6;
    next = wrappedBelow(document, next)
  ) {
    last = next;
  }
  const opening = wrappedAbove(document, line);
  const name = findNames(line.body).findLast(
    ({ index }) =>
      !isNegated(opening + line.body.slice(Math.max(0, index - 60), index), line.body.slice(index, index + 60)),
  );
  if (!name) return undefined;
  const wrapped = document.lines.slice(line.index + 1, last.index + 1).map((each) => ` ${each.body}`);
  const before = (opening + line.body.slice(0, name.index)).slice(-400).replace(/^.*[.。] /s, '');
  const after = (line.body.slice(name.index + name[0].length) + wrapped.join('')).slice(0, 2000);
  const isSeries = SERIES.test(before + after.slice(0, 200));
  return {
    line,
    before,
    after,
    isDirect: true,
    isSeries,
    from: line.index,
    reach: isSeries ? SERIES_REACH : REACH,
    paragraphEnd: last.index,
  };
}

/** The lead as it stands after a line that held no question. Undefined once the text has moved on. */
export function passLine(lead: Lead, line: Line): Lead | undefined {
  if (line.content === '' || line.index <= lead.paragraphEnd) return lead;
  if (NUMBERED_QUESTION.test(line.body)) return { ...lead, isDirect: false, isSeries: true, reach: SERIES_REACH };
  const leavesFence = lead.line.fence && line.edge === 'close';
  const isBreak = isHeading(line) || (!line.fence && /^(?:-{3,}|\*{3,})$/.test(line.content));
  if (isHeading(line) && lead.isDirect && isQuestion(line.body)) return lead;
  if (leavesFence || isClosingTag(line) || (isBreak && !(lead.isSeries && isSubheading(line)))) return undefined;
  const showsContext = line.depth > lead.line.depth || line.fence !== lead.line.fence;
  if (showsContext) return lead;
  const isOwnText = !line.marker && (isQuestion(line.body) || /^[*_]*["“「]|^\**recommend/i.test(line.body));
  if (isOwnText || (line.marker && /^["“「*]/.test(line.body) && isQuestion(line.body))) return lead;
  return lead.reach > 0 ? { ...lead, isDirect: false, reach: lead.reach - 1 } : undefined;
}

/** The lead as it stands after a question. */
export function passSite(lead: Lead, last: Line): Lead {
  return { ...lead, isDirect: false, from: last.index + 1, reach: lead.isSeries ? SERIES_REACH : REACH };
}

/** A lead ends where the list item that holds it does. */
export function reaches(lead: Lead, line: Line): boolean {
  const { marker, indent, depth } = lead.line;
  if (line.content === '' || line.index <= lead.paragraphEnd) return true;
  if (line.depth < depth) return false;
  if (!marker || line.depth > depth || line.indent > indent) return true;
  return line.indent === indent && /\d/.test(marker) !== /\d/.test(line.marker) ? true : !line.marker && lead.isDirect;
}

function isSubheading(line: Line): boolean {
  return /^#{3,} (?!step|phase)/i.test(line.content);
}

const OPTIONS_WORD = /\b(?:options?|choices?|choose|select|pick|alternatives|offer)\b|選択|选项|选择|選項|옵션|선택/i;

/** Whether a sentence ends by pointing at choices below it. */
export function announcesOptions(text: string): boolean {
  const sentence = text.slice(-160).replace(/^.*[.。] /s, '');
  return (
    /[:：][*_ ]*$/.test(sentence) &&
    OPTIONS_WORD.test(sentence) &&
    !OTHER_LIST.test(sentence.replace(/^.*\b(?=options|choices)/is, ''))
  );
}

const OTHER_LIST =
  /(?<!AskUser)\b(?:questions|rules|steps|guidelines|tips|examples?|when|where|for each|about|to|should|must)[*_ ]*[:：][*_ ]*$|に応じて|에 따라/i;
const GATHERS =
  /\b(?:gather|collect|learn|understand|explore|discover|capture|clarify|interview|cover|probe|elicit|(?<!AskUser)questions)\b|以下|다음/i;

/** Whether a lead points at topics, steps or rules. */
export function announcesOtherList({ before, after }: Lead): boolean {
  return OTHER_LIST.test(after.slice(-60)) || GATHERS.test(before + after);
}

/** Whether a lead's sentence ends with the call itself, as "Use AskUserQuestion:" does. */
export function endsWithCall({ after }: Lead): boolean {
  return /^[`*_]*(?: tool)?[`*_]*(?: with| to (?:ask|confirm|decide)(?: the user)?)?(?: ?\([^()]*\))?[*_]*[:：][*_]*$/.test(
    after,
  );
}
