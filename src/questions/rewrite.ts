import type { Diagnostic, Place } from '../core/diagnostics/index.js';
import { applyEdits, type Edit, type Range, sortEdits } from '../core/edits.js';
import type { LanguageChoice } from '../core/language.js';
import { locator } from '../core/position.js';
import { type Mention, TOOL_NAME } from '../core/question.js';
import { avoidsRanges, rangeAt } from '../core/search.js';
import { createBudget } from '../markdown/budget.js';
import { findBodyFences } from '../markdown/fences.js';
import { findFrontmatter, findFrontmatterKeys, isProseKey } from '../markdown/frontmatter.js';
import { findQuestionBlocks } from './find.js';
import { findIgnored } from './ignored.js';
import { blankMarks, findMarks, removeMarks, unknownMark } from './marks.js';
import { findNameUses, findNameUsesInValue, mayBeOrder, type NameUse } from './mention.js';
import { findNames, isNegated, namesTool } from './name.js';
import { findMarked } from './own-blocks.js';
import { placeMenus } from './place.js';
import { listMentions, listProblems, type NameReport } from './report.js';
import { findToolLists, type ToolList } from './tool-lists.js';

/** What conversion does to one file's questions and mentions. It is the same for every target. */
export interface Rewrite {
  /** Menus and reworded mentions, in the frontmatter's prose too. Tool lists and the preamble are not among them. */
  edits: Edit[];
  /** What is left of them where questions stay as they are: the author's marks are taken out. */
  markEdits: Edit[];
  mentions: Mention[];
  /** The file may make the agent ask, so it needs the preamble. */
  asks: boolean;
  /** A tool list denies the tool, or the text names it only to forbid it. */
  forbidsAsking: boolean;
  diagnostics: Diagnostic[];
}

/** A text with none of these has nothing to rewrite. */
export const TRIGGERS = [TOOL_NAME, 'mcp_', 'askconv'];

/** `text` is normalised; `path` is only for diagnostics. */
export function rewriteQuestions(text: string, path: string, language: LanguageChoice = 'auto'): Rewrite {
  const locate = locator(text);
  const placeAt = (offset: number): Place => ({ path, ...locate(offset) });
  const preamble = findMarked(text, 'preamble');
  const { marks, unknown } = findMarks(text);
  const misspelt = unknown.map(({ start, words }) => unknownMark(words.join(' '), placeAt(start)));
  if (marks.length === 0 && !namesTool(preamble ? text.slice(0, preamble.start) + text.slice(preamble.end) : text)) {
    return {
      edits: [],
      markEdits: [],
      mentions: [],
      asks: Boolean(preamble),
      forbidsAsking: false,
      diagnostics: misspelt,
    };
  }

  // Both changes keep every offset.
  const source = applyEdits(text, blankMarks(marks)).replaceAll('\u00a0', ' ');
  const body = { start: findFrontmatter(source)?.bodyStart ?? 0, end: source.length };
  const fences = findBodyFences(source, body.start);
  const ignored = findIgnored(source, fences);
  const findings = findQuestionBlocks({ text: source, fences, charge: createBudget(source) }, body, marks, ignored);
  const placed = findings.found.map((found) => placeMenus(found, source, language));
  const menus = placed.flatMap(({ edit }) => edit ?? []);

  const keys = findFrontmatterKeys(source);
  const toolLists = findToolLists(source, keys);
  const prose = keys.filter(({ name }) => isProseKey(name));
  const inFrontmatter = prose.flatMap(({ valueStart, end }) => findNameUsesInValue(source, { start: valueStart, end }));
  const inBody = findNameUses(source, body.start, fences).filter(
    ({ start }) => rangeAt(ignored, start)?.kind !== 'own',
  );
  const live = inBody.filter(({ start }) => !rangeAt(ignored, start));
  const renames = [...inFrontmatter, ...live].flatMap(({ edit }) => edit ?? []).filter(avoidsRanges(menus));

  const names = [
    ...findNames(source, 0, body.start).map((name) => reportSetting(name, toolLists, inFrontmatter)),
    ...inBody.map((use) => reportUse(use, ignored, menus)),
  ];
  const isInstructed =
    placed.length + renames.length + findings.unparsed.length > 0 || toolLists.some(({ denies }) => !denies);
  return {
    edits: sortEdits([...menus, ...renames, ...removeMarks(text, marks, menus)]),
    markEdits: removeMarks(text, marks, []),
    mentions: listMentions(names, placed, locate),
    asks: Boolean(preamble) || isInstructed || live.some((use) => mayBeOrder(source, use)),
    forbidsAsking:
      toolLists.some(({ denies }) => denies) ||
      (placed.length === 0 && names.every(({ start }) => isNegated(source, start))),
    diagnostics: [...listProblems(placed, findings, marks, ignored, placeAt), ...misspelt],
  };
}

function reportSetting(name: Range, toolLists: readonly ToolList[], prose: readonly NameUse[]): NameReport {
  const use = rangeAt(prose, name.start);
  const isListed = rangeAt(toolLists, name.start) !== undefined;
  const outcome = isListed || use?.edit ? 'reworded' : 'left';
  return { ...name, dialect: 'frontmatter', outcome, rule: use?.rule ?? (isListed ? 'tool-list' : 'setting') };
}

function reportUse(
  { start, end, rule, edit }: NameUse,
  ignored: readonly Range[],
  menus: readonly Range[],
): NameReport {
  if (rangeAt(ignored, start)) return { start, end, dialect: 'inline', outcome: 'left', rule: 'ignored' };
  if (rangeAt(menus, start)) return { start, end, dialect: 'inline', outcome: 'reworded', rule: 'in-question' };
  const isCode = !edit && rule !== 'sample' && rule !== 'among-tools';
  return { start, end, dialect: isCode ? 'code' : 'inline', outcome: edit ? 'reworded' : 'left', rule };
}
