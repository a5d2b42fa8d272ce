import { parse } from 'yaml';
import { type FrontmatterKey, findFrontmatterKeys, isProseKey } from '../markdown/frontmatter.js';
import { decode } from './decode.js';
import type { SourceFile } from './model.js';

/** By key. `offset` is that of the key, in the file. */
export type Frontmatter = ReadonlyMap<string, { value: unknown; offset: number }>;

const MAX_YAML_LENGTH = 32_000;
const OPENS_QUOTE_OR_BLOCK = /^(?:["']|[>|][\d+-]{0,2}(?: |$))/;
const BLOCK_HEADER = /^[>|][+-]? /;
const COMMENT = /(?:^|\s)#.*/;
const IN_QUOTES = /^(?<quote>["']).*\k<quote>$/;
const CLOSES_QUOTE_EARLY = /^"[^"]*\S"(?!$)/;
const TRUE = /^(?:true|yes|on|1)$/i;
const NAME_OR_CHARACTER = /(?<name>[\w*][\w*.:/-]*)|./gs;

/** Values by their key and text. A plugin's files repeat their lists of tools, so each is parsed once. */
export type ValueCache = Map<string, unknown>;

/** Reads what Claude Code accepts, which is more than YAML. Each key is read alone, so a bad one spoils no other. */
export function readFrontmatter(text: string, cache: ValueCache = new Map()): Frontmatter {
  const keys = findFrontmatterKeys(text);
  return new Map(
    keys.map((key, index) => {
      // Up to the next key, since `|+` keeps the empty lines under its text.
      const end = (keys[index + 1]?.start ?? key.end + 1) - 1;
      const lines = valueLines({ ...key, end }, text);
      const id = [key.name, ...lines].join('\n');
      const field = {
        offset: key.start,
        // Of a component that is not chosen, few keys are ever asked for.
        get value(): unknown {
          if (!cache.has(id)) cache.set(id, readValue(key.name, lines));
          return cache.get(id);
        },
      };
      return [key.name, field];
    }),
  );
}

/** The text of one key of a file, where it has any. The other keys are not parsed. */
export function peekField(file: SourceFile | undefined, name: string): string | undefined {
  const text = (file && decode(file.bytes)?.text) ?? '';
  const key = findFrontmatterKeys(text).findLast((each) => each.name === name);
  return (key && scalarText(readValue(name, valueLines(key, text)))) || undefined;
}

/** The value's lines, indented as YAML would have them, and without the comments between keys. */
function valueLines({ valueStart, end, indent }: FrontmatterKey, text: string): string[] {
  const [first = '', ...others] = text.slice(valueStart, end).replaceAll('\u00a0', ' ').split('\n');
  const below = others
    .map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line))
    .filter((line) => !line.startsWith('#'))
    .map((line) => line.replace(/^\t+/, (tabs) => '  '.repeat(tabs.length)));
  return [first, ...below];
}

function readValue(key: string, lines: readonly string[]): unknown {
  const filled = lines.map((line) => line.trim()).filter(Boolean);
  const folded = filled.join(' ');
  if (folded === '') return null;
  if (isProseKey(key) && !OPENS_QUOTE_OR_BLOCK.test(folded)) return folded;
  try {
    // Metadata is text to text, so its `1.0` must not become a number.
    const options = { logLevel: 'error', maxAliasCount: 0, schema: key === 'metadata' ? 'failsafe' : 'core' } as const;
    const yaml = `value:${lines.join('\n').replace(/^(?=\S)/, ' ')}\n`;
    if (yaml.length <= MAX_YAML_LENGTH) return parse(yaml, options).value;
  } catch {
    // Not YAML: it is taken as text.
  }
  if (!isProseKey(key)) return unquoted(filled.map((line) => line.replace(COMMENT, '')).join(' '));
  return unquoted(folded).replace(BLOCK_HEADER, '');
}

/** `"Say "hi" twice"` is one quotation, and `"Rye" or "spelt"` is two. */
function unquoted(text: string): string {
  return IN_QUOTES.test(text) && !CLOSES_QUOTE_EARLY.test(text) ? text.slice(1, -1) : text;
}

/** A scalar as text, and anything else as undefined. */
export function scalarText(value: unknown): string | undefined {
  return value === null || value === undefined || typeof value === 'object' ? undefined : String(value).trim();
}

export function isTrue(value: unknown): boolean {
  return TRUE.test(scalarText(value) ?? '');
}

/** The entries of a list, or of a string that separates them by commas or spaces. `Bash(git add:*)` is one. */
export function parseList(value: unknown): string[] {
  const written = Array.isArray(value) ? value.map(scalarText).join(',') : (scalarText(value) ?? '');
  const entries: string[] = [];
  let depth = 0;
  for (const { 0: token, groups } of written.matchAll(NAME_OR_CHARACTER)) {
    if (depth > 0 || token === '(') entries.push((entries.pop() ?? '') + token);
    else if (groups?.name) entries.push(token);
    depth = Math.max(0, depth + Number(token === '(') - Number(token === ')'));
  }
  return entries;
}
