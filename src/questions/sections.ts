// Which sections of a file are parsed. Most mentions have no options near them, and need no tree.
import type { Range } from '../core/edits.js';
import { lineStart } from '../core/position.js';
import { LETTERING, LIST_MARKER, type Line, readLine } from '../markdown/markers.js';
import { findNames, NAME } from './name.js';
import { headsSamples } from './samples.js';
import { endsInColon, REACH } from './scope.js';
import { NUMBERED_QUESTION, OPTION_WORD, OPTIONS_KEY, parseField, QUESTION_KEY } from './syntax/keys.js';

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

/** The runs of sections that may hold a question, each from its mention or its first key to its options. */
export function selectSections(text: string, sections: readonly Range[], marks: readonly Range[]): SectionRun[] {
  const runs: SectionRun[] = [];
  /** The indices of the last sections since the heading that had a mention or a key, and of the last one taken. */
  let [mention, keys, taken] = [-Infinity, [] as number[], -Infinity];
  let [isMarked, nextMark] = [false, 0];
  /** The depth of the open heading of examples. */
  let sampleDepth = Infinity;
  for (const [at, section] of sections.entries()) {
    const written = text.slice(section.start, section.end);
    const { hashes = '', title } = HEADING.exec(written)?.groups ?? {};
    if (title !== undefined && hashes.length <= sampleDepth)
      sampleDepth = headsSamples(title.trim(), hashes.length) ? hashes.length : Infinity;
    const key = NUMBERED_QUESTION.test(title ?? '') ? 'question' : parseField(title ?? written.slice(0, 200))?.key;
    if (title !== undefined && key !== 'question') [mention, keys, isMarked] = [-Infinity, [], false];
    while ((marks[nextMark]?.start ?? Infinity) < section.end) [nextMark, isMarked] = [nextMark + 1, true];
    keys = [...keys.filter((each) => each >= at - REACH), ...(key ? [at] : [])];
    const names = findNames(written);
    const isNamed = names.length > 0;
    const isFence = OPENS_FENCE.test(written);
    const isLed = isNamed || mention >= at - REACH || (mention >= 0 && (keys.length > 0 || taken >= at - 2));
    const followsKey = keys.some((each) => each < at);

    const mayHoldQuestion =
      (OPTIONS_KEY.test(written) && (isLed || followsKey || QUESTION_KEY.test(written))) ||
      (isNamed && opensQuestion(written, names)) ||
      (isLed && EXPLICIT_ITEM.test(written)) ||
      (mention === at - 1 && isFence) ||
      (taken === at - 1 && key !== undefined);
    if (isMarked || (mayHoldQuestion && sampleDepth === Infinity)) {
      // Prose with a mention of its own needs another only as its lead-in.
      const lead = mention >= at - (isNamed && !isFence ? 1 : REACH) ? mention : at;
      const from = Math.max(taken + 1, Math.min(lead, keys[0] ?? at));
      if (from > taken + 1) runs.push({ sections: [], followsMention: mention >= 0 });
      runs.at(-1)?.sections.push(...sections.slice(from, at + 1));
      taken = at;
    }
    if (isNamed) mention = at;
  }
  return runs;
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
