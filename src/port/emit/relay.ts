// OpenCode and pi take every `$2` or `$4.50` in what the user invokes for an argument, and have no escape.
// So the user invokes a short command, and that has the model load the text, which then arrives unchanged.

import { avoidsRanges } from '../../core/search.js';
import type { Fields } from '../../targets/fields.js';
import type { Template } from '../../targets/model.js';
import type { FileReferences } from '../analyse/scan.js';
import { serialise } from '../frontmatter/serialise.js';
import type { TargetLayout } from '../layout/index.js';
import { fillName, formatFor, type OutputLocation } from '../layout/locations.js';
import { rootNote, rootPath } from '../paths/rewrite.js';

export interface Relay {
  commandPath: string;
  /** A command's text lies beside it, so that its links hold, under a name that is not loaded as a command. */
  textPath: string;
  /** What is left of the runtime's template for that text. */
  template: Template;
}

/** Undefined where the runtime can be given the text itself. */
export function findRelay(scan: FileReferences, location: OutputLocation, { target }: TargetLayout): Relay | undefined {
  const { kind, name, path, format } = location;
  const { template } = format;
  if (!template?.isRelayed || !wouldBeChanged(scan, template)) return undefined;
  if (kind === 'command')
    return { commandPath: path, textPath: path.replace(/\.md$/, '.txt'), template: { hazards: [] } };
  // Without its command the skill is a template again, and must still run nothing.
  const hazards = template.hazards.filter((hazard) => hazard.escape);
  return { commandPath: fillName(formatFor(target, 'command').path, name), textPath: path, template: { hazards } };
}

function wouldBeChanged({ doc, placeholders, escapes, paths }: FileReferences, template: Template): boolean {
  const matches = template.hazards.flatMap((hazard) => (hazard.escape ? [] : [...doc.body.matchAll(hazard.pattern)]));
  const isFree = avoidsRanges([...placeholders, ...paths.found]);
  return (
    matches.some(({ index }) => isFree({ start: index, end: index + 1 })) ||
    escapes.some(({ text }) => text === template.allArguments)
  );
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
