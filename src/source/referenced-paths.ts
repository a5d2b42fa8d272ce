import { posix } from 'node:path';
import { toText } from '../core/bytes.js';
import { isAboutTheProject, SKILL_FILE } from './component.js';
import { COMPONENT_FOLDERS, hasScriptExtension, isMarkdown, SOURCE_FOLDER, type SourceFile } from './model.js';
import { foldersAbove, parentFolder } from './tree.js';

const WORD = /(?<anchor>CLAUDE_(?:PLUGIN_ROOT|SKILL_DIR)\b[}"]{0,2}\/)?(?<written>[\p{L}\p{N}_.+/-]+)/gu;
/** A bare `build` is a word. */
const SLASH_OR_DOT = /\/|\.\w/;
const MANIFEST = /(?:^|\/)(?:\.claude-plugin\/\w+|hooks\/hooks|\.mcp|\.lsp)\.json$/;
const TRAILING_MARKS = /[./]+$/;
const LONGEST_PATH = 400;

/** The paths, from a source's root, that its prompts, manifests and scripts spell out. Few of them exist. */
export class ReferencedPaths {
  readonly #paths = new Set<string>();
  readonly #folders = new Set<string>();
  readonly #scriptFolders = new Set<string>();
  readonly #skills: ReadonlySet<string>;

  constructor(files: readonly SourceFile[]) {
    this.#skills = new Set(files.filter(({ path }) => SKILL_FILE.test(path)).map(({ path }) => parentFolder(path)));
    // A project's `.claude` is the very thing to convert, as if it had been given as the source.
    if (!files.some(({ path }) => path.startsWith('.claude-plugin/'))) {
      for (const kind of COMPONENT_FOLDERS) this.#add(`${SOURCE_FOLDER}/${kind}`);
    }
  }

  /** `sought` are the paths that will be asked about. A file that has no name of theirs is not searched. */
  search(files: readonly SourceFile[], sought: readonly string[]): void {
    const names = [...new Set(sought.flatMap((path) => path.split('/').slice(-2)))];
    for (const file of files.filter(({ path }) => canName(path))) {
      const text = toText(file.bytes);
      if (!names.some((name) => text.includes(name))) continue;
      for (const path of pathsIn(text, file.path, this.#skills)) this.#add(path);
    }
  }

  has(path: string): boolean {
    return this.#paths.has(path);
  }

  leadsInto(folder: string): boolean {
    return this.#folders.has(folder);
  }

  /** Whether a script directly in this folder is named. */
  hasScriptIn(folder: string): boolean {
    return this.#scriptFolders.has(folder);
  }

  #add(path: string): void {
    this.#paths.add(path);
    for (const folder of foldersAbove(path)) this.#folders.add(folder);
    if (hasScriptExtension(path)) this.#scriptFolders.add(parentFolder(path));
  }
}

/** A README tells of the files that its reader is to make, which are just the ones to keep back. */
function canName(path: string): boolean {
  return isMarkdown(path) ? !isAboutTheProject(path) : MANIFEST.test(path) || hasScriptExtension(path);
}

/** All that each path may mean in the file at `path`, since the folder that it starts from is seldom sure. */
function pathsIn(text: string, path: string, skills: ReadonlySet<string>): string[] {
  const roots = foldersAbove(path);
  const own = MANIFEST.test(path) ? roots.slice(-2) : roots.filter((each) => each === roots.at(-1) || skills.has(each));
  const from = (folders: readonly string[], spellings: readonly string[]): string[] =>
    folders.flatMap((folder) => spellings.map((spelling) => posix.join(folder, spelling).replace(TRAILING_MARKS, '')));
  const isScript = hasScriptExtension(path);
  const found = [...text.matchAll(WORD)].flatMap(({ groups: { anchor, written = '' } = {} }) => {
    if (written.length > LONGEST_PATH || !(anchor || SLASH_OR_DOT.test(written))) return [];
    // A script needs the code that it loads. The other files that it names are its settings, logs and caches.
    if (isScript) return hasScriptExtension(written) ? from(roots, pathSuffixes(written)) : [];
    if (anchor) return from(roots, [written]);
    const inHome = written.split(`${SOURCE_FOLDER}/`)[1];
    if (inHome) return from(roots, pathSuffixes(inHome));
    return written.startsWith('/') ? [] : from(own, [written]);
  });
  // `./` and `../` name nothing in particular.
  return found.filter((each) => !roots.includes(each));
}

/** For a path that starts at a folder unknown here, such as a variable or somewhere under `~/.claude`. */
function pathSuffixes(path: string): string[] {
  return foldersAbove(path).map((folder) => (folder === '' ? path : path.slice(folder.length + 1)));
}
