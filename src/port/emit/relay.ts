// OpenCode and pi take every `$2` or `$4.50` in what the user invokes for an argument, and have no escape.
// So the user invokes a short command, and that has the model load the text, which then arrives unchanged.

import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { avoidsRanges } from '../../core/search.js';
import type { Fields } from '../../targets/fields.js';
import type { Template } from '../../targets/model.js';
import type { FileReferences } from '../analyse/scan.js';
import { serialise } from '../frontmatter/serialise.js';
import type { TargetLayout } from '../layout/index.js';
import { fillName, formatFor, type OutputLocation } from '../layout/locations.js';
import { rootNote, rootPath } from '../paths/rewrite.js';

interface Relay {
  commandPath: string;
  /** A command's text lies beside it, so that its links hold, under a name that is not loaded as a command. */
  textPath: string;
  /** What is left of the runtime's template for that text. */
  template: Template;
  diagnostic: Diagnostic;
}

/** Undefined where the runtime can be given the text itself. */
export function findRelay(scan: FileReferences, location: OutputLocation, { target }: TargetLayout): Relay | undefined {
  const { kind, name, path, format } = location;
  const { template } = format;
  if (!template?.isRelayed) return undefined;
  const changed = findChanged(scan, template);
  const [first] = changed;
  if (!first) return undefined;
  const diagnostic = diagnose('template-escaped', scan.doc.placeAt(first.start), {
    runtime: target.name,
    text: first.text,
    effect: 'replace it with an argument',
    count: changed.length,
    outcome: 'a short command loads the text',
  });
  if (kind === 'command')
    return { commandPath: path, textPath: path.replace(/\.md$/, '.txt'), template: { hazards: [] }, diagnostic };
  // Without its command the skill is a template again, and must still run nothing.
  const hazards = template.hazards.filter((hazard) => hazard.escape);
  const commandPath = fillName(formatFor(target, 'command').path, name);
  return { commandPath, textPath: path, template: { hazards }, diagnostic };
}

/** The ordinary text that the runtime would replace, and that has no escape. */
function findChanged(
  { doc, placeholders, escapes, paths }: FileReferences,
  template: Template,
): { start: number; text: string }[] {
  const isFree = avoidsRanges([...placeholders, ...paths.found]);
  const matches = template.hazards
    .flatMap((hazard) => (hazard.escape ? [] : [...doc.body.matchAll(hazard.pattern)]))
    .map(({ 0: text, index: start }) => ({ start, text }))
    .filter(({ start }) => isFree({ start, end: start + 1 }));
  return [...matches, ...escapes.filter(({ text }) => text === template.allArguments)];
}

/** `fields` are those of the text's own frontmatter. */
export function relayCommand(
  { textPath }: Relay,
  fields: Fields,
  location: OutputLocation,
  layout: TargetLayout,
): string {
  const { doc, kind, fullName } = location;
  const format = formatFor(layout.target, 'command');
  const isSkill = kind === 'skill';
  const load = isSkill
    ? `Load the skill \`${fullName}\` with your skill tool`
    : `Read \`${rootPath(doc, layout)}/${textPath}\` in full`;
  const lines = [
    `${load}, and follow it.`,
    !isSkill && rootNote(doc, layout),
    `The arguments, if there are any: ${format.template?.allArguments}`,
  ];
  return serialise(
    isSkill ? { description: fields.description } : fields,
    `${lines.filter(Boolean).join('\n\n')}\n`,
    format,
  );
}
