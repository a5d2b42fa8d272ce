import type { Range } from '../core/edits.js';

interface FrontmatterBounds {
  /** The lines between the two `---`. */
  yaml: Range;
  bodyStart: number;
}

/** A top-level key, from the start of its line to the end of the last line of its value that is not empty. */
export interface FrontmatterKey extends Range {
  name: string;
  /** After the colon. */
  valueStart: number;
  /** What the whole frontmatter is indented by, with plain spaces for no-break ones. */
  indent: string;
}

const OPENING_LINE = /^---[ \t\u00a0]*\n/;
const CLOSING_LINE = /^---[ \t\u00a0]*(?:\n|$)/m;
const NAME_AND_COLON = /["']?(?<name>[\w-]+)["']?[ \t]*:/;
const ANY_KEY = new RegExp(`^[ \\t]*${NAME_AND_COLON.source}`, 'm');
/** The scheme of a URL that has wrapped onto a line of its own is no key. */
const KEY = new RegExp(`^${NAME_AND_COLON.source}(?!//)`);
const FIRST_INDENT = /^[ \t]*(?=["'\w])/m;
/** Agents' descriptions hold dialogues in `<example>` tags, whose unindented `user:` lines are no keys. */
const SPEAKER = /^(?:[A-Z]|user|assistant)/;
const PROSE_KEYS = new Set(['description', 'when_to_use', 'argument-hint']);

export function findFrontmatter(text: string): FrontmatterBounds | undefined {
  const start = OPENING_LINE.exec(text)?.[0].length;
  const closing = start && CLOSING_LINE.exec(text.slice(start));
  if (!closing) return undefined;
  const end = start + closing.index;
  // Prose between two thematic breaks is no frontmatter.
  const lines = text.slice(start, end);
  if (lines.trim() !== '' && !ANY_KEY.test(lines)) return undefined;
  return { yaml: { start, end }, bodyStart: end + closing[0].length };
}

/** The keys in order, as Claude Code tells them apart: by their lines, whether or not the whole is YAML. */
export function findFrontmatterKeys(text: string): FrontmatterKey[] {
  const bounds = findFrontmatter(text)?.yaml;
  if (!bounds) return [];
  const yaml = text.slice(bounds.start, bounds.end).replaceAll('\u00a0', ' ');
  const indent = FIRST_INDENT.exec(yaml)?.[0] ?? '';
  const keys: FrontmatterKey[] = [];
  let start = bounds.start;
  let inExample = false;
  for (const written of yaml.split('\n')) {
    const line = written.startsWith(indent) ? written.slice(indent.length) : written;
    const end = start + written.length;
    const key = matchKey(line, inExample);
    const open = keys.at(-1);
    if (key)
      keys.push({ name: key.groups?.name ?? '', start, end, valueStart: end - line.length + key[0].length, indent });
    else if (open && written !== '') open.end = end;
    if (line.includes('example>')) inExample = line.lastIndexOf('<example>') > line.lastIndexOf('</example>');
    start = end + 1;
  }
  return keys;
}

function matchKey(line: string, inExample: boolean): RegExpExecArray | null {
  return inExample && SPEAKER.test(line) ? null : KEY.exec(line);
}

/** Whether a key holds sentences, in which a colon, a bracket or a `#` is the author's text and not YAML. */
export function isProseKey(name: string): boolean {
  return PROSE_KEYS.has(name);
}
