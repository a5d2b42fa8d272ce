// Options on one line: `"Rye" / "Spelt"`.
import { findEnclosed, maskEnclosed, QUOTES_OR_MARKUP } from './enclosed.js';
import { type ParsedOption, parseOptions } from './option.js';

const SEPARATOR = /(?:[,;，、/|／・] ?(?:or |and )?| (?:or|and) |または|或者?|또는 ?) ?$|(?<=[」』])$/;
// These read masked text.
const REMARK = /^(?: ?[(（]_*[)）])*/;
const DESCRIPTION = /^ ?(?:[-–—]{1,2} |→|->|: )/;
const SEPARATOR_OR_ELLIPSIS = /[/|／、+]|,? ?(?:(?:or|plus|etc)\b|\.{3}|…)/;
const BARE_LABEL = /, [^ ]+(?: [^ ]+)?(?:,|\.?$)/;
const MORE_OPTIONS = new RegExp(`^ ?(?:${SEPARATOR_OR_ELLIPSIS.source}|${BARE_LABEL.source})`);

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
const LETTERED = /^(?:[([]?[Aa]|[([]1)[)\]] /;
const NEXT_LETTER = /[,;/|]? +(?:or )?(?=[([]?[A-Za-z\d][)\]] )/;

export interface LabelRun {
  options: ParsedOption[];
  /** The text after the last option. */
  rest: string;
  /** The rest holds options that are written in another way. */
  isIncomplete: boolean;
}

/** The labels with which a text opens, if there are several and all are quoted, all bold or all code. */
export function parseLabelRun(text: string): LabelRun | undefined {
  if (LETTERED.test(text)) return parseLettered(text);
  const [first, ...others] = QUOTES_OR_MARKUP.test(text.charAt(0)) ? findEnclosed(text) : [];
  if (first?.start !== 0) return undefined;

  const masked = maskEnclosed(text);
  const written: string[] = [];
  let [label, hasDescriptions] = [first, false];
  for (const next of others.filter(({ start }) => text[start] === text[0])) {
    const separator = SEPARATOR.exec(masked.slice(label.start, next.start));
    if (!separator) continue;
    const end = label.start + separator.index;
    const tail = masked.slice(label.end, end).replace(REMARK, '').trimEnd();
    if (tail !== '' && !DESCRIPTION.test(tail)) break;
    hasDescriptions ||= tail !== '';
    written.push(text.slice(label.start, end).trim());
    label = next;
  }
  if (written.length === 0) return undefined;

  const afterRemark = label.end + (REMARK.exec(masked.slice(label.end))?.[0].length ?? 0);
  const end = hasDescriptions && DESCRIPTION.test(masked.slice(afterRemark)) ? text.length : afterRemark;
  const rest = masked.slice(end);
  return {
    options: parseOptions([...written, text.slice(label.start, end)]),
    rest: text.slice(end),
    isIncomplete: MORE_OPTIONS.test(rest) || masked.slice(label.end).includes(` / ${text[0]}`),
  };
}

/** Whether nothing but a full stop follows the last option. */
export function endsSentence({ rest }: LabelRun): boolean {
  return /^[.。]?$/.test(rest);
}

/** A list on one line: `A) Rye  B) Spelt`. Nothing marks the end of its last item, so that is the end of the text. */
function parseLettered(text: string): LabelRun | undefined {
  const options = parseOptions(text.replace(/\.$/, '').split(NEXT_LETTER));
  const ranks = options.map(({ letter, number }) => number ?? ALPHABET.indexOf(letter?.toLowerCase() ?? ' ') + 1);
  const isOneSentence = !/[.!?] /.test(maskEnclosed(text));
  const isList = options.length > 1 && ranks.every((rank, at) => rank === at + 1) && isOneSentence;
  return isList ? { options, rest: '', isIncomplete: false } : undefined;
}
