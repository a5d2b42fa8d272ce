import { posix } from 'node:path';
import type { Diagnostic } from '../../core/diagnostics/index.js';
import type { Edit } from '../../core/edits.js';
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
  const keepsIncludes = doc.isForClaude || template?.attaches;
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
  const separator = BACKSLASHES.exec(written)?.[0];
  const home = written.startsWith('%') ? '%USERPROFILE%' : undefined;
  const spelt = (home ? path.replace(HOME_FOLDER, home) : path).replaceAll('/', separator ?? '/');
  return CLOSES_QUOTE.test(written) ? `${spelt}"` : spelt;
}

function rewritePath(doc: MarkdownFile, reference: PathReference, layout: TargetLayout): NewPath {
  const { anchor, start, end, link, sibling = doc.plugin } = reference;
  const root = rootPath(doc, layout);
  // Plugins are installed apart, and only a project's own port is in that project.
  if (layout.root(sibling) !== layout.root(doc.plugin)) return {};
  if (reference.inProject && root !== layout.target.projectFolder) return {};
  const kind = doc.component && layout.locate(doc.component).kind;
  const to = reference.inProject ? reference.path : layout.outputPath(sibling, reference.path);
  const folder = parentFolder(layout.outputPath(doc.plugin, doc.file.path));
  if (anchor === 'given') return { path: between(layout.outputPath(doc.plugin, baseFolder(doc)), to) };
  if (anchor === 'skill' && kind === 'skill' && doc.isForClaude && isPartOfSkill(doc, reference)) return {};

  // The model is told where a skill is, and has opened a supporting file by its path.
  const knowsItsPlace = kind === undefined || kind === 'skill';
  const runsFromRoot = reference.isCommand && root !== undefined;
  if (anchor === 'relative' && knowsItsPlace && !runsFromRoot) {
    const written = link?.path ?? withForwardSlashes(doc.body.slice(start, end));
    const holds = !written.startsWith('/') && joinPath(folder, written) === to;
    return holds ? {} : { path: between(folder, to), from: 'file' };
  }
  // A path from a skill's folder holds wherever the skill is put, but only a note says what it starts from.
  const startsAtSkill = kind === 'skill' && anchor !== 'home' && !doc.isForClaude && !runsFromRoot;
  if (root === undefined ? knowsItsPlace : startsAtSkill) {
    // By way of the parent folder, so that no `./x` of the author's looks like it.
    return { path: `../${between(`${folder}/..`, to)}`, from: 'file' };
  }
  // A shell does not expand `~` inside quotes or after `=`.
  const needsVariable = /["'=]/.test(doc.body[start - 1] ?? '');
  const first = (needsVariable ? root?.replace(/^~/, () => '$HOME') : root) ?? PLUGIN_FOLDER;
  return { path: joinPath(first, to), from: 'root' };
}

function isPartOfSkill({ plugin, component }: MarkdownFile, { path, sibling }: PathReference): boolean {
  return !sibling && !isOutside(path) && enclosingSkill(plugin, path) === component;
}

/** Both are from the target's root, and `to` may climb out of it. */
function between(folder: string, to: string): string {
  return posix.relative(`/root/${folder}`, `/root/${to}`) || '.';
}

/** Says where the plugin's own files are, for bare paths that may mean those or the project's. */
export function barePathsNote(doc: MarkdownFile, layout: TargetLayout): string {
  const root = rootPath(doc, layout);
  const to = layout.outputPath(doc.plugin, '');
  const folder =
    root === undefined ? between(parentFolder(layout.outputPath(doc.plugin, doc.file.path)), to) : `${root}/${to}`;
  return `A file that is named here by a bare path, and that the project lacks, may be one that comes with these instructions: look for it under \`${folder}/\`${doc.plugin.manifest ? ' (the plugin directory)' : ''}${root === undefined ? ', from the folder of this file' : ''}.`;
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
    if (doc.component && layout.locate(doc.component).kind === 'skill') {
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
