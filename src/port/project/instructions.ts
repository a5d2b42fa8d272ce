// CLAUDE.md, its imports and `.claude/rules`: which of them a target lacks, and the files that give it those.

import { posix } from 'node:path';
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { groupBy } from '../../core/order.js';
import { decode } from '../../source/decode.js';
import { type ClaudeSetup, isMarkdown, type ProjectInstruction } from '../../source/model.js';
import type { SourcePlugin } from '../../source/plugins.js';
import { findSetup } from '../../source/project/settings.js';
import { type Delivery, INSTRUCTIONS_FOLDER, type InstructionSupport } from '../../targets/instructions.js';
import type { PluginAnalysis } from '../analyse/index.js';
import { ownership, plannedFile } from '../emit/owner.js';
import type { TargetLayout } from '../layout/index.js';
import { slug } from '../names/names.js';
import type { PortOutput } from '../output.js';
import { convertInstruction, joinInstructions, type ScannedInstruction } from './convert.js';

/** Scoped instructions beyond this are only listed, so that they do not fill the context of every turn. */
const MAX_SCOPED_BYTES = 16_384;

export function emitInstructions(plugin: SourcePlugin, analysis: PluginAnalysis, layout: TargetLayout): PortOutput {
  const setup = findSetup(plugin);
  if (!setup) return {};
  const { target } = layout;
  const place = { path: plugin.shownAs };
  const shown = (some: readonly ProjectInstruction[]): string[] => some.map(({ file }) => file.shownAs);
  const missing = setup.instructions.filter((each) => !isLoaded(each, setup, layout));
  const support = setup.isInPlace ? target.takesInstructions : undefined;
  if (!support) {
    const cause = findObstacle(setup, layout);
    return {
      diagnostics: missing[0] ? [diagnose('instructions-not-ported', place, { paths: shown(missing), cause })] : [],
    };
  }

  const { source } = setup;
  const scanned = setup.instructions.map((each): ScannedInstruction => {
    const scan = isMarkdown(each.file.path) ? analysis.scanSupportingFile(plugin, { ...each.file, source }) : undefined;
    return { ...each, scan };
  });
  const ported = scanned.filter(({ file }) => missing.some((each) => each.file === file));
  const asking = scanned.filter((each) => !ported.includes(each) && each.scan?.notes.has('asks'));
  const diagnostics: Diagnostic[] = [
    ...ported.flatMap(({ scan }) => scan?.doc.diagnostics ?? []),
    ...(setup.personal[0] ? [diagnose('personal-instructions', place, { paths: setup.personal })] : []),
    ...(asking[0] ? [diagnose('instructions-as-written', place, { paths: shown(asking), runtime: target.name })] : []),
  ];
  if (!ported[0]) return { diagnostics };

  const from = { plugin, file: { ...ported[0].file, source } };
  const isPrivate = ported.some(({ file }) => file.isPrivate);
  const deliveries = deliver(ported, support, setup.loaded[target.id]?.hasOwn ?? false, layout);
  return {
    files: deliveries
      .flatMap(({ files = {} }) => Object.entries(files))
      .map(([path, text]) =>
        plannedFile(
          from,
          { path, bytes: Buffer.from(text), isPrivate, isDeclaration: !isMarkdown(path) || undefined },
          layout,
        ),
      ),
    settings: deliveries
      .flatMap(({ settings = [] }) => settings)
      .map((setting) => ({ ...setting, ...ownership(from), target: target.id, origin: from.file.shownAs })),
    steps: deliveries.flatMap(({ steps = [] }) => steps.map((text) => ({ target: target.id, text }))),
    mentions: ported.flatMap(({ scan }) => scan?.doc.mentions ?? []),
    diagnostics,
  };
}

