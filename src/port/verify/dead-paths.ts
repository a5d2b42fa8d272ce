// Which of the paths that led somewhere in the source do not lead there in the port.

import { posix } from 'node:path';
import { groupBy } from '../../core/order.js';
import { createContext } from '../../markdown/context.js';
import { SOURCE_FOLDER } from '../../source/model.js';
import { enclosingSkill } from '../../source/plugins.js';
import { foldersAbove, parentFolder } from '../../source/tree.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';
import type { EmittedFile } from '../emit/index.js';
import type { TargetLayout } from '../layout/index.js';
import { joinPath } from '../paths/resolve.js';
import { PLUGIN_FOLDER, rootPath } from '../paths/rewrite.js';
import { firstRemaining, type PortedText, type Spelling } from './ported-text.js';
import { type LivePath, livePaths } from './source-paths.js';
import { findWrittenPaths, type WrittenPath } from './written-paths.js';

interface DeadPath extends Spelling {
  /** What it led to, as diagnostics print it. */
  file: string;
}

const HOME = /^~|HOME|USERPROFILE/;

/** Of a file that no model reads, only the links are looked at. */
export function deadPathFinder(
  emitted: readonly EmittedFile[],
  layout: TargetLayout,
): (port: PortedText, isRead: boolean) => DeadPath[] {
  const origins = new Map(emitted.map(({ path, file }) => [path, file.shownAs]));
  let folders: Set<string> | undefined;

  function leadsToPort(planned: string, { to, file }: LivePath, { doc }: PortedText): boolean {
    const { plugin } = doc;
    const root = layout.root(plugin);
    // The project around a `.claude` folder is the one that the port is written into.
    if (plugin.name === SOURCE_FOLDER && to === `../${planned}`) return rootPath(doc, layout) === root;
    // Plugins are installed apart.
    if (root !== '' && !planned.startsWith(`${root}/`)) return false;
    // A command that only calls its skill is ported as that skill.
    const component = plugin.componentFiles.get(to);
    if (file) return origins.get(planned) === (component ? layout.locate(component).doc.file : file).shownAs;
    folders ??= new Set([...origins.keys()].flatMap(foldersAbove));
    return folders.has(planned);
  }

  return (port, isRead) => {
    const { doc } = port;
    const live = livePaths(doc).filter(({ isLink }) => isRead || isLink);
    if (live.length === 0) return [];
    const resolve = pathResolver(port, layout);
    let inPort: WrittenPath[] | undefined;
    let destinations: Set<string> | undefined;
    return [...groupBy(live, ({ text }) => text).values()].flatMap((uses) => {
      const path = uses[0] as LivePath;
      const arrives = (planned: string): boolean => leadsToPort(planned, path, port);
      if (port.text().includes(path.text) && resolve(path).some(arrives)) return [];
      inPort ??= findWrittenPaths(port.text(), createContext(port.text()));
      destinations ??= new Set(inPort.flatMap(resolve));
      if (!isMissed(uses, inPort, doc) && [...destinations].some(arrives)) return [];
      const { start, text } = firstRemaining(uses, port) ?? path;
      return { start, text, file: path.file?.shownAs ?? posix.join(doc.plugin.shownAs, path.to) };
    });
  };
}

/** Whether one of `uses` kept its spelling. Where the reader is told to write the file, it is kept on purpose. */
function isMissed(uses: readonly LivePath[], inPort: readonly WrittenPath[], { body, context }: MarkdownFile): boolean {
  const count = (paths: readonly WrittenPath[]): number => paths.filter(({ text }) => text === uses[0]?.text).length;
  const remaining = count(inPort);
  return remaining > 0 && remaining > count(findWrittenPaths(body, context)) - uses.length;
}

/** Gives the planned paths that a path in a file's port may be read as. */
function pathResolver({ doc, path: own }: PortedText, layout: TargetLayout): (path: WrittenPath) => string[] {
  const { plugin, file, component } = doc;
  const root = layout.root(plugin);
  const spelling = `${rootPath(doc, layout) ?? PLUGIN_FOLDER}/`;
  // An agent that lay in a skill's folder is no longer told where that is.
  const skill = component ? component.folder : enclosingSkill(plugin, file.path)?.folder;
  const skillFolder = skill === undefined ? [] : [joinPath(root, layout.outputPath(plugin, skill))];
  const starts = [parentFolder(own), ...skillFolder];
  return ({ variable, path }) => {
    const whole = variable && HOME.test(variable) ? `~${path}` : path;
    if (variable?.includes('CLAUDE_') && !(variable.includes('SKILL_DIR') && layout.target.isClaudeCode)) return [];
    const fromRoot = whole.startsWith(spelling) ? [joinPath(root, whole.slice(spelling.length))] : [];
    if (variable) return [...fromRoot, ...skillFolder.map((folder) => joinPath(folder, path.slice(1)))];
    return [...fromRoot, ...starts.map((folder) => joinPath(folder, path))];
  };
}
