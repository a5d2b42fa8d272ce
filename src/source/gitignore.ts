import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import type { Ignore } from 'ignore';
import { toText } from '../core/bytes.js';
import { contains, ignoreErrors, withSlashes } from '../core/disk.js';

/** The ignore rules that hold in one folder. */
interface Scope {
  repository?: string;
  /** The innermost first, as git asks them. */
  lists: { folder: string; rules: Ignore }[];
}

export type IsIgnored = (location: string, isFolder: boolean) => boolean;

export interface GitIgnore {
  /** The test for what a real folder holds. `names` is its listing. */
  in(folder: string, names: readonly string[]): Promise<IsIgnored | undefined>;
  /** Whether this file, or one in this folder, was added to git in spite of the rules. */
  isTracked(location: string): Promise<boolean>;
}

const A_RULE = /^[^#\s]/m;

/** What git ignores in the folder `root`. Undefined where it ignores the folder itself, whose files are then all alike. */
export async function loadGitIgnore(root: string): Promise<GitIgnore | undefined> {
  const isInstalled = root.split(sep).includes('node_modules');
  if (isInstalled) return undefined;
  const scopes = new Map<string, Scope>();
  const tracked = new Map<string, Set<string>>();

  async function loadScope(folder: string, names?: readonly string[]): Promise<Scope> {
    const known = scopes.get(folder);
    if (known) return known;
    const has = (name: string): boolean => names?.includes(name) ?? existsSync(join(folder, name));
    let scope: Scope = { lists: [] };
    if (has('.git')) scope = await withList({ repository: folder, lists: [] }, folder, '.git/info/exclude');
    else if (dirname(folder) !== folder) scope = await loadScope(dirname(folder));
    // A copy of a working folder has lost its repository, and still holds what was never meant to leave it.
    const applies = scope.repository !== undefined || contains(root, folder);
    if (applies && has('.gitignore')) scope = await withList(scope, folder, '.gitignore');
    scopes.set(folder, scope);
    return scope;
  }

  if (!existsSync(join(root, '.git')) && ignores(await loadScope(dirname(root)), root, true)) return undefined;
  return {
    async in(folder, names) {
      const scope = contains(root, folder) ? await loadScope(folder, names) : undefined;
      return scope?.lists.length ? (location, isFolder) => ignores(scope, location, isFolder) : undefined;
    },
    async isTracked(location) {
      const { repository } = await loadScope(dirname(location));
      if (repository === undefined) return false;
      if (!tracked.has(repository)) tracked.set(repository, (await import('./tracked.js')).trackedIgnored(repository));
      return tracked.get(repository)?.has(location) ?? false;
    },
  };
}

async function withList(scope: Scope, folder: string, name: string): Promise<Scope> {
  const bytes = ignoreErrors(['ENOENT', 'ENOTDIR', 'EISDIR', 'EACCES'], () => readFileSync(join(folder, name)));
  const text = bytes ? toText(bytes) : '';
  if (!A_RULE.test(text)) return scope;
  const { default: ignore } = await import('ignore');
  const rules = ignore({ ignoreCase: process.platform !== 'linux', allowRelativePaths: true }).add(text);
  return { ...scope, lists: [{ folder, rules }, ...scope.lists] };
}

function ignores({ lists }: Scope, location: string, isFolder: boolean): boolean {
  for (const { folder, rules } of lists) {
    const { ignored, unignored } = rules.test(withSlashes(relative(folder, location)) + (isFolder ? '/' : ''));
    if (ignored || unignored) return ignored;
  }
  return false;
}
