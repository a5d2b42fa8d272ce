import type { Edit, Range } from '../core/edits.js';
import { lineStart } from '../core/position.js';
import { type FrontmatterKey, findFrontmatterKeys } from '../markdown/frontmatter.js';
import { findNames, TERM } from './name.js';

/** One frontmatter key that lists tools, among them the question tool. */
export interface ToolList extends Range {
  /** Where the value starts, after the colon. */
  valueStart: number;
  denies: boolean;
  names: Range[];
}

const TOOL_LIST_KEY = /^(?:(?:dis)?allowed[-_]?)?tools$/i;
const DENIES = /^dis/i;
const NO_ENTRIES = /^[\s"'>|,-]*(?:#.*)?$/;
const OPEN_QUOTE = /["']$/;
const OPEN_ITEM = /\n[ \t]*-[ \t]+$/;
const BLANK_REST_OF_LINE = /^[ \t]*(?=\n|$)/;
const COMMA_AFTER = /^\s*,\s*/;
const COMMA_BEFORE = /,$/;
/** How much of the text before an entry can change when the entry is taken out. */
const OPEN_LENGTH = 200;

export function findToolLists(text: string, keys: readonly FrontmatterKey[]): ToolList[] {
  return keys.flatMap(({ name: key, start, end, valueStart }) => {
    const names = TOOL_LIST_KEY.test(key) ? findNames(text, start, end) : [];
    return names.length > 0 ? [{ start, end, valueStart, denies: DENIES.test(key), names }] : [];
  });
}

/** Gives each tool list the runtime's name for the tool, or takes the entry out where there is none. */
export function toolListEdits(text: string, tool: string | undefined): Edit[] {
  return findToolLists(text, findFrontmatterKeys(text)).flatMap((list) =>
    tool ? list.names.map((name) => ({ ...name, text: tool })) : [withoutEntries(text, list)],
  );
}

function withoutEntries(text: string, { valueStart, end, names }: ToolList): Edit {
  // Taking an entry out changes only the end of the text before it, so the rest is not read again.
  let settled = '';
  let open = text.slice(valueStart, names[0]?.start);
  for (const [at, name] of names.entries()) {
    settled += open.slice(0, -OPEN_LENGTH);
    open = joinAround(open.slice(-OPEN_LENGTH), text.slice(name.end, names[at + 1]?.start ?? end));
  }
  const value = settled + open;
  // A key with no value would grant every tool.
  return { start: valueStart, end, text: NO_ENTRIES.test(value) ? ' []' : value };
}

/** Joins the text on both sides of an entry, without the entry's quotes and one of its separators. */
function joinAround(left: string, right: string): string {
  if (left.slice(lineStart(left, left.length)).includes('#')) return `${left}${TERM}${right}`;
  const isQuoted = OPEN_QUOTE.test(left) && right[0] === left.at(-1);
  const [before, after] = isQuoted ? [left.slice(0, -1), right.slice(1)] : [left, right];
  const bullet = OPEN_ITEM.exec(before);
  if (bullet) return before.slice(0, bullet.index) + after.replace(BLANK_REST_OF_LINE, '');
  if (COMMA_AFTER.test(after)) return before + after.replace(COMMA_AFTER, '');
  return before.trimEnd().replace(COMMA_BEFORE, '') + after;
}
