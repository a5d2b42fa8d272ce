import { toText } from '../../core/bytes.js';
import { type Diagnostic, diagnose, type Place } from '../../core/diagnostics/index.js';
import { type Component, isAboutTheProject } from '../../source/component.js';
import { heldBackWarnings } from '../../source/held-back.js';
import { COMPONENT_FOLDERS, type HeldBack, hasScriptExtension, isMarkdown } from '../../source/model.js';
import { owningSkill, type SourcePlugin } from '../../source/plugins.js';
import { foldersAbove, isAt, type TreeFile, topFolder } from '../../source/tree.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';
import type { PathReference } from '../paths/reference.js';
import { isRun } from '../paths/usage.js';
import { type DevFiles, devFilesFinder, partNeeded, partsNamed } from './dev-files.js';
import { neighbourFinder } from './neighbours.js';
import { isLockfileNeeded, repositoryFileKind } from './repository-files.js';
import { scriptNeedsFinder } from './script-needs.js';
import { type ScriptPath, scriptPaths } from './script-paths.js';
import { isScript } from './scripts.js';
import { isPulledIn, isSeparateProject } from './top-folders.js';

/** A file or folder that the command of a hook or a server names. '' is the plugin's root. */
export interface RequiredFile {
  plugin: SourcePlugin;
  path: string;
  place: Place;
  /** It brings only its own top folder: the rest of a `.claude` is the user's settings and history. */
  isAlone?: boolean;
  /** A hook runs a copy of a skill's script, which lies where the plugin had it. */
  isHooks?: boolean;
}

/**
 * Chooses a plugin's supporting files: each skill's own, and each folder that a path leads into, less what serves only
 * the repository. A file is "reached" if a prompt, hook or server leads to it. The others only ship with their folder.
 */
export interface Shipping {
  skillFiles: TreeFile[];
  /** Each file that ships, and once more if it is reached later. Paths that are followed meanwhile add to it. */
  files(): Generator<TreeFile>;
  isReached(file: TreeFile): boolean;
  /** `unsure` paths may mean the user's files: those ship without their folders, unless they are run. */
  follow(doc: MarkdownFile, found: readonly PathReference[], unsure?: readonly PathReference[]): void;
  need(needed: RequiredFile): void;
  /** What there is to say once all files are seen. `missing` are the paths that led nowhere, as written. */
  diagnostics(missing: readonly string[]): Diagnostic[];
}

const PACKAGE_MANAGER = /\b(?:npm|npx|pnpm|yarn|bun) /;

