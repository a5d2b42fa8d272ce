// The text of instructions, as one target gets it.

import { posix } from 'node:path';
import { applyEdits, type Edit } from '../../core/edits.js';
import { findBlockComments, findImports } from '../../markdown/imports.js';
import { preambleEdits } from '../../questions/preamble.js';
import { decode } from '../../source/decode.js';
import { isMarkdown, type ProjectInstruction } from '../../source/model.js';
import type { FileReferences } from '../analyse/scan.js';
import { nameEdits } from '../body/body.js';
import { glossary } from '../body/glossary.js';
import { withNotes } from '../body/notes.js';
import { preambleOptions } from '../emit/preamble.js';
import type { TargetLayout } from '../layout/index.js';
import { agentTypesNote } from '../names/agent-types.js';

export interface ScannedInstruction extends ProjectInstruction {
  /** Undefined for an import that is not markdown. */
  scan?: FileReferences;
}

/** The paths in it stay, since the files that they name stay where they are. */
export function convertInstruction(instruction: ScannedInstruction, layout: TargetLayout): string {
  const { file, scan } = instruction;
  if (!scan)
    return inFence(decode(file.bytes)?.text ?? '', isMarkdown(file.path) ? '' : posix.extname(file.path).slice(1));
  const named = applyEdits(scan.doc.body, nameEdits(scan, layout));
  const comments = findBlockComments(named).map((range) => ({ ...range, text: '' }));
  return applyEdits(named, [...comments, ...importEdits(named, instruction, layout)]).trim();
}

/** One file of several instructions, with the preamble and the notes that any of them needs. */
export function joinInstructions(
  sections: readonly string[],
  instructions: readonly ScannedInstruction[],
  layout: TargetLayout,
): string {
  const { target, options } = layout;
  const scans = instructions.flatMap(({ scan }) => scan ?? []);
  const text = `${sections.join('\n\n')}\n`;
  const needs = (note: Parameters<FileReferences['notes']['has']>[0]): boolean =>
    scans.some(({ notes }) => notes.has(note));
  const notes = [
    ...(scans[0] ? glossary(scans[0].doc, (tool) => needs(`tool ${tool}`), layout) : []),
    agentTypesNote((type) => needs(`agent ${type}`), target) || '',
  ];
  const preamble = needs('asks') ? preambleEdits(text, preambleOptions(target, options, false)) : [];
  return withNotes(applyEdits(text, preamble), notes, target.id);
}

/** An imported file has a section of its own. Any other `@` is kept from a runtime that would take it for an import. */
function importEdits(text: string, { imports }: ProjectInstruction, { target }: TargetLayout): Edit[] {
  return findImports(text).flatMap(({ start, end, path }) => {
    if (imports.includes(path)) return { start, end, text: `\`${path}\`` };
    return target.takesInstructions?.expandsImports ? { start, end, text: `\`${text.slice(start, end)}\`` } : [];
  });
}

function inFence(text: string, language: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}
