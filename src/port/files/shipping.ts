import { toText } from '../../core/bytes.js';
import { type Diagnostic, diagnose, type Place } from '../../core/diagnostics/index.js';
import type { Component } from '../../source/component.js';
import { heldBackWarnings } from '../../source/held-back.js';
import { type HeldBack, hasScriptExtension, isMarkdown } from '../../source/model.js';
import { enclosingSkill, type SourcePlugin } from '../../source/plugins.js';
import { COMPONENT_FOLDERS, foldersAbove, isWithin, type TreeFile, topFolder } from '../../source/tree.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';
import type { PathReference } from '../paths/reference.js';
import { isRun } from '../paths/usage.js';
import { type DevFiles, devFilesFinder, importedBy, partNeeded, partsNamed } from './dev-files.js';

/** A file or folder that the command of a hook or a server names. '' is the plugin's root. */
export interface RequiredFile {
  plugin: SourcePlugin;
  path: string;
  place: Place;
  /** It brings only its own top folder: the rest of a `.claude` is the user's settings and history. */
  isAlone?: boolean;
}

/** Chooses a plugin's supporting files: each skill's own, and the whole of each folder that a path leads into. */
export interface Shipping {
  skillFiles: TreeFile[];
  /** Each file that ships. Paths that are followed meanwhile add to it. */
  files(): Generator<TreeFile>;
  follow(reference: PathReference, doc: MarkdownFile): void;
  need(needed: RequiredFile): void;
  /** For a path that may mean the user's file: it ships without its folder, unless it is run. */
  offer(reference: PathReference, doc: MarkdownFile): void;
  /** What there is to say once all files are seen. `missing` are the paths that led nowhere, as written. */
  diagnostics(missing: readonly string[]): Diagnostic[];
}

/** Of a plugin's repository, not of the plugin. */
const NOT_NEEDED = /^(?:\.|hooks$|(?:README|CHANGELOG|CONTRIBUTING|CLAUDE|AGENTS|GEMINI|QWEN)\b|\w+-extension\.json$)/;
/** Hidden, but read by what installs or starts a plugin's program. */
const TOOL_SETTINGS = /^\.(?:npmrc|yarnrc(?:\.yml)?|nvmrc|(?:node|python|ruby|bun)-version|tool-versions)$/;
const NO_EXTENSION = /(?:^|\/)[^./]+$/;

