// Node takes a script's module type and packages from the folders above it, and a port has other folders there.

import { posix } from 'node:path';
import { toText } from '../../core/bytes.js';
import { diagnose } from '../../core/diagnostics/index.js';
import { showInside } from '../../core/disk.js';
import { asObject } from '../../core/json.js';
import { groupBy } from '../../core/order.js';
import type { PlannedFile, PlannedPackages } from '../../core/plan.js';
import { shellWord } from '../../core/shell.js';
import { importedPackages, isNodeScript } from '../../source/imports.js';
import { peekJson } from '../../source/json.js';
import type { SourceFile } from '../../source/model.js';
import type { SourcePlugin } from '../../source/plugins.js';
import { isWithin, parentFolder, type TreeFile } from '../../source/tree.js';
import { ownership, plannedPath } from '../emit/owner.js';
import type { TargetLayout } from '../layout/index.js';
import { nearestPackage } from './script-needs.js';
import { isSample } from './scripts.js';

/** A skill's folder, or the rest of a plugin, with the files of it that are copied. */
export interface MovedFolder {
  plugin: SourcePlugin;
  files: readonly TreeFile[];
  /** From the plugin's folder. */
  from: string;
  /** From the target's root. */
  to: string;
}

export type AddedFile = Pick<PlannedFile, 'path' | 'bytes'> & Partial<PlannedFile>;

const NPM_LOCKFILES = ['npm-shrinkwrap.json', 'package-lock.json'];
const TYPE_FROM_PACKAGE = /\.[jt]sx?$|(?:^|\/)[^./]+$/;
const ES_MODULE = /^(?:import|export) /m;

interface NodeFiles {
  files: AddedFile[];
  packages: PlannedPackages[];
}

/** What the Node scripts of a folder need beside them, and the packages that are still to be installed. */
export function nodeFiles(folder: MovedFolder, unreached: ReadonlySet<TreeFile>, layout: TargetLayout): NodeFiles {
  const byManifest = groupBy(folder.files.filter(isNodeScript), ({ path }) => nearestPackage(folder.plugin, path));
  const parts = [...byManifest].map(([manifest, files]) =>
    packageFiles({ ...folder, files }, manifest, unreached, layout),
  );
  return { files: parts.flatMap(({ files }) => files), packages: parts.flatMap(({ packages }) => packages) };
}

/** The same for the scripts that share one `package.json`, or have none. */
function packageFiles(
  { plugin, files: scripts, from, to }: MovedFolder,
  manifest: TreeFile | undefined,
  unreached: ReadonlySet<TreeFile>,
  layout: TargetLayout,
): NodeFiles {
  const movesAlong = manifest !== undefined && isWithin(manifest.path, from);
  const folder = movesAlong ? posix.join(to, parentFolder(manifest.path).slice(from.length)) : to;
  const copy = ({ bytes, executable }: SourceFile, path: string): AddedFile => ({
    path: posix.join(folder, path),
    bytes,
    executable,
  });
  const bundled = new Set(scripts.flatMap(({ bundled = [] }) => bundled));
  const files = [...bundled].flatMap((each) => each.files.map((file) => copy(file, file.path)));

  const programs = scripts.filter((file) => !unreached.has(file) && !isSample(file.path.slice(from.length)));
  const names = manifest ? uninstalled(programs, manifest) : [];
  if (manifest && names.length > 0) {
    const [lockfile] = NPM_LOCKFILES.flatMap((name) => plugin.files.get(posix.join(manifest.path, '..', name)) ?? []);
    files.push(copy(manifest, 'package.json'));
    if (lockfile) files.push(copy(lockfile, posix.basename(lockfile.path)));
    const isLocked = lockfile !== undefined;
    return { files, packages: [toInstall(plugin, manifest, { folder, names, isLocked }, layout)] };
  }
  if (movesAlong) files.push(copy(manifest, 'package.json'));
  else if (needsModuleType(plugin, manifest, scripts)) {
    // With no type, as with no package.json, a recent Node tells an ES module by its syntax.
    const json = `${JSON.stringify({ private: true, type: peekJson(manifest)?.type }, null, 2)}\n`;
    files.push({ path: posix.join(to, 'package.json'), bytes: Buffer.from(json) });
  }
  return { files, packages: [] };
}

/** The ES modules of a `.claude` folder get their type from the project, as their ports do. */
function needsModuleType(plugin: SourcePlugin, manifest: TreeFile | undefined, scripts: readonly TreeFile[]): boolean {
  const typeless = scripts.filter(({ path }) => TYPE_FROM_PACKAGE.test(path));
  const isProjects = plugin.isProject && !manifest && typeless.some(({ bytes }) => ES_MODULE.test(toText(bytes)));
  return typeless.length > 0 && !isProjects;
}

/** A package that the manifest does not list was not there in Claude Code either. */
function uninstalled(scripts: readonly TreeFile[], manifest: TreeFile): string[] {
  const listed = asObject(peekJson(manifest)?.dependencies);
  if (!listed) return [];
  const names = scripts.flatMap((script) =>
    importedPackages(script).filter((name) => !script.bundled?.some((each) => each.name === name)),
  );
  return [...new Set(names)].filter((name) => Object.hasOwn(listed, name)).sort();
}

/** A planned path, as the user would type it in a shell. */
export function shellPath(path: string, { target, options }: TargetLayout): string {
  if (options.global) return `~/${shellWord(`${target.userFolder.path}/${path}`)}`;
  return shellWord(showInside(options.out ?? '.', path));
}

function toInstall(
  plugin: SourcePlugin,
  manifest: TreeFile,
  found: Pick<PlannedPackages, 'folder' | 'names' | 'isLocked'>,
  layout: TargetLayout,
): PlannedPackages {
  const { target } = layout;
  const folder = plannedPath(layout, plugin, found.folder);
  const command = `npm ${found.isLocked ? 'ci' : 'install'} --ignore-scripts`;
  const shown = shellPath(folder, layout);
  return {
    ...found,
    ...ownership({ plugin, file: manifest }),
    folder,
    target: target.id,
    loss: diagnose('needs-install', { path: manifest.shownAs }, { names: found.names, folder: shown, command }),
    step: { target: target.id, text: `Install the packages that its scripts import: cd ${shown} && ${command}` },
  };
}
