import { parse as parseToml, stringify, type TomlError } from 'smol-toml';
import type { Edit, Range } from '../../core/edits.js';
import { asObject } from '../../core/json.js';
import { type Keys, nested, type ParsedSettings, SettingsError, valueAt } from './syntax.js';

// An entry is a table of its own at the end of the file, so that no line of the user's is ever printed again.
// A value that belongs to no table is a line at the start, since it must come before every table.

const MAY_BE_HEADER = /^[ \t]*\[.*/gm;
const BLANK_OR_COMMENT = /^[ \t]*(?:#|$)/;
const ERROR_PREFIX = /^Invalid TOML document: /;

interface TableHeader {
  start: number;
  /** The header's line, parsed alone. */
  data: unknown;
}

export function parseTomlSettings(text: string): ParsedSettings {
  const data = parse(text);
  let headers: TableHeader[] | undefined;
  const rangesAt = (keys: Keys): Range[] => {
    if (isTopLevelValue(keys, valueAt(data, keys))) return findLine(text, keys);
    headers ??= findHeaders(text);
    return findTables(text, headers, keys);
  };
  return {
    data,
    add(keys, value, more = []) {
      const tables = [print(keys, value), ...more.map((each) => print(keys.with(-1, each.key), each.value))];
      if (isTopLevelValue(keys, value)) return [{ start: 0, end: 0, text: tables.join('') }];
      return [{ start: text.length, end: text.length, text: (text === '' ? '' : '\n') + tables.join('\n') }];
    },
    replace(keys, value) {
      const [first, ...rest] = rangesAt(keys);
      return first ? [{ ...first, text: print(keys, value) }, ...rest.map((range) => removal(text, range))] : [];
    },
    remove: (keys) =>
      rangesAt(keys).map((range) =>
        isTopLevelValue(keys, valueAt(data, keys)) ? { ...range, text: '' } : removal(text, range),
      ),
    hasComment(keys) {
      const written = rangesAt(keys).map(({ start, end }) => text.slice(start, end));
      const countHashSigns = (source: string): number => source.split('#').length;
      return countHashSigns(written.join('')) > countHashSigns(print(keys, valueAt(data, keys)));
    },
  };
}

function isTopLevelValue(keys: Keys, value: unknown): boolean {
  return keys.length === 1 && !asObject(value);
}

/** askconv prints such a value on one line, and its keys are plain words. */
function findLine(text: string, [key]: Keys): Range[] {
  const match = new RegExp(`^${key}[ \\t]*=.*\\n?`, 'm').exec(text);
  return match ? [{ start: match.index, end: match.index + match[0].length }] : [];
}

function parse(text: string): unknown {
  try {
    return parseToml(text, { integersAsBigInt: 'asNeeded' });
  } catch (error) {
    const { message, line, column } = error as TomlError;
    const cause = message.split('\n', 1)[0]?.replace(ERROR_PREFIX, '');
    throw new SettingsError(`it is not valid TOML (${cause}). Fix it`, { line, column });
  }
}

/** Also removes the line end that `add` put before the table, unless two lines would then join. */
function removal(text: string, { start, end }: Range): Edit {
  const isLineNext = end < text.length && text[end] !== '\n';
  if (start === 0) return { start, end: end + Number(text[end] === '\n'), text: '' };
  return { start: isLineNext && text[start - 2] !== '\n' ? start : start - 1, end, text: '' };
}

/** The table at `keys` and those inside it, with neighbours joined. Comments after a table belong to what follows. */
function findTables(text: string, headers: readonly TableHeader[], keys: Keys): Range[] {
  const ranges: Range[] = [];
  for (const [index, { start, data }] of headers.entries()) {
    if (valueAt(data, keys) === undefined) continue;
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
function findHeaders(text: string): TableHeader[] {
  const headers: TableHeader[] = [];
  for (const { index: start, 0: line } of text.matchAll(MAY_BE_HEADER)) {
    const data = tryParse(line);
    if (data && tryParse(text.slice(headers.at(-1)?.start ?? 0, start))) headers.push({ start, data });
  }
  return headers;
}

function tryParse(text: string): unknown {
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}

function print(keys: Keys, value: unknown): string {
  return `${stringify(nested(keys, value)).trimEnd()}\n`;
}
