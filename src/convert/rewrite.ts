import type { Diagnostic } from '../core/diagnostics/index.js';
import { applyEdits, type Edit, sortEdits } from '../core/edits.js';
import type { LanguageChoice } from '../core/language.js';
import { type Mention, TOOL_NAME } from '../core/question.js';
import type { Document } from '../markdown/cursor.js';
import { parseDocument } from '../markdown/document.js';
import { blanks, findMarks, findReadings, findShields, isNegated, namesTool, removals } from '../questions/index.js';
import { withLanguage } from '../render/language.js';
import { findMarked } from '../render/marked.js';
import { placeMenus } from '../render/place.js';
import { type Needs, needsMetBy, needsWhere } from '../render/preamble.js';
import { findNeeds } from './needs.js';
import { rewordNames } from './occurrences.js';
import { listMentions, listOpenShields, listProblems, listUnknownMarks, listUnparsed, listUnsure } from './report.js';
import { findToolLists } from './tool-lists.js';

/** What conversion does to one file's questions and mentions. It is the same for every target. */
export interface Rewrite {
  /** Menus and reworded mentions, in the frontmatter's prose too. Tool lists and the preamble are not among them. */
  edits: Edit[];
  /** What is left of them where questions stay as they are: the author's marks are taken out. */
  markEdits: Edit[];
  mentions: Mention[];
  needs: Needs;
  /** A tool list denies the tool, or the text names it only to forbid it. */
  forbidsAsking: boolean;
  diagnostics: Diagnostic[];
}

/** A text with none of these has nothing to rewrite. */
export const TRIGGERS = [TOOL_NAME, 'mcp_', 'askconv'];

const NO_NEEDS = needsWhere(() => false);

/** `text` is normalised; `path` is only for diagnostics. */
export function rewriteQuestions(text: string, path: string, language: LanguageChoice = 'auto'): Rewrite {
  const preamble = findMarked(text, 'preamble');
  const authored = preamble ? text.slice(0, preamble.start) + text.slice(preamble.end) : text;
  const earlier = preamble ? needsMetBy(text.slice(preamble.start, preamble.end)) : NO_NEEDS;
  const { marks, unknown } = findMarks(text);
  const misspelt = listUnknownMarks(text, unknown, path);
  if (marks.length === 0 && !namesTool(authored)) {
    return { edits: [], markEdits: [], mentions: [], needs: earlier, forbidsAsking: false, diagnostics: misspelt };
  }

  const document = parseDocument(applyEdits(text, blanks(marks)));
  const shields = findShields(document);
  const { readings: found, about, ...unsure } = findReadings(document, shields, marks);
  const { readings, edits: menus } = placeMenus(found.map((reading) => withLanguage(reading, language)));
  const toolLists = findToolLists(text);
  const unread = readings
    .filter(({ problem, first }) => problem && first.fence)
    .map(({ first, last }) => ({ start: first.start, end: last.end }));
  const { edits, occurrences } = rewordNames(document, { shields, about, unread, covered: [...toolLists, ...menus] });
  const unparsed = listUnparsed(document, unread, path);

  const allEdits = sortEdits([...menus, ...edits, ...removals(text, marks, menus)]);
  const isInstructed = readings.length + edits.length + unparsed.length > 0 || toolLists.some(({ denies }) => !denies);
  const needs = findNeeds(document, {
    authored,
    earlier,
    isInstructed,
    readings,
    occurrences,
    shields,
    edits: allEdits,
    language,
  });
  const isOnlyForbidden = readings.length === 0 && occurrences.every(({ offset }) => isForbiddenAt(document, offset));
  return {
    edits: allEdits,
    markEdits: removals(text, marks, []),
    mentions: listMentions(document, occurrences, readings),
    needs,
    forbidsAsking: toolLists.some(({ denies }) => denies) || isOnlyForbidden,
    diagnostics: [
      ...listProblems(readings, path),
      ...listUnsure(document, unsure, path),
      ...misspelt,
      ...unparsed,
      ...listOpenShields(document, shields, path),
    ],
  };
}

function isForbiddenAt({ text, locate }: Document, offset: number): boolean {
  return isNegated(text.slice(offset - locate(offset).column + 1, offset), text.slice(offset));
}
