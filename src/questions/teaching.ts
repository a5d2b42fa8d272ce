import { rangeAt } from '../text/search.js';
import { type Document, type Line, previousFilled } from './document.js';
import { namesTool } from './name.js';

const CHANGELOG =
  /^#+ [^\p{L}]*(?:change ?log|release notes|version history|what['’]s new|変更履歴|更新日志|변경 이력)[^\p{L}]*$/iu;
const RELEASE = /^#{2,} (?:v\d+\.\d+|\[(?:v?\d+\.\d+|unreleased)|\d+\.\d+\.\d+.*\d{4}-\d\d)/i;
const RELEASE_NOTE = /^[*[]*v\d+(?:\.\d+)*[*\]]*(?::| [-–—]) /;

/** Whether a line tells what a release changed. `headings` are those that it stands under, outermost first. */
export function isHistory(line: Line, headings: readonly Line[]): boolean {
  if (RELEASE_NOTE.test(line.body) || headings.some(({ content }) => RELEASE.test(content))) return true;
  const log = headings.find(({ content }) => CHANGELOG.test(content));
  // A skill that writes changelogs has the same title, but no versions under it.
  return (
    log !== undefined &&
    (log.content.startsWith('##') ? line.marker !== '' : headings.some(({ content }) => /^#+ \d+\.\d/.test(content)))
  );
}

/** Whether a line is in a fence that shows a whole file, or a fence of its own. */
export function isInShownFile(document: Document, { fence, start }: Line): boolean {
  if (!fence) return false;
  const opening = document.lines[document.lineAt(fence.start).index + 1];
  return opening?.content === '---' || rangeAt(fence.children, start) !== undefined;
}

const WARNING =
  /^[^\p{L}]*(?:[❌✗] *(?:$|[`*]*(?:use|ask)|#)|(?:bad|wrong|incorrect|anti-?patterns?|don['’]t|avoid|错误|悪い例|잘못된)(?: examples?)?[*_ ]*(?:[:：(—-]|$))/iu;
const EXAMPLE = /\b(?:examples?|syntax|signature|e\.g\.|looks like|for instance)(?!\w)|例[:：]|使用例|示例|예시/i;
const REFERENCE = /\b(?:usage|format|schema|shape|reference|basics|parameters|api|takes|accepts)\b/i;
const INSTRUCTION =
  /\b(?:use|call|invoke|ask|present|confirm|offer)\b.*AskUserQuestion|AskUserQuestion.{0,8}(?:を|で|으로|도구를)/i;

/** Whether the question that starts at `first` only shows how the tool is called, or how it must not be. */
export function isExample(document: Document, first: Line, headings: readonly Line[]): boolean {
  const captions = captionsOf(document, first);
  if ([first, ...captions].some(({ body }) => WARNING.test(body.slice(0, 60)))) return true;
  if (
    [first, ...captions].some(
      ({ body }) => INSTRUCTION.test(body.slice(0, 2000)) && !/\bsyntax\b|\bhow to\b/i.test(body),
    )
  )
    return false;
  const heading = headings.at(-1);
  const isStep = heading && /^#+ (?:step|phase|\d)/i.test(heading.content);
  return [...captions, ...(heading && !isStep ? [heading] : [])].some(
    ({ body }) =>
      !/^#+ (?:step|phase|\d)/i.test(body) &&
      (EXAMPLE.test(body.slice(-120)) ||
        WARNING.test(body.slice(0, 60)) ||
        (REFERENCE.test(body) && (namesTool(body) || /\bthe tool\b/i.test(body)))),
  );
}

/** The line above a question and, where that opens a fence or is a comment in one, the line above the fence. */
function captionsOf(document: Document, first: Line): Line[] {
  const above = previousFilled(document, first);
  const aboveFence = first.fence && previousFilled(document, document.lineAt(first.fence.start));
  return [above, aboveFence].filter((line): line is Line => line !== undefined && !line.edge);
}
