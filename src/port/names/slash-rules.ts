// Whether a `/name` is an invocation.

import { CJK } from '../../core/letters.js';
import { DESTINATION_MARK } from '../../markdown/marks.js';
import { type NameToken, QUOTE, QUOTE_OR_MARK } from './token.js';

/** `script` and `unsure` keep their text, and a note gives the new spelling. */
type SlashVerdict = 'invocation' | 'script' | 'unsure' | 'other';

/** Scripts that put no space before a command count as an opening, and Latin letters with accents do not. */
const OPENS_TOKEN = new RegExp(String.raw`(?:^|${QUOTE_OR_MARK}|[\s([|,>_]|\\n|[^\0-\x7f\u00c0-\u024f\u1e00-\u1eff])$`);
const IN_CALL = new RegExp(String.raw`\b(?:SlashCommand|Skill)\([\s{]*(?:\w+ ?[:=] ?)?${QUOTE}?$`);
const OPENS_COMMENT = /<!-- ?$/;
const CLOSES_COMMENT = /^ ?-->/;
const STARS = /(?<lead>[^*]?)(?<stars>\*+)$/;
const BEFORE_EMPHASIS = /^[^\w/"'`!{]?$/;
/** The next stars on the line, where they follow a word and start no other glob. */
const CLOSING_STARS = /^(?:[^*\n]*[^*\s/])?(?<stars>\*+)(?![*/])/;
const OPENS_DESTINATION = new RegExp(`${DESTINATION_MARK.source}$`);
const INSIDE_PATH = new RegExp(String.raw`(?:\S>|\w_|[\w})]${QUOTE})$`);
const ROUTE_WORD = /GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|cd|ls|route|endpoint|path|folder|directory|url|URL|href/;
const OPEN_CALL = /(?:\.\w+|\bfetch)\(/;
const ROUTE_BEFORE = new RegExp(
  String.raw`\b(?:${ROUTE_WORD.source})(?:[ \t:=]|${QUOTE})+$|${OPEN_CALL.source}${QUOTE}$`,
);
const ROUTE_AFTER = new RegExp(String.raw`^${QUOTE}? (?:route|endpoint|page|path|folder|directory|URL)\b`);
const CALLED_BUILT_IN = new RegExp(`\\b(?:built-in|native) ${QUOTE_OR_MARK}*$`, 'i');
const STARTS_LINE = /\n[ \t]*$/;
/** A letter of another script. Hiragana is left out, since it ends the words that come before a command. */
const OTHER_LETTER = `(?![\\u3040-\\u309f])[\\u0370-\\u1dff${CJK}]`;
const AFTER_OTHER_LETTER = new RegExp(`${OTHER_LETTER}$`);
const IN_OTHER_SCRIPT = /^[^\0-\u024f]/;

const isNamespaced = ({ name }: NameToken): boolean => name.includes(':');
const isUsageLine = ({ before, after, inScript }: NameToken): boolean =>
  inScript && STARTS_LINE.test(before) && /^\s/.test(after);

/** Stars before the slash are a glob's, unless they open an emphasis that closes on the same line. */
function endsGlob({ before, after, inScript }: NameToken): boolean {
  if (!before.endsWith('*')) return false;
  const { lead = '', stars } = STARS.exec(before)?.groups ?? {};
  return inScript || !BEFORE_EMPHASIS.test(lead) || CLOSING_STARS.exec(after)?.groups?.stars !== stars;
}

/** A glob, `POST /name`, or "the built-in `/name`". */
function isLookalike(token: NameToken): boolean {
  const { before, after } = token;
  const isPathOrRoute = INSIDE_PATH.test(before) || ROUTE_BEFORE.test(before) || ROUTE_AFTER.test(after);
  return endsGlob(token) || (isPathOrRoute && !isUsageLine(token)) || CALLED_BUILT_IN.test(before);
}

export function classifySlash(token: NameToken): SlashVerdict {
  const { name, before, after, inScript } = token;
  if (!OPENS_TOKEN.test(before) || OPENS_DESTINATION.test(before)) return 'other';
  if (IN_CALL.test(before)) return 'invocation';
  if (CLOSES_COMMENT.test(after) && OPENS_COMMENT.test(before)) return 'other';
  if (!isNamespaced(token) && isLookalike(token)) return 'other';
  // In a script without spaces, it may be the second of two words with a slash between them.
  if (IN_OTHER_SCRIPT.test(name) && AFTER_OTHER_LETTER.test(before)) return 'unsure';
  if (!inScript || isUsageLine(token)) return 'invocation';
  return isNamespaced(token) ? 'script' : 'other';
}
