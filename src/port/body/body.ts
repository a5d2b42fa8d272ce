import { applyEdits, composeEdits, type Edit } from '../../core/edits.js';
import { findMarked } from '../../render/marked.js';
import { needsWhere, type PreambleOptions, preambleEdits } from '../../render/preamble.js';
import type { Format, Template } from '../../targets/model.js';
import type { FileReferences } from '../analyse/scan.js';
import { withTilde } from '../claude/field-paths.js';
import type { TargetLayout } from '../layout/index.js';
import { mcpEdits, mcpNote } from '../mcp/mentions.js';
import { agentTypeEdits, agentTypesNote } from '../names/agent-types.js';
import { instructionNotes } from '../names/instructions.js';
import { leftNamesNote } from '../names/mentioned.js';
import { referenceEdits, scriptNotes } from '../names/references.js';
import { portPaths, rootNote, rootPath, unsureNote } from '../paths/rewrite.js';
import { portArguments } from './arguments.js';
import { portEscapes } from './escapes.js';
import { glossary } from './glossary.js';
import { escapeHazards, escapeText } from './hazards.js';
import { withNotes } from './notes.js';
import { shellEdits } from './shell-lines.js';

/** A component's body on one target. `fromFields` are notes that its frontmatter gave rise to. */
export function portBody(
  scan: FileReferences,
  format: Format,
  layout: TargetLayout,
  preamble: PreambleOptions,
  fromFields: readonly string[],
): string {
  const { template } = format;
  const body = isPorted(scan, layout) ? scan.doc.body : runPasses(scan, template, layout, fromFields);
  const options = { ...preamble, extra: preamble.extra && escapeText(preamble.extra, template) };
  return applyEdits(body, preambleFor(body, scan, options));
}

/** The edits of a supporting file's body. It gets no notes: it may be a template that is copied into a project. */
export function supportEdits(scan: FileReferences, layout: TargetLayout, preamble: PreambleOptions): Edit[] {
  const { doc, paths } = scan;
  const edits = isPorted(scan, layout) ? [] : [...portPaths(doc, paths, layout).edits, ...nameEdits(scan, layout)];
  if (!scan.notes.has('asks')) return edits;
  const body = applyEdits(doc.body, edits);
  return composeEdits(edits, body, preambleFor(body, scan, preamble));
}

function nameEdits({ references, agentTypes, mcpTools }: FileReferences, layout: TargetLayout): Edit[] {
  return [
    ...referenceEdits(references, layout),
    ...agentTypeEdits(agentTypes, layout.target),
    ...mcpEdits(mcpTools, layout),
  ];
}

function isPorted({ doc }: FileReferences, layout: TargetLayout): boolean {
  return findMarked(doc.body, 'notes')?.stamp === layout.target.id;
}

function preambleFor(body: string, { doc, notes }: FileReferences, options: PreambleOptions): Edit[] {
  const needs = needsWhere((need) => notes.has(need));
  return preambleEdits(body, needs, options, doc.edits.length > 0);
}

function runPasses(
  scan: FileReferences,
  template: Template | undefined,
  layout: TargetLayout,
  fromFields: readonly string[],
): string {
  const { doc } = scan;
  const paths = portPaths(doc, scan.paths, layout);
  const placeholders = portArguments(doc, scan.placeholders, template);
  const escapes = portEscapes(doc, scan.escapes, scan.placeholders, template, layout);
  const meant = [
    ...paths.edits,
    ...nameEdits(scan, layout),
    ...placeholders.edits,
    ...escapes.edits,
    ...shellEdits(doc, scan.shellLines, template),
  ];
  const hazards = escapeHazards(doc, meant, template, layout);
  const body = applyEdits(doc.body, [...meant, ...hazards.edits]);
  if (layout.target.withoutNotes) return doc.fields.has('allowed-tools') ? withTilde(body, layout) : body;
  const notes = [
    ...placeholders.notes,
    ...escapes.notes,
    ...fromFields.map((note) => escapeText(note, template)),
    ...paths.notes,
    ...requiredNotes(scan, layout),
    ...hazards.notes,
  ];
  return withNotes(body, notes, layout.target.id);
}

function requiredNotes(
  { doc, notes, references, mentioned, hasOwnFiles }: FileReferences,
  layout: TargetLayout,
): string[] {
  const isAwayFromItsFiles = hasOwnFiles && doc.component && layout.locate(doc.component).kind !== 'skill';
  const folder =
    isAwayFromItsFiles && `${rootPath(doc, layout)}/${layout.outputPath(doc.plugin, doc.component?.folder ?? '')}`;
  return [
    // Without its dollar sign, which the runtime might replace here.
    notes.has('arguments') &&
      doc.component?.kind !== 'agent' &&
      'In the files that this one leads to, the variable ARGUMENTS is the text that the user gave with this request.',
    notes.has('paths') && rootNote(doc, layout),
    notes.has('unsurePaths') && unsureNote(doc, layout),
    folder && `This skill's folder is \`${folder}\`.`,
    ...scriptNotes(doc.body, references, layout),
    mentioned && leftNamesNote(mentioned, layout),
    notes.has('includes') && 'An `@` before a path means: read that file, if it is not already in front of you.',
    ...glossary(doc, (tool) => notes.has(`tool ${tool}`), layout),
    agentTypesNote((type) => notes.has(`agent ${type}`), layout.target),
    ...instructionNotes((file) => notes.has(`${file} instructions`), layout.target),
    notes.has('mcpPatterns') && mcpNote(layout),
    notes.has('callsAskingAgent') &&
      'If an agent returns a question, put it to the user with its options, wait for the answer, and give that to the agent.',
  ].filter((note) => typeof note === 'string');
}
