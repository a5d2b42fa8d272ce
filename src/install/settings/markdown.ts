import type { Range } from '../../core/edits.js';
import type { Keys, ParsedSettings } from './syntax.js';

// An entry is a block of text between two comments, at the end of a markdown file of the user's.

const BLOCK = /^<!-- askconv:(?<key>[\w-]+):start -->\n(?<value>.*?)^<!-- askconv:\k<key>:end -->\n?/gms;

/** Each value ends in a line break. */
export function parseMarkdownSettings(text: string): ParsedSettings {
  const blocks = [...text.matchAll(BLOCK)].map(({ 0: whole, index: start, groups = {} }) => ({
    key: groups.key,
    value: groups.value,
    range: { start, end: start + whole.length },
  }));
  const rangesAt = ([key]: Keys): Range[] => blocks.filter((block) => block.key === key).map(({ range }) => range);
  return {
    data: Object.fromEntries(blocks.map(({ key, value }) => [key, value])),
    add([key = ''], value, more = []) {
      const printed = [{ key, value }, ...more].map((each) => print(each.key, each.value)).join('\n');
      return [{ start: text.length, end: text.length, text: (text === '' ? '' : '\n') + printed }];
    },
    replace: (keys, value) => rangesAt(keys).map((range) => ({ ...range, text: print(keys[0] ?? '', value) })),
    // With the line break that `add` put before it, unless two lines would then join.
    remove: (keys) =>
      rangesAt(keys).map(({ start, end }) => {
        const takesBreak = start > 0 && (end === text.length || text[start - 2] === '\n');
        return { start: start - Number(takesBreak), end, text: '' };
      }),
    hasComment: () => false,
  };
}

function print(key: string | number, value: unknown): string {
  return `<!-- askconv:${key}:start -->\n${value}<!-- askconv:${key}:end -->\n`;
}
