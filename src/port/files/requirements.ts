import { posix } from 'node:path';
import { parse as parseToml } from 'smol-toml';
import { toText } from '../../core/bytes.js';
import { asObject } from '../../core/json.js';
import { foldersAbove, type Tree, type TreeFile } from '../../source/tree.js';

const REQUIREMENT = /^\w[ -~]*$/;

/** The nearest file above a Python script that declares packages. */
export function nearestRequirements({ files }: Tree, path: string): TreeFile | undefined {
  return foldersAbove(path)
    .flatMap((folder) =>
      ['pyproject.toml', 'requirements.txt'].flatMap((name) => files.get(posix.join(folder, name)) ?? []),
    )
    .findLast((file) => requirements(file).length > 0);
}

/** The packages that a `requirements.txt` or a `pyproject.toml` lists. */
export function requirements({ path, bytes }: TreeFile): string[] {
  const text = toText(bytes);
  try {
    const listed = path.endsWith('.txt') ? text.split(/\r?\n/) : asObject(parseToml(text).project)?.dependencies;
    return [listed].flat().filter((each): each is string => typeof each === 'string' && REQUIREMENT.test(each));
  } catch {
    // No installer can read it either.
    return [];
  }
}
