import type { Diagnostic } from '../../core/diagnostics/index.js';
import { applyEdits, type Edit } from '../../core/edits.js';
import { findMarked } from '../../questions/own-blocks.js';
import type { Template } from '../../targets/model.js';
import type { FileReferences } from '../analyse/scan.js';
import type { TargetLayout } from '../layout/index.js';
import { mcpEdits, mcpNote } from '../mcp/mentions.js';
import { agentTypeEdits, agentTypesNote } from '../names/agent-types.js';
import { instructionNotes, portedInstructions } from '../names/instructions.js';
import { keptNamesNote, scriptNotes, skillFoldersNote } from '../names/mentioned.js';
import { referenceEdits } from '../names/references.js';
import { barePathsNote, portPaths, rootNote, rootPath } from '../paths/rewrite.js';
import { portArguments } from './arguments.js';
import { portEscapes } from './escapes.js';
import { glossary } from './glossary.js';
import { escapeHazards, escapeText } from './hazards.js';
import { withNotes } from './notes.js';
import { portShellLines } from './shell-lines.js';

/** A component's body in a runtime's own terms, with its notes. `fromFields` are notes that its frontmatter gave rise to. */
export function portBody(
  scan: FileReferences,
  template: Template | undefined,
  layout: TargetLayout,
  fromFields: readonly string[],
): { body: string; diagnostics: Diagnostic[] } {
  const { doc } = scan;
  if (isPorted(scan, layout)) return { body: doc.body, diagnostics: [] };
  const paths = portPaths(doc, scan.paths, layout, template);
  const placeholders = portArguments(doc, scan.placeholders, template);
  const escapes = portEscapes(doc, scan.escapes, scan.placeholders, template, layout);
  const shell = portShellLines(doc, scan.shellLines, template);
  const edits = [...paths.edits, ...nameEdits(scan, layout), ...placeholders.edits, ...escapes.edits, ...shell.edits];
  const hazards = escapeHazards(doc, edits, template, layout);
  const notes = [
    ...shell.notes,
    ...placeholders.notes,
    ...escapes.notes,
    ...fromFields.map((note) => escapeText(note, template)),
    ...paths.notes,
    ...requiredNotes(scan, layout),
    ...hazards.notes,
  ];
  return {
    body: withNotes(applyEdits(doc.body, [...edits, ...hazards.edits]), notes, layout.target.id),
    diagnostics: [escapes, hazards].flatMap(({ diagnostics = [] }) => diagnostics),
  };
}

/** The edits that point a body's paths and names at the port, and change nothing else. */
export function pathAndNameEdits(scan: FileReferences, layout: TargetLayout): Edit[] {
  return isPorted(scan, layout) ? [] : [...portPaths(scan.doc, scan.paths, layout).edits, ...nameEdits(scan, layout)];
}

export function nameEdits({ references, agentTypes, mcpTools }: FileReferences, layout: TargetLayout): Edit[] {
  return [
    ...referenceEdits(references, layout),
    ...agentTypeEdits(agentTypes, layout.target),
    ...mcpEdits(mcpTools, layout),
  ];
}

/** The source is itself a port for this target. */
function isPorted({ doc }: FileReferences, layout: TargetLayout): boolean {
  return findMarked(doc.body, 'notes')?.stamp === layout.target.id;
}

function requiredNotes(scan: FileReferences, layout: TargetLayout): string[] {
  const { doc, notes, references, mentioned } = scan;
  return [
    // Without its dollar sign, which the runtime might replace here.
    notes.has('arguments') &&
      doc.component?.kind !== 'agent' &&
      'In the files that this one leads to, the variable ARGUMENTS is the text that the user gave with this request.',
    notes.has('paths') && rootNote(doc, layout),
    notes.has('unsurePaths') && barePathsNote(doc, layout),
    ownFolderNote(scan, layout),
    ...scriptNotes(references, layout),
    mentioned && keptNamesNote(mentioned, layout),
    mentioned && skillFoldersNote(mentioned, layout),
    notes.has('includes') && 'An `@` before a path means: read that file, if it is not already in front of you.',
    ...glossary(doc, (tool) => notes.has(`tool ${tool}`), layout),
    agentTypesNote((type) => notes.has(`agent ${type}`), layout.target),
    ...instructionNotes(
      (file) => notes.has(`${file} instructions`) && file !== portedInstructions(doc.plugin, layout.target),
      layout.target,
    ),
    notes.has('mcpPatterns') && mcpNote(layout),
    notes.has('callsAskingAgent') &&
      'If an agent returns a question, put it to the user with its options, wait for the answer, and give that to the agent.',
  ].filter((note) => typeof note === 'string');
}

/** A skill that became a command is not told where its files are. */
function ownFolderNote({ doc, hasOwnFiles }: FileReferences, layout: TargetLayout): string | undefined {
  const { plugin, component } = doc;
  if (!hasOwnFiles || !component || layout.locate(component).kind === 'skill') return undefined;
  return `This skill's folder is \`${rootPath(doc, layout)}/${layout.outputPath(plugin, component.folder ?? '')}\`.`;
}
