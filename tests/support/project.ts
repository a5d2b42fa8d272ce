import { readTree, run, tempFolder, writeTree } from './cli.js';

export const MANIFEST = '.askconv-manifest.json';
/** Making a link needs a privilege there, and files have no run bit. */
export const isWindows = process.platform === 'win32';

export const QUESTION = `# Bake

Use AskUserQuestion:
- header: "Loaf"
- question: "Which loaf goes in first?"
- options:
  - "Rye" — dense, slow
  - "Spelt" — half a batch
`;

export const UNREADABLE = `# Bake

AskUserQuestion({ questions: [{ question: "Which loaf?", options: [{ label: "Rye" }, { label: "Spelt"
`;

/** A folder to run askconv in. A command is split at its spaces. */
export function project(files = {}) {
  const cwd = tempFolder(files);
  return {
    cwd,
    askconv: (command, options = {}) => run(command.split(' ').filter(Boolean), { cwd, ...options }),
    write: (more) => writeTree(cwd, more),
    tree: () => readTree(cwd),
    paths: (folder = '') => Object.keys(readTree(cwd)).filter((path) => path.startsWith(folder)),
  };
}
