import { statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { ignoreErrors } from '../../core/disk.js';
import { findFrontmatter } from '../../markdown/frontmatter.js';
import { findImports } from '../../markdown/imports.js';
import { isMarkdown } from '../model.js';

/** Claude Code follows no longer chain of imports. */
export const MAX_IMPORT_DEPTH = 4;

const NO_FILE = ['ENOENT', 'ENOTDIR', 'ENAMETOOLONG', 'ELOOP', 'EACCES'];

export function isFile(location: string): boolean {
  return ignoreErrors(NO_FILE, () => statSync(location).isFile()) ?? false;
}

/** The files that the one at `location` imports, by their path as written. */
export function resolveImports(text: string, location: string, home: string): Map<string, string> {
  const imports = isMarkdown(location) ? findImports(text.slice(findFrontmatter(text)?.bodyStart)) : [];
  const locate = (path: string): string =>
    path.startsWith('~/') ? join(home, path.slice(2)) : resolve(dirname(location), path);
  return new Map(imports.map(({ path }) => [path, locate(path)] as const).filter(([, found]) => isFile(found)));
}
