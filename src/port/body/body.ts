import { applyEdits, composeEdits, type Edit } from '../../core/edits.js';
import { findMarked } from '../../questions/marked.js';
import { isProjectTemplate, type PreambleOptions, preambleEdits } from '../../questions/preamble.js';
import type { Format, Template } from '../../targets/model.js';
import { withTilde } from '../frontmatter/field-paths.js';
import { mcpEdits, mcpNote } from '../mcp/mentions.js';
import { agentTypeEdits, agentTypesNote } from '../naming/agent-types.js';
import { instructionNotes } from '../naming/instructions.js';
import { leftNamesNote } from '../naming/named.js';
import { referenceEdits, scriptNotes } from '../naming/references.js';
import { portPaths, rootNote, rootPath, unsureNote } from '../paths/rewrite.js';
import type { Scan } from '../scan.js';
import type { Site } from '../site.js';
import { portArguments } from './arguments.js';
import { portEscapes } from './escapes.js';
import { glossary } from './glossary.js';
import { escapeHazards, escapeText } from './hazards.js';
import { withNotes } from './notes.js';
import { shellEdits } from './shell-lines.js';

/** An entry's body on one target. `fromFields` are notes that its frontmatter gave rise to. */
export function portBody(
  scan: Scan,
  format: Format,
  site: Site,
  preamble: PreambleOptions,
  fromFields: readonly string[],
): string {
  const { template } = format;
  const body = isPorted(scan, site) ? scan.page.body : runPasses(scan, template, site, fromFields);
  const options = { ...preamble, extra: preamble.extra && escapeText(preamble.extra, template) };
  return applyEdits(body, preambleFor(body, scan, options));
}

/** The edits of a supporting file's body. It gets no notes: it may be a template that is copied into a project. */
export function supportEdits(scan: Scan, site: Site, preamble: PreambleOptions): Edit[] {
  const { page, paths } = scan;
  const edits = isPorted(scan, site) ? [] : [...portPaths(page, paths, site).edits, ...nameEdits(scan, site)];
  if (!scan.traits.has('asks') || isProjectTemplate(page.file.path)) return edits;
  const body = applyEdits(page.body, edits);
  return composeEdits(edits, body, preambleFor(body, scan, preamble));
}

function nameEdits({ references, agentTypes, mcpTools }: Scan, site: Site): Edit[] {
  return [...referenceEdits(references, site), ...agentTypeEdits(agentTypes, site.target), ...mcpEdits(mcpTools, site)];
}

function isPorted({ page }: Scan, site: Site): boolean {
  return findMarked(page.body, 'notes')?.stamp === site.target.id;
}

function preambleFor(body: string, { page, traits }: Scan, options: PreambleOptions): Edit[] {
  return traits.has('asks') ? preambleEdits(body, options, page.edits.length > 0) : [];
}

function runPasses(scan: Scan, template: Template | undefined, site: Site, fromFields: readonly string[]): string {
  const { page } = scan;
  const paths = portPaths(page, scan.paths, site);
  const placeholders = portArguments(page, scan.placeholders, template);
  const escapes = portEscapes(page, scan.escapes, scan.placeholders, template, site);
  const meant = [
    ...paths.edits,
    ...nameEdits(scan, site),
    ...placeholders.edits,
    ...escapes.edits,
    ...shellEdits(page, scan.shellLines, template),
  ];
  const hazards = escapeHazards(page, meant, template, site);
  const body = applyEdits(page.body, [...meant, ...hazards.edits]);
  if (site.target.withoutNotes) return page.fields.has('allowed-tools') ? withTilde(body, site) : body;
  const notes = [
    ...placeholders.notes,
    ...escapes.notes,
    ...fromFields.map((note) => escapeText(note, template)),
    ...paths.notes,
    ...traitNotes(scan, site),
    ...hazards.notes,
  ];
  return withNotes(body, notes, site.target.id);
}

function traitNotes({ page, traits, references, named, hasOwnFiles }: Scan, site: Site): string[] {
  const isAwayFromItsFiles = hasOwnFiles && page.entry && site.homeOf(page.entry).kind !== 'skill';
  const folder = isAwayFromItsFiles && `${rootPath(page, site)}/${site.place(page.bundle, page.entry?.folder ?? '')}`;
  return [
    // Without its dollar sign, which the runtime might replace here.
    traits.has('arguments') &&
      page.entry?.kind !== 'agent' &&
      'In the files that this one leads to, the variable ARGUMENTS is the text that the user gave with this request.',
    traits.has('paths') && rootNote(page, site),
    traits.has('unsurePaths') && unsureNote(page, site),
    folder && `This skill's folder is \`${folder}\`.`,
    ...scriptNotes(page.body, references, site),
    named && leftNamesNote(named, site),
    traits.has('includes') && 'An `@` before a path means: read that file, if it is not already in front of you.',
    ...glossary(page, (tool) => traits.has(`tool ${tool}`), site),
    agentTypesNote((type) => traits.has(`agent ${type}`), site.target),
    ...instructionNotes((file) => traits.has(`${file} instructions`), site.target),
    traits.has('mcpPatterns') && mcpNote(site),
    traits.has('callsAskingAgent') &&
      'If an agent returns a question, put it to the user with its options, wait for the answer, and give that to the agent.',
  ].filter((note) => typeof note === 'string');
}
