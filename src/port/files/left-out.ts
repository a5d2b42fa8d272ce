import { posix } from 'node:path';
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { showInside } from '../../core/disk.js';
import type { NextStep, PlanOptions } from '../../core/plan.js';
import { shellWord } from '../../core/shell.js';
import { projectComponents } from '../../source/find-components.js';
import { heldBackWarnings } from '../../source/held-back.js';
import { COMPONENT_FOLDERS, type HeldBack, isMarkdown, SOURCE_FOLDER } from '../../source/model.js';
import { owningSkill, type SourcePlugin } from '../../source/plugins.js';
import { SETTINGS_FILES } from '../../source/project/settings.js';
import { foldersAbove, subtree, type Tree, topFolder } from '../../source/tree.js';
import type { FileReferences } from '../analyse/scan.js';
import { devFilesFinder } from './dev-files.js';
import { repositoryFileKind } from './repository-files.js';
import type { Shipment } from './shipment.js';

/** Manifests and declarations are read, not copied. A hidden file is seldom meant for a port. */
const NEVER_COPIED = /(?:^|\/)(?:\.claude-plugin\/|hooks\/hooks\.json$|\.[^/]+$)/;

/** An ignored folder among plugins is most likely one more. It is in no other plugin, so nothing else would report it. */
export function checkIgnoredPlugins(tree: Tree, plugins: readonly SourcePlugin[]): Diagnostic[] {
  const isAmongPlugins = ({ path, isFolder }: HeldBack): boolean => {
    const parent = posix.dirname(posix.join(tree.shownAs, path));
    return isFolder && path.includes('/') && plugins.some(({ shownAs }) => posix.dirname(shownAs) === parent);
  };
  return heldBackWarnings(tree.shownAs, tree.heldBack.filter(isAmongPlugins));
}

/** Local settings are held back, which matters only where they have hooks that the user asked for. */
export function checkPersonalHooks({ shownAs, heldBack }: SourcePlugin): Diagnostic[] {
  const personal = heldBack.filter(({ path, hasHooks }) => hasHooks && SETTINGS_FILES.includes(path));
  const losses = personal.map(({ path }) => diagnose('personal-hooks', { path: showInside(shownAs, path) }, undefined));
  return [...heldBackWarnings(shownAs, personal), ...losses];
}

/** Warns of the files that would have shipped, had they been read. */
export function checkHeldBack(shipment: Shipment, prompts: readonly FileReferences[]): Diagnostic[] {
  const { shownAs, heldBack } = shipment.plugin;
  if (heldBack.length === 0) return [];
  const missing = prompts.flatMap(missingPaths);
  const isNamed = ({ path }: HeldBack): boolean => missing.some((text) => `${text}/`.includes(`/${path}/`));
  const missed = heldBack.filter((held) => isNamed(held) || wouldShip(held, shipment));
  return heldBackWarnings(shownAs, missed);
}

function missingPaths({ doc, paths }: FileReferences): string[] {
  // A path into `.claude` that leads nowhere is left as it is, and is not among `paths.missing`.
  const inClaudeFolder = doc.plugin.heldBack.filter(({ path }) => doc.body.includes(`.claude/${path}`));
  return [...paths.missing.map(({ text }) => text), ...inClaudeFolder.map(({ path }) => `/${path}`)];
}

function wouldShip({ path, isFolder }: HeldBack, shipment: Shipment): boolean {
  const { plugin, chosen, wholePlugin } = shipment;
  const skill = owningSkill(plugin, path);
  if (skill) return chosen.has(skill);
  const holdsComponents = plugin.isPlain ? !path.startsWith('.') : COMPONENT_FOLDERS.includes(topFolder(path));
  if (holdsComponents && (isFolder || isMarkdown(path))) return true;
  if (wholePlugin && devFilesFinder(plugin)(path, isFolder)) return false;
  return shipment.shipsTopFolder(path) && !repositoryFileKind(isFolder ? `${path}/` : path);
}

/** Says why the whole plugin ships, and which tests and builds stay behind all the same. */
export function checkWholePlugin(shipment: Shipment): Diagnostic[] {
  const { plugin, wholePlugin, shipped, skipped } = shipment;
  if (!wholePlugin) return [];
  const bytes = [...shipped].reduce((sum, file) => sum + file.bytes.length, 0);
  const unread = plugin.heldBack.flatMap(
    ({ path, isFolder }) => (shipment.shipsTopFolder(path) && devFilesFinder(plugin)(path, isFolder)) || [],
  );
  const paths = new Set([...skipped.values(), ...unread].map(({ path }) => path));
  const behind = [...paths].sort((a, b) => foldersAbove(a).length - foldersAbove(b).length);
  return [diagnose('whole-plugin', wholePlugin.place, { path: wholePlugin.path, files: shipped.size, bytes, behind })];
}

/** Beside a plugin or its folders, `.claude` may serve only those who work on it, but the user may have meant it too. */
export function projectSteps(tree: Tree, ported: readonly SourcePlugin[], options: PlanOptions): NextStep[] {
  if (options.isFetched || options.global || options.layout !== 'project' || tree.setup?.isInPlace) return [];
  const project = subtree(tree, SOURCE_FOLDER);
  if (ported.some(({ shownAs }) => shownAs === project.shownAs)) return [];
  const hasSetup = ['CLAUDE.md', ...SETTINGS_FILES].some((path) => project.files.has(path));
  if (!hasSetup && projectComponents(project).length === 0) return [];
  const { targets, out = '.', with: kinds = [] } = options;
  const command = [
    `askconv ${shellWord(project.shownAs)} --target ${targets}`,
    ...(kinds.length > 0 ? [`--with ${kinds}`] : []),
    ...(out === '.' ? [] : [`--out ${shellWord(out)}`]),
  ].join(' ');
  const text = `${project.shownAs} is no part of the plugin, and was left out. To port the project, run: ${command}`;
  return targets.map((target) => ({ target, text }));
}

/** Names what stays behind, by its outermost folder that has nothing ported in it. */
export function* checkLeftOut(tree: Tree, ported: ReadonlySet<string>): Generator<Diagnostic> {
  const files = [...tree.files.values()];
  const used = new Set(files.filter((file) => ported.has(file.shownAs)).flatMap((file) => foldersAbove(file.path)));
  const names = files
    .filter((file) => !ported.has(file.shownAs) && !NEVER_COPIED.test(file.path))
    .map(({ path }) => {
      const folder = foldersAbove(path).find((each) => each !== '' && !used.has(each));
      return folder ? `${folder}/` : path;
    });
  if (names.length > 0) yield diagnose('left-out', { path: tree.shownAs }, { names: [...new Set(names)] });
}