/** The runtime loads this file, a link to it or a copy of it. */
function isLoaded({ file, folder, isRule }: ProjectInstruction, setup: ClaudeSetup, { target }: TargetLayout): boolean {
  if (!setup.isInPlace) return false;
  if (target.isClaudeCode || (isRule && folder === '' && !setup.isUser && target.takesInstructions?.loadsRules))
    return true;
  const { texts = {} } = setup.loaded[target.id] ?? {};
  const text = decode(file.bytes)?.text.trim();
  return text === '' || [...(texts[''] ?? []), ...(texts[folder] ?? [])].some((each) => each.trim() === text);
}

function findObstacle({ isInPlace, isUser }: ClaudeSetup, { target }: TargetLayout): string {
  if (isInPlace) return `askconv knows no place for them in ${target.name}. Add them there by hand`;
  return isUser
    ? 'they are personal. Pass --global'
    : 'they are about their own project. Run askconv there, with no --out, --global or --layout';
}

function deliver(
  instructions: readonly ScannedInstruction[],
  support: InstructionSupport,
  hasOwn: boolean,
  layout: TargetLayout,
): Delivery[] {
  const { target, options } = layout;
  const isGlobal = options.global ?? false;
  const always = instructions.filter((each) => scopeOf(each).length === 0);
  const scoped = instructions.filter((each) => scopeOf(each).length > 0);
  const groups = groupByScope(scoped);
  const main = (text: string): Delivery => support.deliver({ text, isGlobal, hasOwn });

  if (support.scoped) {
    const own = groups.flatMap(
      ({ name, globs, group }) => support.scoped?.(name, globs, fileText(group, layout)) ?? [],
    );
    return always[0] ? [main(fileText(always, layout)), ...own] : own;
  }
  const sections = always.map((each) => section(each, layout));
  if (scoped.reduce((sum, { file }) => sum + file.bytes.length, 0) <= MAX_SCOPED_BYTES) {
    const conditional = scoped.map((each) => section(each, layout, scopeSentence(each)));
    return [main(joinInstructions([...sections, ...conditional], instructions, layout))];
  }
  const root = isGlobal ? `~/${target.userFolder.path}` : target.projectFolder;
  const pathOf = (name: string): string => `${INSTRUCTIONS_FOLDER}/${name}.md`;
  const lines = groups.map(
    ({ name, globs }) =>
      `- Before you work with ${filesMatching(globs)}, read \`${root}/${pathOf(name)}\` and follow it.`,
  );
  return [
    main(joinInstructions([...sections, `# Instructions for some files\n\n${lines.join('\n')}`], always, layout)),
    { files: Object.fromEntries(groups.map(({ name, group }) => [pathOf(name), fileText(group, layout)])) },
  ];
}

function fileText(instructions: readonly ScannedInstruction[], layout: TargetLayout): string {
  const sections = instructions.map((each) => section(each, layout));
  return joinInstructions(sections, instructions, layout);
}

function section(instruction: ScannedInstruction, layout: TargetLayout, opening = ''): string {
  return `# From ${instruction.file.path}\n\n${opening}${convertInstruction(instruction, layout)}`;
}

function scopeSentence(instruction: ProjectInstruction): string {
  const files = filesMatching(scopeOf(instruction));
  return `This applies, up to the next "From" heading, only when you work with ${files}.\n\n`;
}

/** `name` is for the group's file. */
function groupByScope(
  scoped: readonly ScannedInstruction[],
): { name: string; globs: string[]; group: ScannedInstruction[] }[] {
  const taken = new Set(['main', 'gemini']);
  return [...groupBy(scoped, (each) => scopeOf(each).join()).values()].map((group) => {
    const [first] = group as [ScannedInstruction];
    const stem = slug(first.globs[0] ? posix.parse(first.file.path).name : first.folder);
    let name = stem;
    for (let count = 2; taken.has(name); count++) name = `${stem}-${count}`;
    taken.add(name);
    return { name, globs: scopeOf(first), group };
  });
}

function scopeOf({ folder, globs }: ProjectInstruction): string[] {
  return globs.length > 0 || folder === '' ? globs : [`${folder}/**`];
}

function filesMatching(globs: readonly string[]): string {
  return `files that match ${globs.map((glob) => `\`${glob}\``).join(' or ')}`;
}
