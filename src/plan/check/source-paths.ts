// Which of a page's paths lead somewhere in the source.
import type { Page } from '../../port/page.js';
import { isNameInSource, joined } from '../../port/paths/destinations.js';
import { isChanged, isWritten } from '../../port/paths/words.js';
import { type Bundle, inPortedSkill, skillAround } from '../../source/bundles.js';
import { SOURCE_FOLDER } from '../../source/model.js';
import { foldersAbove, parentOf, type TreeFile } from '../../source/tree.js';
import { findWrittenPaths, type WrittenPath } from './written-paths.js';

export interface LivePath extends WrittenPath {
  /** From the bundle's folder. */
  to: string;
  /** Undefined for a folder. */
  file?: TreeFile;
}

const HOME_OR_PROJECT = /^~|HOME|USERPROFILE|CLAUDE_PROJECT_DIR/;
const IN_SOURCE_FOLDER = /^(?:\.?\/)?\.claude\/(?<rest>.+)/;
const NAMES_SKILL_FOLDER = /(?:skill|base)[_-]?(?:dir|root|path)/i;
/** As `.github/x`, which is the project's. */
const IN_HIDDEN_FOLDER = /^(?:\.\/)?\.\w/;
const NAMES_SOMETHING = /[^./]/;

/** Pages serve all targets that read the source alike. */
const known = new WeakMap<Page, LivePath[]>();

export function livePathsOf(page: Page): LivePath[] {
  const paths = known.get(page) ?? findLivePaths(page);
  known.set(page, paths);
  return paths;
}

/** The files that a model reads, as diagnostics print them: skills, commands and agents, and what those lead to. */
export function reachedFiles(pages: readonly Page[]): Set<string> {
  const byName = new Map(pages.map((page) => [page.file.shownAs, page]));
  // A skill that is a whole repository has a changelog and much else that is no prompt.
  const prompts = pages.filter(({ bundle, file, entry }) => entry ?? skillAround(bundle, file.path)?.folder);
  const reached = new Set(prompts.map(({ file }) => file.shownAs));
  for (const name of reached) {
    const page = byName.get(name);
    for (const { file } of page ? livePathsOf(page) : []) if (file) reached.add(file.shownAs);
  }
  return reached;
}

function findLivePaths(page: Page): LivePath[] {
  const { bundle, file: own } = page;
  const { tree = bundle, folder: root = '' } = bundle.within ?? {};
  const places = { own: parentOf(own.path), skill: skillAround(bundle, own.path)?.folder };
  const paths: LivePath[] = [];
  for (const written of findWrittenPaths(page.body, page.context, (name) => isNameInSource(bundle, name))) {
    const { sure, guessed } = readingsOf(written, places, bundle);
    for (const to of [...sure, ...guessed]) {
      const file = bundle.files.get(to) ?? (to.startsWith('../') ? tree.files.get(joined(root, to)) : undefined);
      const isFolder = !file && bundle.folders.has(to) && mayMeanFolder(written);
      if (!(file || isFolder) || !(sure.includes(to) || isOfEntry(bundle, to))) continue;
      // What the reader is told to make is a file of the project, whatever the plugin has.
      const isMade = !sure.includes(to) && isWritten(page, written.start) && !isChanged(page, written.start);
      if (to !== own.path && !isMade) paths.push({ ...written, to, file });
      break;
    }
  }
  return paths;
}

/**
 * Where a path may lead, from the bundle's folder. Claude Code starts a bare path at the user's project, so one from
 * the plugin's folder is only a guess. That counts where it names a skill, command or agent.
 */
function readingsOf(
  { variable, path, isLink }: WrittenPath,
  { own, skill }: { own: string; skill?: string },
  bundle: Bundle,
): { sure: string[]; guessed: string[] } {
  const from = (folder: string | undefined, rest = path): string[] =>
    folder === undefined ? [] : [joined(folder, rest)];
  const inClaude = !variable || HOME_OR_PROJECT.test(variable) ? IN_SOURCE_FOLDER.exec(path)?.groups?.rest : undefined;
  if (variable?.includes('CLAUDE_PLUGIN_ROOT')) return { sure: from('', path.slice(1)), guessed: [] };

  if (inClaude) return { sure: [], guessed: from('', inClaude) };
  if (variable) return { sure: NAMES_SKILL_FOLDER.test(variable) ? from(skill, path.slice(1)) : [], guessed: [] };
  if (path.startsWith('/')) return { sure: [], guessed: [] };
  if (isLink) return { sure: from(own), guessed: [] };
  if (IN_HIDDEN_FOLDER.test(path)) return { sure: [], guessed: [] };
  const sure = [...from(own), ...from(skill)];
  if (!path.includes('/') || path.startsWith('.') || path.endsWith('/')) return { sure, guessed: [] };
  if (bundle.name === SOURCE_FOLDER) return { sure, guessed: from('skills') };
  const root = `${bundle.within?.folder}/`;
  const inPlugin = path.startsWith(root) ? inPortedSkill(bundle, path.slice(root.length)) : joined('', path);
  // A page from outside the plugin may be another plugin's.
  const above = own.startsWith('../') ? foldersAbove(`${own}/`).slice(1).reverse() : [];
  return { sure, guessed: [...above.flatMap((folder) => from(folder)), ...from('skills'), inPlugin] };
}

/** `and/or` may be a folder by chance, and `../..` is one anywhere. */
function mayMeanFolder({ variable, path, isLink }: WrittenPath): boolean {
  return NAMES_SOMETHING.test(path) && (isLink === true || variable !== undefined || path.startsWith('../'));
}

function isOfEntry(bundle: Bundle, path: string): boolean {
  if (!path.startsWith('../')) return bundle.entryFiles.has(path) || skillAround(bundle, path) !== undefined;
  const { tree = bundle, folder: root = '' } = bundle.within ?? {};
  return foldersAbove(joined(root, path)).some((folder) => tree.files.has(`${folder}/SKILL.md`));
}
