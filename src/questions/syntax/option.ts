// One option, from the text of a list item, a table cell or a string.
import type { Option } from '../../core/question.js';
import { maskEnclosed, QUOTES, splitEnclosed, unwrap } from './enclosed.js';

/** An option, and how it was written. */
export interface ParsedOption extends Option {
  delimiter?: 'quotes' | 'bold' | 'code';
  /** The number that the author gave it in its text. */
  number?: number;
}

export const RECOMMENDED = '(?:recommended|推奨|おすすめ|推荐|推薦|권장|추천)';
const MARK = String.raw`(?<emphasis>[*_]{0,2})[(（[【]${RECOMMENDED}[)）\]】]\k<emphasis>`;
const MARK_ANYWHERE = new RegExp(` ?${MARK}`, 'i');
const MARK_AT_START = new RegExp(`^${MARK} *`, 'i');
const MARK_AT_END = new RegExp(String.raw` ${MARK}(?=\.?$)`, 'i');

/** `Option A:`, `**Option 2** (default) —` and the like. */
const NAMED =
  /(?:Option|選択肢|选项|選項|옵션) ?(?<named>[A-Z]|\d{1,2})(?:\*\*)?(?<remark> \([^()]*\))?(?:\*\*)?(?: ?[:：.)]| [-–—])/;
/** `[A]`, `(a)` or `1)`, and `A.` or `A:`. */
const COUNTED = /\[(?<boxed>[A-Z\d])\]:?|\(?(?<bracketed>[A-Za-z\d])\)|(?<dotted>[A-Z](?=[.:])|[a-z](?=\.))[.:]/;
const ENUMERATOR = new RegExp(
  String.raw`^(?<opener>\*\*|["“\`])?(?:${NAMED.source}|${COUNTED.source})(?<closer>\*\*|\`)?(?: +|$|(?<=：))`,
);

interface Enumerated {
  /** The letter or the number. */
  count: string;
  /** It is spelt "Option 1:". */
  isNamed: boolean;
  text: string;
}

/** Splits an option's text from its `A)` or `Option 1:`, which may stand inside its quotes or its bold. */
export function splitEnumerator(written: string): Enumerated | undefined {
  const match = ENUMERATOR.exec(written);
  if (!match) return undefined;
  const { opener = '', named, remark = '', boxed, bracketed, dotted } = match.groups ?? {};
  const isOpen = opener !== '' && match[0].split(opener).length === 2;
  const text = (isOpen ? opener : '') + written.slice(match[0].length);
  // "Option 1 (Recommended): Rye" says it of the label.
  const at = remark ? splitLabel(text).end : 0;
  return {
    count: named ?? boxed ?? bracketed ?? dotted ?? '',
    isNamed: named !== undefined,
    text: text.slice(0, at) + remark + text.slice(at),
  };
}

export function parseOption(written: string): ParsedOption {
  const text = written.replace(MARK_AT_START, '');
  const { label, end, delimiter } = splitLabel(text);
  const option = createOption(label, text.slice(end));
  return { ...option, recommended: option.recommended || text !== written, delimiter };
}