export function startShipping(plugin: SourcePlugin, chosen: ReadonlySet<Component>): Shipping {
  const skillFiles: TreeFile[] = [];
  const others: TreeFile[] = [];
  for (const [path, file] of plugin.files) {
    const skill = owningSkill(plugin, path);
    if (plugin.componentFiles.has(path) || (skill && !chosen.has(skill))) continue;
    (skill ? skillFiles : others).push(file);
  }
  const available = new Set([...skillFiles, ...others]);
  const shipped = new Set<TreeFile>();
  const reached = new Set<TreeFile>();
  const pending: TreeFile[] = [];
  const hasScripts = new Set(others.filter(isScript).map(({ path }) => topFolder(path)));
  const devFilesAt = devFilesFinder(plugin);
  const findNeeds = scriptNeedsFinder(plugin);
  /** The top folders and files that ship. */
  const tops = new Set<string>();
  /** Their tests, builds and other ports, until something asks for one. */
  const skipped = new Map<TreeFile, DevFiles>();
  /** The paths that prompts and commands name. */
  const named = new Set<string>();
  const searched = new Set<string>();
  /** The path that pulls in the whole plugin. */
  let wholePlugin: { path: string; place: Place } | undefined;

  function add(file: TreeFile, isReached = false): void {
    if (isReached ? reached.has(file) : shipped.has(file)) return;
    shipped.add(file);
    skipped.delete(file);
    if (isReached) reached.add(file);
    pending.push(file);
  }

  function shipTopFolder(top: string): void {
    if (tops.has(top)) return;
    tops.add(top);
    for (const file of others.filter(({ path }) => isUnder(path, top) && !repositoryFileKind(path))) {
      const devFiles = !shipped.has(file) && (wholePlugin || hasScripts.has(top)) ? devFilesAt(file.path) : undefined;
      if (devFiles) skipped.set(file, devFiles);
      // A program in `bin/` is run by its name.
      else add(file, top === 'bin' && isScript(file));
    }
  }

  /** Ships the file that is named, or all that a named folder holds. */
  function reach(path: string): void {
    if (named.has(path)) return;
    named.add(path);
    const file = plugin.files.get(path);
    if (file && available.has(file)) add(file, true);
    if (file || path === '') return;
    const isOfFolder = (each: TreeFile): boolean =>
      isUnder(each.path, path) && devFilesAt(each.path)?.path === devFilesAt(path, true)?.path;
    for (const each of [...available].filter(isOfFolder)) add(each, !isAboutTheProject(each.path));
  }

  function shipSkipped(part: string): void {
    for (const file of skipped.keys()) if (isAt(file.path, part)) add(file);
  }

  /** A plugin's other scripts include its test runners and installers, which name all its tests and ports. */
  function shipNamedDevFiles(): void {
    for (const path of named) {
      const devFiles = devFilesAt(path, plugin.folders.has(path));
      if (devFiles) shipSkipped(devFiles.kind === 'build' ? partNeeded(devFiles, path) : devFiles.path);
    }
    const all = [...new Map([...skipped.values()].map((devFiles) => [devFiles.path, devFiles])).values()];
    const builds = all.filter(({ kind }) => kind === 'build');
    for (const file of all.length > 0 ? shipped : []) {
      if (!isScript(file) && !file.path.endsWith('package.json')) continue;
      // A script is searched again only once a prompt names it, or more folders ship.
      const search = `${tops.size} ${named.has(file.path)} ${file.path}`;
      if (searched.has(search)) continue;
      searched.add(search);
      for (const part of new Set(partsNamed(plugin, named.has(file.path) ? all : builds, toText(file.bytes))))
        shipSkipped(part);
    }
  }

  function followPath({ path, anchor, start, sibling, borrowed, inProject }: PathReference, doc: MarkdownFile): void {
    if (borrowed) add(borrowed, !isAboutTheProject(borrowed.path));
    if (sibling || borrowed || inProject) return;
    reach(path);
    if (path === '' && PACKAGE_MANAGER.test(doc.body.slice(doc.context.lineAt(start).start, start + 200)))
      reach('package.json');
    if (plugin.componentFiles.has(path) || owningSkill(plugin, path)) return;
    // A hidden folder is another tool's.
    if (!path.startsWith('.') || hasScriptExtension(path)) shipTopFolder(topFolder(path));
    // A plugin's script may open any file of the plugin, and only running it would tell which.
    const isOfPlugin = anchor === 'plugin' || (anchor === 'bare' && isRun(doc, start));
    if (isOfPlugin && (path === '' || (hasScripts.has(topFolder(path)) && !repositoryFileKind(path)))) {
      wholePlugin ??= {
        path: path === '' || plugin.folders.has(path) ? 'a script here' : path,
        place: doc.placeAt(start),
      };
    }
  }

  function followScriptPath({ path, turn }: ScriptPath): void {
    if (!turn || owningSkill(plugin, path) || plugin.componentFiles.has(path)) return;
    // The rest of a `.claude` folder is the user's settings and data.
    if (plugin.isProject && !hasScripts.has(topFolder(path))) return;
    if (repositoryFileKind(plugin.folders.has(path) ? `${path}/` : path) === 'log') return;
    reach(path);
    if (!path.startsWith('.')) shipTopFolder(topFolder(path));
  }

  const isShipping = (top: string): boolean => tops.has(top) || (wholePlugin !== undefined && isPulledIn(top));

  /** Whether it would have shipped, or been ported, had it been read. */
  function isMissed({ path, isFolder }: HeldBack): boolean {
    const skill = owningSkill(plugin, path);
    if (skill) return chosen.has(skill);
    const top = topFolder(path);
    const holdsComponents = plugin.isPlain ? !top.startsWith('.') : COMPONENT_FOLDERS.includes(top);
    if (holdsComponents && (isFolder || isMarkdown(path))) return true;
    return (
      isShipping(top) &&
      !(wholePlugin && devFilesAt(path, isFolder)) &&
      !repositoryFileKind(isFolder ? `${path}/` : path)
    );
  }

  // A skill that is a whole repository has much that is no prompt.
  for (const file of skillFiles)
    add(file, owningSkill(plugin, file.path)?.folder !== '' && !isAboutTheProject(file.path));
  for (const file of others) if (file.isIncluded) add(file);

  for (const file of skillFiles) for (const path of scriptPaths(plugin).get(file) ?? []) followScriptPath(path);

  const findNeighbours = neighbourFinder(
    plugin,
    [...available].filter((file) => !reached.has(file)),
  );

  return {
    skillFiles,
    *files() {
      do {
        for (const file of pending.splice(0)) {
          for (const need of findNeeds(file, reached.has(file)))
            if (available.has(need.file)) add(need.file, need.isReached);
          yield file;
        }
        if (pending.length > 0) continue;
        if (wholePlugin) {
          for (const top of new Set(others.map(({ path }) => topFolder(path))))
            if (isPulledIn(top) && !tops.has(top) && !isSeparateProject(top, plugin, reached)) shipTopFolder(top);
          shipNamedDevFiles();
        } else shipSkipped('');
        const lockfiles = others.filter(
          ({ path }) => isShipping(topFolder(path)) && repositoryFileKind(path) === 'lockfile',
        );
        for (const file of lockfiles)
          if (!devFilesAt(file.path) && isLockfileNeeded(file, [...shipped], plugin)) add(file);
      } while (pending.length > 0);
    },
    isReached: (file) => reached.has(file),
    follow(doc, found, unsure = []) {
      if (!doc.component && !reached.has(doc.file)) return;
      for (const reference of found) followPath(reference, doc);
      for (const reference of unsure) {
        const file = plugin.files.get(reference.path);
        if (file && isScript(file) && isRun(doc, reference.start)) followPath(reference, doc);
        // A page of the docs by a bare path is more often the user's, so what it leads to is left.
        else if (file) add(file, !['docs', 'readme'].includes(repositoryFileKind(file.path) ?? ''));
      }
      for (const file of findNeighbours(doc)) add(file, true);
    },
    need({ path, place, isAlone }) {
      reach(path || 'package.json');
      if (owningSkill(plugin, path)) return;
      shipTopFolder(topFolder(path));
      if (!isAlone) wholePlugin ??= { path: plugin.files.has(path) ? path : 'a command here', place };
    },
    diagnostics(missing) {
      const isAskedFor = ({ path }: HeldBack): boolean => missing.some((text) => `${text}/`.includes(`/${path}/`));
      const heldBack = plugin.heldBack.filter((held) => isMissed(held) || isAskedFor(held));
      const warnings = heldBackWarnings(plugin.shownAs, heldBack);
      if (!wholePlugin) return warnings;
      const bytes = [...shipped].reduce((sum, file) => sum + file.bytes.length, 0);
      const unread = plugin.heldBack.flatMap(
        ({ path, isFolder }) => (isShipping(topFolder(path)) && devFilesAt(path, isFolder)) || [],
      );
      const paths = [...new Set([...skipped.values(), ...unread].map(({ path }) => path))];
      const outermostFirst = paths.sort((a, b) => foldersAbove(a).length - foldersAbove(b).length);
      const data = { path: wholePlugin.path, files: shipped.size, bytes, behind: outermostFirst };
      return [...warnings, diagnose('whole-plugin', wholePlugin.place, data)];
    },
  };
}

/** Unlike `isAt`, the plugin's root holds nothing. */
function isUnder(path: string, place: string): boolean {
  return place !== '' && isAt(path, place);
}
