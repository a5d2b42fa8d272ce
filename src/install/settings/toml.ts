import { parse as parseToml, stringify, type TomlError } from 'smol-toml';
import type { Edit, Range } from '../../core/edits.js';
import { type Keys, nested, SettingsError, type SettingsSyntax, valueAt } from './syntax.js';

// An entry is a table of its own at the end of the file, so that no line of the user's is ever printed again.

const MAY_BE_HEADER = /^[ \t]*\[.*/gm;
const BLANK_OR_COMMENT = /^[ \t]*(?:#|$)/;
const PREAMBLE_OF_ERROR = /^Invalid TOML document: /;

export const toml: SettingsSyntax = { parse, add, replace, remove, hasComment };

function parse(text: string): unknown {
  try {
    return parseToml(text, { integersAsBigInt: 'asNeeded' });
  } catch (error) {
    const { message, line, column } = error as TomlError;
    const cause = message.split('\n', 1)[0]?.replace(PREAMBLE_OF_ERROR, '');
    throw new SettingsError(`it is not valid TOML (${cause}). Mend it`, { line, column });
  }
}

function add(text: string, keys: Keys, value: unknown): Edit[] {
  return [{ start: text.length, end: text.length, text: (text === '' ? '' : '\n') + print(keys, value) }];
}

function replace(text: string, keys: Keys, value: unknown): Edit[] {
  const [first, ...rest] = tablesAt(text, keys);
  return first ? [{ ...first, text: print(keys, value) }, ...rest.map((range) => removal(text, range))] : [];
}

function remove(text: string, keys: Keys): Edit[] {
  return tablesAt(text, keys).map((range) => removal(text, range));
}

function hasComment(text: string, keys: Keys): boolean {
  const written = tablesAt(text, keys).map(({ start, end }) => text.slice(start, end));
  const countMarks = (source: string): number => source.split('#').length;
  return countMarks(written.join('')) > countMarks(print(keys, valueAt(parse(text), keys)));
}

/** With the line end that was added before it, unless two lines would then join. */
function removal(text: string, { start, end }: Range): Edit {
  const isLineNext = end < text.length && text[end] !== '\n';
  if (start === 0) return { start, end: end + Number(text[end] === '\n'), text: '' };
  return { start: isLineNext && text[start - 2] !== '\n' ? start : start - 1, end, text: '' };
}

/** The table at `keys` and those inside it, with neighbours joined. Comments after a table belong to what follows. */
function tablesAt(text: string, keys: Keys): Range[] {
  const headers = findHeaders(text);
  const ranges: Range[] = [];
  for (const [index, { start, line }] of headers.entries()) {
    if (valueAt(parse(line), keys) === undefined) continue;
    const lines = text.slice(start, headers[index + 1]?.start).split('\n');
    const own = lines.slice(0, lines.findLastIndex((each) => !BLANK_OR_COMMENT.test(each)) + 1);
    const end = Math.min(start + own.join('\n').length + 1, text.length);
    const last = ranges.at(-1);
    if (last && text.slice(last.end, start).trim() === '') last.end = end;
    else ranges.push({ start, end });
  }
  return ranges;
}

/** A line inside a long string or list can look like a header. What stands before it then does not parse. */
function findHeaders(text: string): { start: number; line: string }[] {
  const headers: { start: number; line: string }[] = [];
  for (const { index: start, 0: line } of text.matchAll(MAY_BE_HEADER)) {
    if (parses(line) && parses(text.slice(headers.at(-1)?.start ?? 0, start))) headers.push({ start, line });
  }
  return headers;
}

function parses(text: string): boolean {
  try {
    return parse(text) !== undefined;
  } catch {
    return false;
  }
}

function print(keys: Keys, value: unknown): string {
  return `${stringify(nested(keys, value)).trimEnd()}\n`;
}
