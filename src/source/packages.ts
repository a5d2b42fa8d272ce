import { SKILL_FILE } from './component.js';
import { foldersAbove, parentFolder, type Tree } from './tree.js';

const IN_PACKAGE = /^(?<folder>(?:[^./][^/]*\/)+)\.claude\/(?:skills|commands|agents)\//;
/** What is in these is written for other projects, or for tests. */
export const SAMPLE_FOLDER = /(?:^|\/)_*(?:tests?|testdata|fixtures?|examples?|samples?|templates?|vendor)_*\//i;

/** The folders of a monorepo that have a `.claude` of their own. One inside a skill is among that skill's files. */
export function findPackages({ files }: Tree): string[] {
  const paths = [...files.keys()];
  const found = new Set(
    paths.flatMap((path) => (path.includes('/.claude/') && IN_PACKAGE.exec(path)?.groups?.folder) || []),
  );
  if (found.size === 0) return [];
  const skills = new Set(paths.filter((path) => SKILL_FILE.test(path)).map(parentFolder));
  return [...found]
    .filter((folder) => !SAMPLE_FOLDER.test(folder) && !foldersAbove(folder).some((each) => skills.has(each)))
    .map((folder) => folder.slice(0, -1));
}
