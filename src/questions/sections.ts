// Which sections of a file are parsed. Most mentions have no options near them, and need no tree.
import type { Range } from '../core/edits.js';
import { LETTERING, LIST_MARKER } from '../markdown/markers.js';
import { NAME, namesTool } from './name.js';
import { headsSamples } from './samples.js';
import { REACH } from './scope.js';
import { NUMBERED_QUESTION, OPTIONS_WORD, parseField, QUESTION_WORD } from './syntax/keys.js';

const UP_TO_VALUE = String.raw`[*_\`"'”]*(?: ?\d+)?[*_]*(?: ?[(（][^()（）\n]{0,120}[)）])?[*_]* ?[:：=]`;
const OPTIONS_KEY = new RegExp(`${OPTIONS_WORD}${UP_TO_VALUE}|<option`, 'i');
const QUESTION_KEY = new RegExp(`${QUESTION_WORD}s?${UP_TO_VALUE}|<question`, 'i');
const ITEM = String.raw`[ \t>]*(?:${LIST_MARKER.source}[ \t]|${LETTERING.source}|\|)`;
/** A call, or a list or a table under the name's line or the one that it wraps onto. */
const AFTER_NAME = new RegExp(String.raw`${NAME}(?: ?\(|(?:.{0,1000}\n){1,3}?(?:[ \t>]*\n)*${ITEM})`, 'm');
const EXPLICIT_ITEM = new RegExp(
  String.raw`^${ITEM}?[ \t*\`]*(?:\w\) )?(?:option|choice|選択肢|选项|選項|옵션|선택지)|^${ITEM}[ \t*\`]*(?:\w\) )?["'“‘「『«]`,
  'im',
);
const OPENS_FENCE = /^(?:```|~~~)/;
const HEADING = /^(?<marks>#{1,6}) +(?<title>.{0,200})/;

export interface SectionRun {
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
    const { marks: hashes = '', title } = HEADING.exec(written)?.groups ?? {};
    if (title !== undefined && hashes.length <= sampleDepth)
      sampleDepth = headsSamples(title.trim(), hashes.length) ? hashes.length : Infinity;
    const key = NUMBERED_QUESTION.test(title ?? '') ? 'question' : parseField(title ?? written.slice(0, 200))?.key;
    if (title !== undefined && key !== 'question') [mention, keys, isMarked] = [-Infinity, [], false];
    while ((marks[nextMark]?.start ?? Infinity) < section.end) [nextMark, isMarked] = [nextMark + 1, true];
    keys = [...keys.filter((each) => each >= at - REACH), ...(key ? [at] : [])];
    const isNamed = namesTool(written);
    const isLed = isNamed || mention >= at - REACH || (mention >= 0 && (keys.length > 0 || taken >= at - 2));

    const mayHoldQuestion =
      (OPTIONS_KEY.test(written) && (isLed || keys.length > Number(Boolean(key)) || QUESTION_KEY.test(written))) ||
      (isNamed && (AFTER_NAME.test(written) || QUESTION_KEY.test(written))) ||
      (isLed && EXPLICIT_ITEM.test(written)) ||
      (mention === at - 1 && OPENS_FENCE.test(written)) ||
      (taken === at - 1 && key !== undefined);
    if (isMarked || (mayHoldQuestion && sampleDepth === Infinity)) {
      const from = Math.max(taken + 1, Math.min(mention >= at - REACH ? mention : at, keys[0] ?? at));
      if (from > taken + 1) runs.push({ sections: [], followsMention: mention >= 0 });
      runs.at(-1)?.sections.push(...sections.slice(from, at + 1));
      taken = at;
    }
    if (isNamed) mention = at;
  }
  return runs;
}
