// Whether a `/name` is an invocation. The examples' plugin, `kiln`, has the commands `fire` and `焼く`.
import { CJK } from '../../core/letters.js';
import { DESTINATION_MARK } from '../../markdown/marks.js';
import type { Rules } from './rules.js';
import { QUOTE, QUOTE_OR_MARK, type Token } from './token.js';

/** `script` and `unsure` keep their text, and a note gives the new spelling. */
export type SlashVerdict = 'invocation' | 'script' | 'unsure' | 'other';

/** Scripts that put no space before a command count as an opening, and Latin letters with accents do not. */
const OPENS_TOKEN = new RegExp(String.raw`(?:^|${QUOTE_OR_MARK}|[\s([|,>_]|\\n|[^\0-\x7f\u00c0-\u024f\u1e00-\u1eff])$`);
const IN_CALL = new RegExp(String.raw`\b(?:SlashCommand|Skill)\([\s{]*(?:\w+ ?[:=] ?)?${QUOTE}?$`);
const OPENS_COMMENT = /<!-- ?$/;
const CLOSES_COMMENT = /^ ?-->/;
const STARS = /(?<lead>[^*]?)(?<stars>\*+)$/;
const BEFORE_EMPHASIS = /^[^\w/"'`!{]?$/;
/** The next stars on the line, where they follow a word and start no other glob. */
const CLOSING_STARS = /^(?:[^*\n]*[^*\s/])?(?<stars>\*+)(?![*/])/;
const INSIDE_PATH = new RegExp(String.raw`(?:${DESTINATION_MARK.source}|\S>|\w_|[\w})]${QUOTE})$`);
const ROUTE_WORD = /GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|cd|ls|route|endpoint|path|folder|directory|url|URL|href/;
const OPEN_CALL = /(?:\.\w+|\bfetch)\(/;
const ROUTE_BEFORE = new RegExp(
  String.raw`\b(?:${ROUTE_WORD.source})(?:[\s:=]|${QUOTE})+$|${OPEN_CALL.source}${QUOTE}$`,
);
const ROUTE_AFTER = new RegExp(String.raw`^${QUOTE}? (?:route|endpoint|page|path|folder|directory|URL)\b`);
const CALLED_BUILT_IN = new RegExp(`\\b(?:built-in|native) ${QUOTE_OR_MARK}*$`, 'i');
const STARTS_LINE = /\n[ \t]*$/;
/** A letter of another script. Hiragana is left out, since it ends the words that come before a command. */
const OTHER_LETTER = `(?![\\u3040-\\u309f])[\\u0370-\\u1dff${CJK}]`;
const AFTER_OTHER_LETTER = new RegExp(`${OTHER_LETTER}$`);
const IN_OTHER_SCRIPT = /^[^\0-\u024f]/;

const isNamespaced = ({ name }: Token): boolean => name.includes(':');
const isUsageLine = ({ before, after, inScript }: Token): boolean =>
  inScript && STARTS_LINE.test(before) && /^\s/.test(after);

/** Stars before the slash are a glob's, unless they open an emphasis that closes on the same line. */
function endsGlob({ before, after, inScript }: Token): boolean {
  if (!before.endsWith('*')) return false;
  const { lead = '', stars } = STARS.exec(before)?.groups ?? {};
  return inScript || !BEFORE_EMPHASIS.test(lead) || CLOSING_STARS.exec(after)?.groups?.stars !== stars;
}

export const slashRules: Rules<Token, SlashVerdict> = [
  { name: 'inside-a-word', verdict: 'other', example: 'wood/fire', when: ({ before }) => !OPENS_TOKEN.test(before) },
  {
    name: 'in-a-call',
    verdict: 'invocation',
    example: '```js\nSlashCommand("/fire 3")\n```',
    when: ({ before }) => IN_CALL.test(before),
  },
  {
    name: 'closing-comment',
    verdict: 'other',
    example: '<!-- /fire -->',
    when: ({ before, after }) => CLOSES_COMMENT.test(after) && OPENS_COMMENT.test(before),
  },
  {
    name: 'glob',
    verdict: 'other',
    example: 'Skip `**/fire`.',
    when: (token) => !isNamespaced(token) && endsGlob(token),
  },
  {
    name: 'path-or-route',
    verdict: 'other',
    example: 'POST /fire',
    when: (token) =>
      !isNamespaced(token) &&
      !isUsageLine(token) &&
      (INSIDE_PATH.test(token.before) || ROUTE_BEFORE.test(token.before) || ROUTE_AFTER.test(token.after)),
  },
  {
    name: 'called-built-in',
    verdict: 'other',
    example: 'Do not use the built-in `/fire`.',
    when: (token) => !isNamespaced(token) && CALLED_BUILT_IN.test(token.before),
  },
  {
    name: 'pair-of-words',
    verdict: 'unsure',
    example: '乾燥/焼く',
    when: ({ name, before }) => IN_OTHER_SCRIPT.test(name) && AFTER_OTHER_LETTER.test(before),
  },
  { name: 'in-prose', verdict: 'invocation', example: 'Run /fire.', when: ({ inScript }) => !inScript },
  {
    name: 'usage-line',
    verdict: 'invocation',
    example: '```bash\n/fire --hot\n```',
    when: isUsageLine,
  },
  { name: 'printed-by-a-script', verdict: 'script', example: '```sh\necho "/kiln:fire"\n```', when: isNamespaced },
  { name: 'in-a-script', verdict: 'other', example: '```sh\nmkdir /fire\n```' },
];
