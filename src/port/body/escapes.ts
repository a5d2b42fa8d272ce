import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import type { Range } from '../../core/edits.js';
import { parseList } from '../../source/frontmatter.js';
import type { Template } from '../../targets/model.js';
import { field, type MarkdownFile } from '../analyse/markdown-file.js';
import type { TargetLayout } from '../layout/index.js';
import type { BodyChanges } from '../paths/rewrite.js';
import type { Placeholder } from './arguments.js';

/** The backslash of `\$ARGUMENTS` or `\$1`. Claude Code drops it, and leaves what follows as text. */
export interface Escape extends Range {
  text: string;
}

const ESCAPED = /(?<!\\)\\\$(?<word>ARGUMENTS|\d+|\w+)/g;
const NUMBER = /^\$\d/;
const NOTE =
  'Where a backslash stands before a dollar sign and a placeholder, both are plain text: leave the backslash out.';

export function findEscapes(doc: MarkdownFile): Escape[] {
  const names = ['ARGUMENTS', ...parseList(field(doc, 'arguments'))];
  return [...doc.body.matchAll(ESCAPED)].flatMap(({ index: start, groups: { word = '' } = {} }) => {
    const text = `$${word}`;
    return NUMBER.test(text) || names.includes(word) ? { start, end: start + 1, text } : [];
  });
}

/** Drops each backslash, unless the runtime or the model would then take the text for a placeholder. */
export function portEscapes(
  doc: MarkdownFile,
  escapes: readonly Escape[],
  placeholders: readonly Placeholder[],
  template: Template | undefined,
  layout: TargetLayout,
): BodyChanges {
  if (escapes.length === 0) return { edits: [], notes: [] };
  const isReplaced = ({ text }: Escape): boolean =>
    NUMBER.test(text) ? template?.firstArgument !== undefined : text === template?.allArguments;
  const inUse = new Set(placeholders.map(({ start, end }) => doc.body.slice(start, end)));
  if (template?.allArguments) inUse.delete('$ARGUMENTS');
  const isKept = (each: Escape): boolean => isReplaced(each) || inUse.has(each.text);
  const kept = escapes.filter(isKept);
  const lost = template?.takesEscapes ? [] : kept.filter(isReplaced);
  // The template's own hazards report numbers.
  const [first, ...others] = lost.filter(({ text }) => !NUMBER.test(text));
  const diagnostics: Diagnostic[] = [];
  if (first) {
    const effect = 'replace it with the arguments';
    const data = { runtime: layout.target.name, text: `\\${first.text}`, effect, count: others.length + 1 };
    diagnostics.push(diagnose('template-text', doc.placeAt(first.start), data));
  }
  return {
    edits: escapes.flatMap((each) => (isKept(each) ? [] : { start: each.start, end: each.end, text: '' })),
    notes: kept.length > lost.length ? [NOTE] : [],
    diagnostics,
  };
}
