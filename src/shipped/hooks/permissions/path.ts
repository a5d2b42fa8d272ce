import ignore from 'ignore';
import { matchesWildcard } from './wildcard.js';

export interface RuleFolders {
  /** Where a pattern starts that begins with one slash. */
  project: string;
  cwd: string;
  home: string;
}

const ANCHOR = /^(?:\/\/|~\/|\/|\.\/)?/;

/**
 * As in .gitignore and in any letter case, but `//` starts at the disk's root and `~/` at the home folder.
 * The path is absolute, and has no `..` in it.
 */
export function matchesPath(pattern: string, path: string, { project, cwd, home }: RuleFolders): boolean {
  const [anchor = ''] = ANCHOR.exec(pattern) ?? [];
  const anchored = { '//': '/', '~/': home, '/': project }[anchor];
  const line = `${anchored ? '/' : ''}${pattern.slice(anchor.length)}`;
  const rules = ignore().add(line);
  const file = posixPath(path);
  return (anchored ? [anchored] : [project, cwd]).some((folder) => {
    const start = posixPath(folder).replace(/\/?$/, '/');
    const relative = file.toLowerCase().startsWith(start.toLowerCase()) ? file.slice(start.length) : '';
    // A pattern that starts with a star also reaches outside the folder.
    return ignore.isPathValid(relative) ? rules.ignores(relative) : !anchored && matchesWildcard(line, file);
  });
}

/** Rules spell `C:\a` as `/c/a`. */
function posixPath(path: string): string {
  if (process.platform !== 'win32') return path;
  return path.replaceAll('\\', '/').replace(/^(\w):/, (_, drive) => `/${drive.toLowerCase()}`);
}