const LEADING_SEPARATOR = /^(?:(?:[-–—]{1,2}|\/\/|#)(?= |$)|[—:：,]|[.。]$)\s*/;
const ONE_REMARK = /^[(（]_+[)）]\.?$/;

/** Makes an option of a label and of what follows it, and takes the recommended mark out of them. */
export function createOption(writtenLabel: string, rest = ''): ParsedOption {
  const label = writtenLabel.replace(MARK_ANYWHERE, '').trim() || writtenLabel.trim();
  const separated = rest.trim().replace(LEADING_SEPARATOR, '');
  const unmarked = separated.replace(MARK_AT_START, '').replace(MARK_AT_END, '');
  const text = unmarked === separated ? separated : unmarked.replace(LEADING_SEPARATOR, '');
  const description = ONE_REMARK.test(maskEnclosed(text)) ? text.replace(/\.$/, '').slice(1, -1) : unwrap(text, /["“]/);
  const recommended = label !== writtenLabel.trim() || unmarked !== separated;
  return { label, ...(description && { description }), recommended };
}

export function withDetails(option: ParsedOption, details: readonly string[]): ParsedOption {
  return details.length > 0 ? { ...option, details: [...(option.details ?? []), ...details] } : option;
}

/** An arrow stays with the description, since it says that an action follows. */
const SEPARATOR = / (?:[-–—]{1,2}|→|->|=>) |[—→：]|: | +\/\/ | {2,}# /;
/** The dash in "$5 - $10" is no separator, and a bare number in brackets describes nothing. */
const NUMBER_RANGE = /^\W?\d[\d,.]*[kKM%]? [-–] \W?\d/;
const CLOSING_NUMBER = / \(\d+\+?\)$/;
const CLOSING_REMARK = / \(_+\)$|（_+）$/;
/** One word with the punctuation of code in it keeps its backticks. */
const LITERAL = /^(?=\S+$).*[!-,./:-@[-`{-~]/;
const GOES_ON = /^ ?\/?[\w\u00c0-\u1fff]/;
const CLOSING_COLON = /[:：]$/;
const DELIMITERS: Record<string, ParsedOption['delimiter']> = { '*': 'bold', '`': 'code' };

interface Label extends Pick<ParsedOption, 'label' | 'delimiter'> {
  /** Where the text after it starts. */
  end: number;
}

function splitLabel(text: string): Label {
  return enclosedLabel(text) ?? bareLabel(text);
}

function enclosedLabel(text: string): Label | undefined {
  const enclosed = splitEnclosed(text);
  const delimiter = DELIMITERS[text.charAt(0)] ?? 'quotes';
  // "`npm` or `yarn`" starts with code, but is one label.
  if (!enclosed || (delimiter !== 'bold' && GOES_ON.test(enclosed.rest))) return undefined;
  const inside = enclosed.inside.replace(CLOSING_COLON, '');
  const bare = unwrap(inside, QUOTES);
  const isLiteral = delimiter === 'code' && bare === inside && LITERAL.test(inside);
  return {
    label: isLiteral ? `\`${inside}\`` : bare.replaceAll('\\"', '"'),
    end: text.length - enclosed.rest.length,
    delimiter: bare === inside ? delimiter : 'quotes',
  };
}

/** It ends at a separator, or else at a closing remark in brackets. */
function bareLabel(text: string): Label {
  const masked = maskEnclosed(text).replace(NUMBER_RANGE, (range) => '0'.repeat(range.length));
  const remark = CLOSING_NUMBER.test(text) ? null : CLOSING_REMARK.exec(masked);
  const end = SEPARATOR.exec(masked)?.index || remark?.index || text.length;
  return { label: text.slice(0, end).replace(CLOSING_COLON, ''), end };
}

/** Parses each text. A letter or a number is taken off only if all have one: "C: drive" may be a label. */
export function parseOptions(texts: readonly string[], parse = parseOption): ParsedOption[] {
  const enumerated = texts.map(splitEnumerator);
  if (!enumerated.every((each) => each !== undefined)) return texts.map((text) => parse(text));
  return enumerated.map(({ count, text }) => ({
    ...parse(text),
    ...(/\d/.test(count) ? { number: Number(count) } : { letter: count }),
  }));
}

/** In an array of nothing but strings, "Concert — 440 Hz" is a label and its description. */
export function withDescriptions(options: readonly ParsedOption[]): ParsedOption[] {
  // A recommended mark follows the label, and would land in the middle of the author's phrase.
  if (options.some(({ description, recommended }) => description || recommended)) return [...options];
  const split = options.map((option) => {
    const at = maskEnclosed(option.label).indexOf(' — ');
    return at > 0 ? { ...option, label: option.label.slice(0, at), description: option.label.slice(at + 3) } : option;
  });
  return new Set(split.map(({ label }) => label)).size === split.length ? split : [...options];
}

const IN_BRACKETS = /\[[^[\]]*\]|\$?\{+[^{}]*\}+|<[^<>]*>/;
const AND_SO_ON = /\W*(?:\.{3}|…|etc\.?)\W*|(?:\.{3}|…).*/;
const PLACEHOLDER = new RegExp(`^(?:${IN_BRACKETS.source}|${AND_SO_ON.source})$`);

/** Whether a text is all filled in at run time, or stands for more of its kind. */
export function isPlaceholder(text: string): boolean {
  return PLACEHOLDER.test(text.replace(/^`(.*)`$/, '$1'));
}
