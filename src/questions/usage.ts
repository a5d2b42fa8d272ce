import { findCodeSpans } from '../text/code-spans.js';
import type { Range } from '../text/edits.js';
import { rangeAt } from '../text/search.js';
import { inCodeFence, isDrawn, type Line } from './document.js';
import { findNames } from './name.js';

const NEGATION =
  /(?:\b(?:not|never|cannot|stop|avoid|without|instead of|rather than)|n['’]t)[*_]* (?:(?:ever|directly) )?(?:(?:us|call|invok|retry|open|via|through|with)\w{0,4} )?(?:(?:the|an?|any|another) )?[*_`]*$|\b(?:no|skip)[*_]* (?:the )?[*_`]*$|(?:不要|禁止|不得|停止|不)(?:使用|调用|通过)? ?[*`]*$/i;
const CJK_NEGATION =
  /^\w+[*` ]*[^\s.。]{0,4} ?[^\s.。]{0,6}? ?(?:使わな|使用しな|呼ばな|禁止|하지 ?(?:않|마|말)|쓰지 |금지)/;

/** Whether the words around a name forbid the tool. `rest` starts with the name. */
export function isNegated(before: string, rest: string): boolean {
  return NEGATION.test(before.slice(-60)) || CJK_NEGATION.test(rest);
}

/** The names in a line of markdown that are words of its prose: not code, a link target, a path or a tag. */
export function findProseNames(line: string): Range[] {
  const names = findNames(line);
  const spans = names.length > 0 ? findCodeSpans(line) : [];
  return names.flatMap(({ 0: name, index: start }) => {
    const end = start + name.length;
    const span = rangeAt(spans, start);
    if (span) {
      const isWholeSpan =
        span.end - span.start < name.length + 12 &&
        /^`+ ?\S+?(?:\(\))?(?: tool)? ?`+$/.test(line.slice(span.start, span.end));
      return isWholeSpan &&
        /^`+ ?$/.test(line.slice(span.start, start)) &&
        /^(?:\(\)|[ `])/.test(line.slice(end, end + 2))
        ? [{ start, end }]
        : [];
    }
    const word = /\S*$/.exec(line.slice(Math.max(0, start - 200), start))?.[0] ?? '';
    const isAddress = /\]\([^)]*$|:\/\/|^[<(]?[.~]*\/|\/.*\/$|select:$|<\/?$|[\w][.#=]["']?$/.test(word);
    const isCall = /^\(\s*(?:$|[[{"']|\w+\s*[:=,)])/.test(line.slice(end, end + 40));
    return isAddress || isCall || /^\/\S*[/.]\w/.test(line.slice(end, end + 80)) ? [] : [{ start, end }];
  });
}

/** Whether a line is code or a drawing, in which no word may change. */
export function isCodeLine(line: Line): boolean {
  if (inCodeFence(line) || (line.fence && line.edge) || /^[│┃║├└┌╔╚]/.test(line.content)) return true;
  if (!line.fence) return false;
  const looksLikeCode =
    /^(?:\/\/|\$ |(?:const|let|var|import|grep|rg)\b|[\w-]*tools:|matcher:)|["']AskUserQuestion["']|[;{]$/;
  return isDrawn(line) || looksLikeCode.test(line.content);
}
