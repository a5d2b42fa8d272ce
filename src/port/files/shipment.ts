import type { Place } from '../../core/diagnostics/index.js';
import { type Component, isAboutTheProject } from '../../source/component.js';
import { owningSkill, type SourcePlugin } from '../../source/plugins.js';
import { isAt, isWithin, type TreeFile, topFolder } from '../../source/tree.js';
import { type DevFiles, devFilesFinder } from './dev-files.js';
import { repositoryFileKind } from './repository-files.js';
import { isScript } from './scripts.js';
import { isPulledIn } from './top-folders.js';

/**
 * The supporting files of one plugin that have been chosen so far. A file is "reached" if a prompt, hook or server
 * leads to it. The others only ship with their folder.
 */
export class Shipment {
  readonly plugin: SourcePlugin;
  readonly chosen: ReadonlySet<Component>;
  /** The files of the chosen skills, and those that are in no skill. Nothing else can ship. */
  readonly skillFiles: TreeFile[] = [];
  readonly otherFiles: TreeFile[] = [];
  readonly available: ReadonlySet<TreeFile>;

  readonly shipped = new Set<TreeFile>();
  readonly reached = new Set<TreeFile>();
  /** Added or reached, and not yet searched for what they need. */
  readonly pending: TreeFile[] = [];
  /** The paths that prompts and commands name. */
  readonly named = new Set<string>();
  /** The top folders and files that ship. */
  readonly topFolders = new Set<string>();
  /** Their tests, builds and other ports, until something asks for one. */
  readonly skipped = new Map<TreeFile, DevFiles>();
  /** The path that pulls in the whole plugin. */
  wholePlugin?: { path: string; place: Place };

  readonly #topFoldersWithScripts: ReadonlySet<string>;

  constructor(plugin: SourcePlugin, chosen: ReadonlySet<Component>) {
    this.plugin = plugin;
    this.chosen = chosen;
    for (const [path, file] of plugin.files) {
      const skill = owningSkill(plugin, path);
      if (plugin.componentFiles.has(path) || (skill && !chosen.has(skill))) continue;
      (skill ? this.skillFiles : this.otherFiles).push(file);
    }
    this.available = new Set([...this.skillFiles, ...this.otherFiles]);
    this.#topFoldersWithScripts = new Set(this.otherFiles.filter(isScript).map(({ path }) => topFolder(path)));
    // A skill that is a whole repository has much that is no prompt.
    for (const file of this.skillFiles)
      this.add(file, owningSkill(plugin, file.path)?.folder !== '' && !isAboutTheProject(file.path));
    for (const file of this.otherFiles) if (file.isIncluded) this.add(file);
  }

  add(file: TreeFile, isReached = false): void {
    // A plugin at a marketplace's root can ship the files of one that has failed.
    if (file.error) throw file.error;
    if ((isReached ? this.reached : this.shipped).has(file)) return;
    this.shipped.add(file);
    this.skipped.delete(file);
    if (isReached) this.reached.add(file);
    this.pending.push(file);
  }

  /** The file that is named, or all that a named folder holds. */
  addNamed(path: string): void {
    if (this.named.has(path)) return;
    this.named.add(path);
    const file = this.plugin.files.get(path);
    if (file && this.available.has(file)) this.add(file, true);
    if (file || path === '') return;
    const devFilesAt = devFilesFinder(this.plugin);
    for (const each of this.available) {
      if (isWithin(each.path, path) && devFilesAt(each.path)?.path === devFilesAt(path, true)?.path)
        this.add(each, !isAboutTheProject(each.path));
    }
  }

  /** The top folder of a path, less what serves only the repository. */
  addTopFolder(path: string): void {
    const top = topFolder(path);
    if (this.topFolders.has(top)) return;
    this.topFolders.add(top);
    const mayHaveDevFiles = this.wholePlugin !== undefined || this.hasScriptsIn(top);
    for (const file of this.otherFiles) {
      if (topFolder(file.path) !== top || repositoryFileKind(file.path)) continue;
      const devFiles = mayHaveDevFiles && !this.shipped.has(file) && devFilesFinder(this.plugin)(file.path);
      if (devFiles) this.skipped.set(file, devFiles);
      // A program in `bin/` is run by its name.
      else this.add(file, top === 'bin' && isScript(file));
    }
  }

  addSkipped(path: string): void {
    for (const file of this.skipped.keys()) if (isAt(file.path, path)) this.add(file);
  }

  /** Whether the top folder of a path holds any script. */
  hasScriptsIn(path: string): boolean {
    return this.#topFoldersWithScripts.has(topFolder(path));
  }

  shipsTopFolder(path: string): boolean {
    return this.topFolders.has(topFolder(path)) || (this.wholePlugin !== undefined && isPulledIn(topFolder(path)));
  }
}
