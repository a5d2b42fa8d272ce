import { posix } from 'node:path';

const PYTHON_IMPORT = /^[ \t]*(?:from|import) .*/gm;
const RELATIVE_IMPORT = /\b(?:require|from|import)[ (]{0,2}["'](?<path>\.\.?\/[^"'\n]{1,200})["']/g;
const SCRIPT_SUFFIX = /\.[cm]?js$/;

/** Gives those of `paths` that the script at `from` imports. A module called `test_runner.py` need not be a test. */
export function importFinder(paths: readonly string[]): (from: string, text: string) => string[] {
  // Only the last suffix goes: `./rates` is `rates.ts`, and not `rates.test.ts`.
  const stems = paths.map((path) => path.slice(0, path.lastIndexOf('.') + 1));
  return (from, text) => {
    if (from.endsWith('.py')) {
      const modules = new Set(text.match(PYTHON_IMPORT)?.flatMap((line) => line.split(/\W+/)));
      return paths.filter((path) => path.endsWith('.py') && modules.has(posix.basename(path, '.py')));
    }
    const modules = [...text.matchAll(RELATIVE_IMPORT)].map(({ groups }) => posix.join(from, '..', groups?.path ?? ''));
    const exact = new Set(modules);
    const wanted = new Set(modules.flatMap((module) => [`${module.replace(SCRIPT_SUFFIX, '')}.`, `${module}/index.`]));
    return paths.filter((path, index) => exact.has(path) || wanted.has(stems[index] ?? ''));
  };
}
