// Which sections of a file are parsed. Most mentions have no options near them, and need no tree.
import type { Range } from '../core/edits.js';
import { lineStart } from '../core/position.js';
import { avoidsRanges } from '../core/search.js';
import { LETTERING, LIST_MARKER, type Line, readLine } from '../markdown/markers.js';
import { findNames, NAME } from './name.js';
import { headsSamples } from './samples.js';
import { endsInColon, REACH } from './scope.js';
import { type Key, NUMBERED_QUESTION, OPTION_WORD, OPTIONS_KEY, parseField, QUESTION_KEY } from './syntax/keys.js';

const ITEM = String.raw`[ \t>]*(?:${LIST_MARKER.source}[ \t]|${LETTERING.source}|\|)`;
/** From a name up to the item or row under its line, or under the lines that it wraps onto. */
const UP_TO_ITEM = new RegExp(String.raw`(?:.{0,1000}\n){1,3}?(?:[ \t>]*\n)*(?=${ITEM})`, 'my');
const CALL = new RegExp(String.raw`${NAME} ?\(`);
/** An item or a row that starts with the word "option" or with a quote. */
export const EXPLICIT_ITEM = new RegExp(
  String.raw`^${ITEM}?[ \t*\`]*(?:\w\) )?${OPTION_WORD}|^${ITEM}[ \t*\`]*(?:\w\) )?["'“‘「『«]`,
  'im',
);
const OPENS_FENCE = /^(?:```|~~~)/;
const HEADING = /^(?<hashes>#{1,6}) +(?<title>.{0,200})/;

interface SectionRun {
  sections: Range[];
  /** A mention stands further up, under the same heading or before a series of numbered questions. */
  followsMention: boolean;
}

/** What a few patterns tell of a section. */
interface Section {
  text: string;
  heading?: { depth: number; title: string };
  /** The key with which it opens. */
  key?: Key;
  names: Range[];
  isFence: boolean;
}

/** The sections since the last heading. Those with a mention or a key are given by their indices. */
interface Topic {
  lastMention: number;
  recentKeys: number[];
  isMarked: boolean;
}

/** How many sections up each of these stands, or Infinity. */
interface Distances {
  mention: number;
  /** The first key within reach. */
  key: number;
  selected: number;
}

/** The runs of sections that may hold a question, each from its mention or its first key to its options. */
export function selectSections(text: string, sections: readonly Range[], marks: readonly Range[]): SectionRun[] {
  const runs: SectionRun[] = [];
  const lacksMark = avoidsRanges(marks);
  let topic = newTopic();
  let lastSelected = -Infinity;
  let samplesDepth = Infinity;
  for (const [at, range] of sections.entries()) {
    const section = readSection(text.slice(range.start, range.end));
    samplesDepth = depthOfSamples(section, samplesDepth);
    if (section.heading && section.key !== 'question') topic = newTopic();
    topic.isMarked ||= !lacksMark(range);

    const above = distances(topic, lastSelected, at);
    if (topic.isMarked || (samplesDepth === Infinity && mayHoldQuestion(section, above))) {
      const from = Math.max(lastSelected + 1, at - leadInLength(section, above));
      if (from > lastSelected + 1) runs.push({ sections: [], followsMention: above.mention < Infinity });
      runs.at(-1)?.sections.push(...sections.slice(from, at + 1));
      lastSelected = at;
    }
    addToTopic(topic, section, at);
  }
  return runs;
}

function readSection(text: string): Section {
  const { hashes = '', title } = HEADING.exec(text)?.groups ?? {};
  return {
    text,
    heading: title === undefined ? undefined : { depth: hashes.length, title: title.trim() },
    key: title && NUMBERED_QUESTION.test(title) ? 'question' : parseField(title ?? text.slice(0, 200))?.key,
    names: findNames(text),
    isFence: OPENS_FENCE.test(text),
  };
}

/** The depth of the heading of examples that a section stands under, or Infinity. `open` is that of the one before. */
function depthOfSamples({ heading }: Section, open: number): number {
  if (!heading || heading.depth > open) return open;
  return headsSamples(heading.title, heading.depth) ? heading.depth : Infinity;
}

function newTopic(): Topic {
  return { lastMention: -Infinity, recentKeys: [], isMarked: false };
}

function addToTopic(topic: Topic, { names, key }: Section, at: number): void {
  if (names.length > 0) topic.lastMention = at;
  if (key) topic.recentKeys = [...topic.recentKeys, at].slice(-REACH);
}

function distances({ lastMention, recentKeys }: Topic, lastSelected: number, at: number): Distances {
  const firstKey = recentKeys.find((index) => at - index <= REACH) ?? -Infinity;
  return { mention: at - lastMention, key: at - firstKey, selected: at - lastSelected };
}

function mayHoldQuestion(section: Section, above: Distances): boolean {
  const { text, names, key, isFence } = section;
  if ((isFence && above.mention === 1) || (key && above.selected === 1)) return true;
  if (names.length > 0 && opensQuestion(text, names)) return true;
  if (isNearMention(section, above)) return OPTIONS_KEY.test(text) || EXPLICIT_ITEM.test(text);
  return OPTIONS_KEY.test(text) && (above.key <= REACH || QUESTION_KEY.test(text));
}

/** A mention reaches a few sections down, and further through a series of questions. */
function isNearMention({ names, key }: Section, above: Distances): boolean {
  const isInSeries = key !== undefined || above.key <= REACH || above.selected <= 2;
  return names.length > 0 || above.mention <= REACH || (isInSeries && above.mention < Infinity);
}

/** How many of the sections above are parsed with this one: back to its mention or its first key. */
function leadInLength({ names, isFence }: Section, { mention, key }: Distances): number {
  // Prose with a mention of its own needs another only as its lead-in.
  const reach = names.length > 0 && !isFence ? 1 : REACH;
  return Math.max(mention <= reach ? mention : 0, key <= REACH ? key : 0);
}

/** Whether a section that names the tool has a call, a question's key, or a list under a name. */
function opensQuestion(text: string, names: readonly Range[]): boolean {
  return CALL.test(text) || QUESTION_KEY.test(text) || names.some((name) => leadsToList(text, name));
}

/** Whether a list or a table starts under a name, as against one that the name stands in and that goes on. */
function leadsToList(text: string, name: Range): boolean {
  UP_TO_ITEM.lastIndex = name.end;
  if (!UP_TO_ITEM.test(text)) return false;
  const own = readLine(text, lineStart(text, name.start));
  const next = readLine(text, UP_TO_ITEM.lastIndex);
  const isSibling = next.margin === own.margin && itemKind(next) === itemKind(own);
  const isOutdented = next.margin.length < own.margin.length;
  return !(isSibling || isOutdented) || endsInColon(text.slice(own.start, next.start).trimEnd());
}

/** The same for all items of one list, and for all rows of a table. */
function itemKind({ marker, words }: Line): string {
  return marker.slice(-1) || words.slice(0, 2);
}