export function startShipping(plugin: SourcePlugin, chosen: ReadonlySet<Component>): Shipping {
  const skillFiles: TreeFile[] = [];
  const others: TreeFile[] = [];
  for (const [path, file] of plugin.files) {
    const skill = owningSkill(plugin, path);
    if (plugin.componentFiles.has(path) || (skill && !chosen.has(skill))) continue;
    (skill ? skillFiles : others).push(file);
  }
  const shipped = new Set([...skillFiles, ...others.filter(({ isIncluded }) => isIncluded)]);
  const hasScripts = new Set(others.filter(isScript).map(({ path }) => topFolder(path)));
  const devFilesAt = devFilesFinder(plugin);
  /** The top folders and files that ship. */
  const tops = new Set<string>();
  /** Their tests, builds and other ports, until something asks for one. */
  const behind = new Map<TreeFile, DevFiles>();
  /** The paths in each file. */
  const links = new Map<string, Set<string>>();
  /** The paths in commands. */
  const run = new Set<string>();
  const searched = new Set<string>();
  /** The path that pulls in the whole plugin. */
  let cause: { path: string; place: Place } | undefined;

  function ship(top: string): void {
    if (tops.has(top)) return;
    tops.add(top);
    for (const file of others.filter(({ path }) => path === top || path.startsWith(`${top}/`))) {
      const devFiles = !shipped.has(file) && (cause || hasScripts.has(top)) ? devFilesAt(file.path) : undefined;
      if (devFiles) behind.set(file, devFiles);
      else shipped.add(file);
    }
  }

  function bring(part: string): void {
    for (const file of behind.keys()) {
      if (part !== '' && file.path !== part && !file.path.startsWith(`${part}/`)) continue;
      behind.delete(file);
      shipped.add(file);
    }
  }

  function bringWhatDocsNeed(named: ReadonlySet<string>): void {
    for (const path of named) {
      const devFiles = devFilesAt(path, plugin.folders.has(path));
      if (devFiles) bring(devFiles.kind === 'build' ? partNeeded(devFiles, path) : devFiles.path);
    }
  }

  /** A plugin's other scripts include its test runners and installers, which name all its tests and ports. */
  function bringWhatScriptsNeed(named: ReadonlySet<string>): void {
    const all = [...new Map([...behind.values()].map((devFiles) => [devFiles.path, devFiles])).values()];
    const builds = all.filter(({ kind }) => kind === 'build');
    const paths = [...behind.keys()].map(({ path }) => path);
    for (const file of all.length > 0 ? shipped : []) {
      if (!isScript(file) && !file.path.endsWith('package.json')) continue;
      // A script is searched again only once a prompt names it, or more folders ship.
      const search = `${tops.size} ${named.has(file.path)} ${file.path}`;
      if (searched.has(search)) continue;
      searched.add(search);
      const text = toText(file.bytes);
      const spelt = partsNamed(plugin, named.has(file.path) ? all : builds, text);
      for (const part of new Set([...spelt, ...importedBy(file.path, text, paths)])) bring(part);
    }
  }

  function follow({ path, anchor, start, sibling, borrowed, inProject, link }: PathReference, doc: MarkdownFile): void {
    if (borrowed) shipped.add(borrowed);
    if (sibling || borrowed || inProject) return;
    links.set(doc.file.path, (links.get(doc.file.path) ?? new Set<string>()).add(path));
    if (plugin.componentFiles.has(path) || owningSkill(plugin, path)) return;
    ship(topFolder(path));
    if (link && plugin.files.has(path)) bring(path);
    // A plugin's script may open any file of the plugin, and only running it would tell which.
    const isOfPlugin = anchor === 'plugin' || (anchor === 'bare' && isRun(doc, start));
    if (isOfPlugin && (path === '' || hasScripts.has(topFolder(path)))) {
      cause ??= {
        path: path === '' || plugin.folders.has(path) ? 'a script here' : path,
        place: doc.placeAt(start),
      };
    }
  }

  const isShipping = (top: string): boolean => tops.has(top) || (cause !== undefined && isPulledIn(top));

  /** Whether it would have shipped, or been ported, had it been read. */
  function isMissed({ path, isFolder }: HeldBack): boolean {
    const skill = owningSkill(plugin, path);
    if (skill) return chosen.has(skill);
    const top = topFolder(path);
    const holdsComponents = plugin.isPlain ? !top.startsWith('.') : COMPONENT_FOLDERS.includes(top);
    if (holdsComponents && (isFolder || isMarkdown(path))) return true;
    return isShipping(top) && !(cause && devFilesAt(path, isFolder));
  }

  return {
    skillFiles,
    *files() {
      const seen = new Set<TreeFile>();
      do {
        for (const file of shipped) {
          if (!seen.has(file)) yield file;
          seen.add(file);
        }
        if (cause) {
          for (const top of new Set(others.map(({ path }) => topFolder(path)))) if (isPulledIn(top)) ship(top);
          const named = new Set([...pathsReached(plugin, links), ...run]);
          bringWhatDocsNeed(named);
          bringWhatScriptsNeed(named);
        } else bring('');
      } while (seen.size < shipped.size);
    },
    follow,
    offer(reference, doc) {
      const file = plugin.files.get(reference.path);
      if (file && isScript(file) && isRun(doc, reference.start)) follow(reference, doc);
      else if (file) shipped.add(file);
    },
    need({ path, place, isAlone }) {
      run.add(path);
      if (owningSkill(plugin, path)) return;
      ship(topFolder(path));
      if (!isAlone) cause ??= { path: plugin.files.has(path) ? path : 'a command here', place };
    },
    diagnostics(missing) {
      const isAskedFor = ({ path }: HeldBack): boolean => missing.some((text) => `${text}/`.includes(`/${path}/`));
      const heldBack = plugin.heldBack.filter((held) => isMissed(held) || isAskedFor(held));
      const warnings = heldBackWarnings(plugin.shownAs, heldBack);
      if (!cause) return warnings;
      const bytes = [...shipped].reduce((sum, file) => sum + file.bytes.length, 0);
      const unread = plugin.heldBack.flatMap(
        ({ path, isFolder }) => (isShipping(topFolder(path)) && devFilesAt(path, isFolder)) || [],
      );
      const paths = [...new Set([...behind.values(), ...unread].map(({ path }) => path))];
      const outermostFirst = paths.sort((a, b) => foldersAbove(a).length - foldersAbove(b).length);
      const data = { path: cause.path, files: shipped.size, bytes, behind: outermostFirst };
      return [...warnings, diagnose('whole-plugin', cause.place, data)];
    },
  };
}

/** The paths that prompts lead to, from file to file. A file that only shipped with its folder adds none. */
function pathsReached(plugin: SourcePlugin, links: ReadonlyMap<string, ReadonlySet<string>>): Set<string> {
  const prompts = [...links.keys()].filter((path) => plugin.componentFiles.has(path) || owningSkill(plugin, path));
  const reached = new Set(prompts);
  for (const place of reached) {
    const isFolder = place !== '' && plugin.folders.has(place);
    const docs = isFolder ? [...links.keys()].filter((path) => isWithin(path, place)) : [place];
    for (const path of docs.flatMap((doc) => [...(links.get(doc) ?? [])])) reached.add(path);
  }
  return reached;
}

function isPulledIn(top: string): boolean {
  return TOOL_SETTINGS.test(top) || (!NOT_NEEDED.test(top) && !COMPONENT_FOLDERS.includes(top));
}

/** The skill that a file ships with. One that is a whole repository has hidden files that are not part of it. */
function owningSkill(plugin: SourcePlugin, path: string): Component | undefined {
  const skill = enclosingSkill(plugin, path);
  return skill?.folder === '' && path.startsWith('.') ? undefined : skill;
}

export function isScript({ path, executable }: TreeFile): boolean {
  return !isMarkdown(path) && (executable || hasScriptExtension(path) || NO_EXTENSION.test(path));
}
