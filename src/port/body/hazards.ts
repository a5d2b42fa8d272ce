import { type Diagnostic, diagnose, type Place } from '../../core/diagnostics/index.js';
import { applyEdits, type Edit } from '../../core/edits.js';
import { avoidsRanges } from '../../core/search.js';
import { type Context, createContext } from '../../markdown/context.js';
import type { Hazard, Template } from '../../targets/model.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';
import type { TargetLayout } from '../layout/index.js';
import type { BodyChanges } from '../paths/rewrite.js';

/** Escapes the text that the runtime would take for a template, outside what the port wrote and meant as one. */
export function escapeHazards(
  doc: MarkdownFile,
  meant: readonly Edit[],
  template: Template | undefined,
  layout: TargetLayout,
): BodyChanges {
  let edits: Edit[] = [];
  const notes: string[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const hazard of template?.hazards ?? []) {
    const matches = findHazard(doc.body, hazard, [...meant, ...edits]);
    const [first] = matches;
    if (!first) continue;
    edits = edits.concat(escapes(hazard, matches, doc.context));
    if (hazard.note) notes.push(hazard.note);
    if (hazard.escape && !hazard.isVisible) continue;
    const text = doc.body.slice(first.index, first.index + Math.max(2, first[0].length));
    const data = { runtime: layout.target.name, text, effect: hazard.effect, count: matches.length };
    diagnostics.push(reportHazard(hazard, doc.placeAt(first.index), data));
  }
  return { edits, notes, diagnostics };
}

/** The matches that no edit covers. One that is only reported may well hold a path or a placeholder. */
function findHazard(body: string, hazard: Hazard, edits: readonly Edit[]): RegExpExecArray[] {
  const matches = [...body.matchAll(hazard.pattern)];
  if (matches.length === 0) return matches;
  const isFree = avoidsRanges(edits);
  return matches.filter(({ 0: text, index }) =>
    isFree({ start: index, end: index + (hazard.escape ? text.length : 1) }),
  );
}

function reportHazard(
  hazard: Hazard,
  place: Place,
  data: { runtime: string; text: string; effect: string; count: number },
): Diagnostic {
  if (hazard.escape) return diagnose('template-escaped', place, { ...data, outcome: 'a space is put into it' });
  if (hazard.isHarmless) return diagnose('template-escaped', place, { ...data, outcome: 'the text arrives unchanged' });
  return diagnose('template-text', place, data);
}

/** For text that goes into a body from elsewhere: the frontmatter or the config. */
export function escapeText(text: string, template: Template | undefined): string {
  let escaped = text;
  for (const hazard of template?.hazards ?? []) {
    escaped = applyEdits(escaped, escapes(hazard, [...escaped.matchAll(hazard.pattern)], createContext(escaped)));
  }
  return escaped;
}

function escapes(hazard: Hazard, matches: readonly RegExpExecArray[], context: Context): Edit[] {
  return matches.flatMap((match) => {
    const text = hazard.escape?.(match, context.fenceAt(match.index)?.language ?? '');
    return text === undefined ? [] : { start: match.index, end: match.index + match[0].length, text };
  });
}
