// The npm packages that a source carries. They are kept apart from its files, so that none is taken for a skill.

import { lstatSync, readdirSync } from 'node:fs';
import { join, posix, relative } from 'node:path';
import { showInside, withFileErrors, withSlashes } from '../core/disk.js';
import { asObject } from '../core/json.js';
import { SKILL_FILE } from './component.js';
import { importedPackages, isNodeScript } from './imports.js';
import { peekJson } from './json.js';
import type { BundledPackage, SourceFile } from './model.js';
import { countEntry, readSourceFile, type Tally, unreadable } from './read-file.js';
import { hasSecretName } from './secrets.js';
import { foldersAbove } from './tree.js';

interface PackageSearch {
  /** The source's real path. */
  root: string;
  shownAs: string;
  isExcluded(path: string): boolean;
  tally: Tally;
}

/** Gives each script the packages that it imports, and those that they depend on. `folders` have a `node_modules`. */
export function withBundled(
  files: readonly SourceFile[],
  folders: readonly string[],
  walk: PackageSearch,
): SourceFile[] {
  const known = new Map<string, BundledPackage | undefined>();
  const read = (folder: string, name: string): BundledPackage | undefined => {
    const key = `${folder} ${name}`;
    if (!known.has(key)) known.set(key, readPackage(folder, name, walk));
    return known.get(key);
  };
  return files.map((file) => {
    const above = foldersAbove(file.path).filter((folder) => folders.includes(folder));
    if (above.length === 0 || !isNodeScript(file)) return file;
    try {
      return withPackages(file, (name) => above.flatMap((folder) => read(folder, name) ?? []).at(-1));
    } catch (error) {
      return unreadable(file.path, file.shownAs, error, walk.tally);
    }
  });
}

function withPackages(script: SourceFile, find: (name: string) => BundledPackage | undefined): SourceFile {
  const names = new Set(importedPackages(script));
  const bundled: BundledPackage[] = [];
  for (const name of names) {
    const found = find(name);
    if (!found) continue;
    bundled.push(found);
    for (const dependency of dependenciesOf(found)) names.add(dependency);
  }
  return bundled.length > 0 ? { ...script, bundled } : script;
}

/** Links are not followed: a package that pnpm or `npm link` put there has to be installed again. */
function readPackage(folder: string, name: string, walk: PackageSearch): BundledPackage | undefined {
  const base = join(walk.root, folder);
  const location = join(base, 'node_modules', name);
  const isFolder = (path: string): boolean | undefined => lstatSync(path, { throwIfNoEntry: false })?.isDirectory();
  if (!isFolder(join(location, '..')) || !isFolder(location)) return undefined;
  const shownFolder = showInside(walk.shownAs, posix.join(folder, 'node_modules', name));
  const entries = withFileErrors('read', shownFolder, () =>
    readdirSync(location, { recursive: true, withFileTypes: true }),
  );
  const files = entries
    // Some runtimes load a SKILL.md at any depth.
    .filter((entry) => entry.isFile() && !hasSecretName(entry.name) && !SKILL_FILE.test(entry.name))
    .map((entry) => withSlashes(relative(base, join(entry.parentPath, entry.name))))
    .filter((path) => !path.includes('/.git/') && !walk.isExcluded(posix.join(folder, path)))
    .sort()
    .map((path) => {
      const shownAs = showInside(walk.shownAs, posix.join(folder, path));
      countEntry(walk.tally, shownAs);
      return readSourceFile(join(base, path), path, shownAs, walk.tally);
    });
  return files.length > 0 ? { name, files } : undefined;
}

const PACKAGE_MANIFEST = /node_modules\/(?:@[^/]+\/)?[^/]+\/package\.json$/;
const PACKAGE_NAME = /^(?:@[\w.-]+\/)?\w[\w.-]*$/;

/** With those of the packages that are nested in it. */
function dependenciesOf({ files }: BundledPackage): string[] {
  return files
    .filter(({ path }) => PACKAGE_MANIFEST.test(path))
    .map(peekJson)
    .flatMap((json) => [json?.dependencies, json?.optionalDependencies, json?.peerDependencies])
    .flatMap((listed) => Object.keys(asObject(listed) ?? {}))
    .filter((name) => PACKAGE_NAME.test(name));
}
