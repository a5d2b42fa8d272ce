import { posix } from 'node:path';
import { toText } from '../core/bytes.js';
import { isAboutTheProject, SKILL_FILE } from './component.js';
import { COMPONENT_FOLDERS, hasScriptExtension, isMarkdown, SOURCE_FOLDER, type SourceFile } from './model.js';
import { foldersAbove, parentFolder } from './tree.js';

/** The paths, from a source's root, that its prompts, manifests and scripts spell out. Few of them exist. */
export interface ReferencedPaths {
  search(files: readonly SourceFile[]): void;
  has(path: string): boolean;
  /** Whether a path leads into this folder. */
  leadsInto(folder: string): boolean;
  /** Whether a script in this very folder is named. It may load any file beside it. */
  hasScriptIn(folder: string): boolean;
}

const WORD = /(?<anchor>CLAUDE_(?:PLUGIN_ROOT|SKILL_DIR)\b[}"]{0,2}\/)?(?<written>[\p{L}\p{N}_.+/-]+)/gu;
/** A bare `build` is a word. */
const SLASH_OR_DOT = /\/|\.\w/;
const MANIFEST = /(?:^|\/)(?:\.claude-plugin\/\w+|hooks\/hooks|\.mcp|\.lsp)\.json$/;
const TRAILING_MARKS = /[./]+$/;
const LONGEST_PATH = 400;

/** `sought` are the paths that will be asked about. A file that has no name of theirs is not searched. */
export function referencedPaths(sourceFiles: readonly SourceFile[], sought: () => readonly string[]): ReferencedPaths {
  const paths = new Set<string>();
  const above = new Set<string>();
  const withScripts = new Set<string>();
  const skills = new Set(sourceFiles.filter(({ path }) => SKILL_FILE.test(path)).map(({ path }) => parentFolder(path)));

  function note(path: string): void {
    paths.add(path);
    for (const folder of foldersAbove(path)) above.add(folder);
    if (hasScriptExtension(path)) withScripts.add(parentFolder(path));
  }

  // A project's `.claude` is the very thing to convert, as if it had been given as the source.
  if (!sourceFiles.some(({ path }) => path.startsWith('.claude-plugin/'))) {
    for (const kind of COMPONENT_FOLDERS) note(`${SOURCE_FOLDER}/${kind}`);
  }
  return {
    search(files) {
      const names = [...new Set(sought().flatMap((path) => path.split('/').slice(-2)))];
      for (const file of files.filter(({ path }) => canName(path))) {
        const text = toText(file.bytes);
        if (names.some((name) => text.includes(name))) pathsIn(text, file.path, skills).forEach(note);
      }
    },
    has: (path) => paths.has(path),
    leadsInto: (folder) => above.has(folder),
    hasScriptIn: (folder) => withScripts.has(folder),
  };
}

/** A README tells of the files that its reader is to make, which are just the ones to keep back. */
function canName(path: string): boolean {
  return isMarkdown(path) ? !isAboutTheProject(path) : MANIFEST.test(path) || hasScriptExtension(path);
}

/** Each reading of each path in the file at `path`. */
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
