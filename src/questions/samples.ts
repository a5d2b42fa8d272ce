// Text that shows a question and does not ask it.
import { anyPattern } from '../core/pattern.js';
import { lineStart } from '../core/position.js';
import { TOOL_NAME } from '../core/question.js';
import { isMarkdownLanguage } from '../markdown/fences.js';
import { isBlank } from '../markdown/nodes.js';
import { findNames, isNegated, namesTool, TERM } from './name.js';
import { endsInColon, lastSentence } from './scope.js';
import { maskEnclosed } from './syntax/enclosed.js';
import { parseField } from './syntax/keys.js';

const SHOWS_IN_ENGLISH = /\b(?:examples?|sample|syntax)\b|^\W*(?:structure|schema)\W*$/;
const SHOWS_IN_CJK = /(?:^|[\s#*(（]|使用|実行|悪い|良い)例(?:[:：\s*]|$)|示例|예시/;
const SHOWS = anyPattern([SHOWS_IN_ENGLISH, SHOWS_IN_CJK], 'i');
const FORBIDS = /\b(?:wrong|never|incorrect|anti-?patterns?)\b|^\W*(?:bad|poor)\b|❌|错误|잘못된/i;
const DESCRIBES_TOOL = new RegExp(
  String.raw`^\W*${TOOL_NAME}\W* (?:tool )?(?:patterns|format|schema|structure|reference)\W*$`,
  'i',
);
const HEADS_SAMPLES = new RegExp(
  String.raw`^\W*(?:examples?|syntax|anti-?patterns?)\b|\b(?:examples|example usage)$|${DESCRIBES_TOOL.source}`,
  'i',
);
const HEADING = /^#{1,6} /;
const BOLD_LINE = /^(?:[-*] )?\*\*[^*]+\*\*(?: ?\([^()]*\))?$/;
/** "Wrong: …" is the caption of the rest of its line. */
const SHORT_CAPTION = /^[^"`:：]{0,16}[:：]/;
const FRONTMATTER = /^\s*---\n\s*[\w-]+:/;

/** Whether a line is a caption or a heading that says example, syntax, wrong or never. */
export function isSampleCaption(written: string, isComment = false): boolean {
  // A second pass must leave a sample too, and by then its caption has the new name.
  const line = written
    .replace(/^[\s>]+/, '')
    .trimEnd()
    .replaceAll(TERM, TOOL_NAME);
  const isCaption =
    HEADING.test(line) || endsInColon(line) || BOLD_LINE.test(line) || (isComment && /^(?:#|\/\/)/.test(line));
  const opening = SHORT_CAPTION.exec(line)?.[0] ?? '';
  if (SHOWS.test(opening) || FORBIDS.test(opening)) return true;
  if (!isCaption || line.length > 400 || parseField(line)) return false;
  if (DESCRIBES_TOOL.test(line)) return true;
  const sentence = lastSentence(line);
  const names = findNames(sentence);
  // In "Use AskUserQuestion, never plain text:", it is something else that is forbidden.
  const forbids =
    names.length > 0
      ? names.every(({ start }) => isNegated(sentence, start)) || FORBIDS.test(sentence.slice(0, 12))
      : FORBIDS.test(sentence);
  return forbids || SHOWS.test(withoutQuotations(sentence));
}

function withoutQuotations(text: string): string {
  return maskEnclosed(text.replace(/[*()]/g, ' '));
}

/** Whether the line above an offset is such a caption. With a `depth` of 2, it may be a lead-in that stands under one. */
export function isUnderSampleCaption(source: string, offset: number, depth = 2): boolean {
  let end = lineStart(source, offset);
  for (let seen = 0; seen < depth && end > 0; ) {
    const start = lineStart(source, end - 1);
    const line = source.slice(start, end - 1);
    end = start;
    if (isBlank(line)) continue;
    if (isSampleCaption(line)) return true;
    if (HEADING.test(line) || /^\s*(?:```|~~~|---)/.test(line)) return false;
    seen++;
  }
  return false;
}

/** Whether a heading is that of examples, so that all under it is shown. A title may only call its plugin an example. */
export function headsSamples(title: string, depth: number): boolean {
  return depth === 1 ? /^examples?\b.*:|\bexamples$/i.test(title) : HEADS_SAMPLES.test(title.replace(TERM, TOOL_NAME));
}

/** Whether a fence shows a whole file or prompt. */
export function showsDocument(language: string, content: string): boolean {
  if (isMarkdownLanguage(language))
    return /^\s*#{1,6} /m.test(content) || FRONTMATTER.test(content) || namesTool(content);
  return language !== 'yaml' && (FRONTMATTER.test(content) || /^#{2,6} /m.test(content));
}
