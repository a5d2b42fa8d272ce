import { posix } from 'node:path';
import type { Diagnostic } from '../../core/diagnostics/index.js';
import type { Edit } from '../../core/edits.js';
import type { ComponentKind } from '../../core/plan.js';
import { asDestination } from '../../markdown/links.js';
import { enclosingSkill } from '../../source/plugins.js';
import { parentFolder } from '../../source/tree.js';
import type { Template } from '../../targets/model.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';
import type { TargetLayout } from '../layout/index.js';
import { fillName } from '../layout/locations.js';
import { baseFolder, type FoundPaths, type PathReference, withForwardSlashes } from './reference.js';
import { isOutside, joinPath } from './resolve.js';

/** What one kind of rewriting does to a body on one target. */
export interface BodyChanges {
  edits: Edit[];
  /** For the block of port notes. */
  notes: string[];
  diagnostics?: Diagnostic[];
}

/** The folder of a plugin, for a file that is not told where it was installed. */
export const PLUGIN_FOLDER = 'PLUGIN_FOLDER';

const FIRST_NAMED_FOLDER = /^(?:\.\.\/)*[^/]*/;
const HOME_FOLDER = /^(?:~|\$HOME)/;
const FROM_PROJECT_ROOT = /^\.\w/;
const BACKSLASHES = /\\+/;
/** The quote in `"$ROOT"/scripts`, which the new path has to close too. */
const CLOSES_QUOTE = /"(?=\/)/;

interface NewPath {
  /** Undefined where the path stays as it is written. */
  path?: string;
  from?: 'file' | 'root';
}

/** Points each path at where its file now is, and turns an include on a line of its own into words. */
export function portPaths(
  doc: MarkdownFile,
  paths: FoundPaths,
  layout: TargetLayout,
  template?: Template,
): BodyChanges {
  const keepsIncludes = layout.target.isClaudeCode || template?.attaches;
  const { project } = paths;
  const edits: Edit[] = project.flatMap(({ start, end, isAfterCd }) => (isAfterCd ? [] : { start, end, text: '.' }));
  const relativeStarts = new Set<string>();
  let isFromRoot = false;
  for (const reference of paths.found) {
    const written = doc.body.slice(reference.start, reference.end);
    const { path, from } = rewritePath(doc, reference, layout);
    const text = path === undefined ? written : inAuthorsStyle(path, written, reference);
    if (from === 'file') relativeStarts.add(`\`${FIRST_NAMED_FOLDER.exec(path ?? '')?.[0]}\``);
    isFromRoot ||= from === 'root';
    if (reference.isAlone && !keepsIncludes) {
      edits.push({ start: reference.start - 1, end: reference.end, text: `Read \`${text}\` in full.` });
    } else if (text !== written) edits.push({ start: reference.start, end: reference.end, text });
  }
  const notes = isFromRoot ? [rootNote(doc, layout)] : [];
  if (project.some(({ isAfterCd }) => isAfterCd)) {
    notes.push(
      "CLAUDE_PROJECT_DIR is not set here. In a command, write the full path of the project's root in its place.",
    );
  }
  if (relativeStarts.size > 0) {
    notes.push(
      `A path that starts with ${[...relativeStarts].join(' or ')} is relative to the folder of this file: use its full form, and keep your working directory.`,
    );
  }
  return { edits, notes };
}

function inAuthorsStyle(path: string, written: string, { link }: PathReference): string {
  if (link) return asDestination(path, link.isEnclosed) + (written.endsWith('/') ? '/' : '');
  // Without its `./`, Node takes a path for the name of a package.
  if (written.startsWith('./.claude/') && FROM_PROJECT_ROOT.test(path)) return `./${path}`;
  const separator = BACKSLASHES.exec(written)?.[0];
  const home = written.startsWith('%') ? '%USERPROFILE%' : undefined;
  const spelt = (home ? path.replace(HOME_FOLDER, home) : path).replaceAll('/', separator ?? '/');
  return CLOSES_QUOTE.test(written) ? `${spelt}"` : spelt;
}

function rewritePath(doc: MarkdownFile, reference: PathReference, layout: TargetLayout): NewPath {
  if (staysAsWritten(doc, reference, layout)) return {};
  const { anchor, start, sibling = doc.plugin } = reference;
  const to = reference.inProject ? reference.path : layout.outputPath(sibling, reference.path);
  if (anchor === 'custom') return { path: between(layout.outputPath(doc.plugin, baseFolder(doc)), to) };
  if (!startsFromFile(doc, reference, layout))
    return { path: joinPath(spellRoot(doc, start, layout), to), from: 'root' };

  const folder = outputFolder(doc, layout);
  // By way of the parent folder, so that no `./x` of the author's looks like it.
  if (anchor !== 'relative') return { path: `../${between(`${folder}/..`, to)}`, from: 'file' };
  const written = reference.link?.path ?? withForwardSlashes(doc.body.slice(start, reference.end));
  const holds = !written.startsWith('/') && joinPath(folder, written) === to;
  return holds ? {} : { path: between(folder, to), from: 'file' };
}

function staysAsWritten(doc: MarkdownFile, reference: PathReference, layout: TargetLayout): boolean {
  const { plugin, component } = doc;
  const { anchor, path, sibling, inProject } = reference;
  // Plugins are installed apart, and only a project's own port is in that project.
  if (sibling && layout.root(sibling) !== layout.root(plugin)) return true;
  if (inProject && rootPath(doc, layout) !== layout.target.projectFolder) return true;
  // Claude Code fills in `CLAUDE_SKILL_DIR` in any skill.
  if (anchor !== 'skill' || !layout.target.isClaudeCode || outputKind(doc, layout) !== 'skill') return false;
  return !sibling && !isOutside(path) && enclosingSkill(plugin, path) === component;
}

/** Whether the new path starts from the file that holds it, and not from the target's root. */
function startsFromFile(doc: MarkdownFile, { anchor, isCommand }: PathReference, layout: TargetLayout): boolean {
  const kind = outputKind(doc, layout);
  // The model is told where a skill is, and has opened a supporting file by its path.
  if (kind !== undefined && kind !== 'skill') return false;
  if (rootPath(doc, layout) === undefined) return true;
  if (isCommand) return false;
  // A path from a skill's folder holds wherever the skill is put, but only a note says what it starts from.
  return anchor === 'relative' || (kind === 'skill' && anchor !== 'home' && !layout.target.isClaudeCode);
}

/** The target's root, for a path at `offset`. A shell does not expand `~` inside quotes or after `=`. */
function spellRoot(doc: MarkdownFile, offset: number, layout: TargetLayout): string {
  const root = rootPath(doc, layout) ?? PLUGIN_FOLDER;
  return /["'=]/.test(doc.body[offset - 1] ?? '') ? root.replace(/^~/, () => '$HOME') : root;
}

/** Undefined for a supporting file. */
function outputKind({ component }: MarkdownFile, layout: TargetLayout): ComponentKind | undefined {
  return component && layout.locate(component).kind;
}

function outputFolder({ plugin, file }: MarkdownFile, layout: TargetLayout): string {
  return parentFolder(layout.outputPath(plugin, file.path));
}

/** Both are from the target's root, and `to` may climb out of it. */
function between(folder: string, to: string): string {
  return posix.relative(`/root/${folder}`, `/root/${to}`) || '.';
}

/** Says where the plugin's own files are, for bare paths that may mean those or the project's. */
export function barePathsNote(doc: MarkdownFile, layout: TargetLayout): string {
  const root = rootPath(doc, layout);
  const to = layout.outputPath(doc.plugin, '');
  const folder = root === undefined ? between(outputFolder(doc, layout), to) : `${root}/${to}`;
  const name = doc.plugin.manifest ? ' (the plugin directory)' : '';
  const start = root === undefined ? ', from the folder of this file' : '';
  return `A file that is named here by a bare path, and that the project lacks, may be one that comes with these instructions: look for it under \`${folder}/\`${name}${start}.`;
}

/** The target's root as a path that works from the project. Undefined for a plugin that may be installed anywhere. */
export function rootPath({ plugin }: MarkdownFile, { target, options, packageName }: TargetLayout): string | undefined {
  const userFolder = `~/${target.userFolder.path}`;
  const pluginName = packageName(plugin);
  if (pluginName === undefined) return options.global ? userFolder : target.projectFolder;
  const installedAt = target.plugin?.installedAt;
  return installedAt && `${userFolder}/${fillName(installedAt, pluginName)}`;
}

/** How to read the paths of a file that is not told where it is, or of the files that a file leads to. */
export function rootNote(doc: MarkdownFile, layout: TargetLayout): string {
  const { target } = layout;
  const root = rootPath(doc, layout);
  if (root === undefined) {
    if (outputKind(doc, layout) === 'skill') {
      return 'In the files that this one leads to, a path that starts with `../` is relative to the file that holds it.';
    }
    const name = layout.packageName(doc.plugin);
    return `${PLUGIN_FOLDER} stands for the folder of the installed "${name}" plugin: look for it under \`~/${target.userFolder.path}\`. In its files, a path that starts with \`../\` is relative to the file that holds it.`;
  }
  if (root === target.projectFolder)
    return `A path that starts with \`${root}/\` is relative to the root of the project.`;
  const { path, variable, parentVariable } = target.userFolder;
  const moved = [variable && `$${variable}`, parentVariable && `$${parentVariable}/${posix.basename(path)}`].filter(
    Boolean,
  );
  return moved.length > 0 ? `If \`~/${path}\` lacks a file named here, look in \`${moved.join('` or `')}\`.` : '';
}
