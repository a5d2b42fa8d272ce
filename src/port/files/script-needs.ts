// What has to ship with a script, or with a page or a settings file that shows media.

import { posix } from 'node:path';
import { toText } from '../../core/bytes.js';
import { PLUGIN_MANIFEST } from '../../source/component.js';
import { isNodeScript } from '../../source/imports.js';
import { hasScriptExtension, isMarkdown } from '../../source/model.js';
import { enclosingSkill, type SourcePlugin } from '../../source/plugins.js';
import { foldersAbove, isWithin, parentFolder, type TreeFile, topFolder } from '../../source/tree.js';
import { memoise, memoiseWeakly } from '../memoise.js';
import { devFilesFinder } from './dev-files.js';
import { importFinder } from './imported-files.js';
import { type NamedPath, namedPathFinder } from './named-paths.js';
import { repositoryFileKind } from './repository-files.js';
import { nearestRequirements } from './requirements.js';
import { isSample, isScript } from './scripts.js';

export interface NeededFile {
  file: TreeFile;
  /** It is code that a reached script loads or starts. */
  isReached: boolean;
}

const README_KEY = /^readme *= *(?:\{ *file *= *)?["']([^"'\n]+)/m;
const MAY_SHOW_MEDIA = /\.(?:html?|css|json|ya?ml|toml)$/;

export const scriptNeedsFinder = memoiseWeakly((plugin: SourcePlugin) => {
  const all = [...plugin.files.values()];
  const importedBy = importFinder(all.flatMap(({ path }) => (isMarkdown(path) ? [] : path)));
  const media = all.filter(({ path }) => repositoryFileKind(path) === 'media');
  const devFilesAt = devFilesFinder(plugin);
  const findNames = namedPathFinder(plugin);
  const findImports = memoise((file: TreeFile) => importedBy(file.path, toText(file.bytes)));

  /** The script that is named, or the files that would otherwise stay behind. */
  function filesAt({ path, isAnchored }: NamedPath, from: TreeFile, isReached: boolean): TreeFile[] {
    const file = plugin.files.get(path);
    const isElsewhere = topFolder(path) !== topFolder(from.path);
    // A server often reads its version there.
    if (file && isAnchored && path === PLUGIN_MANIFEST) return [file];
    if ((path.startsWith('.') && isElsewhere) || devFilesAt(path, !file)) return [];
    const kind = repositoryFileKind(path);
    if (kind === 'log' || (kind === 'settings' && !(isAnchored && plugin.manifest))) return [];
    // The rest of a `.claude` folder is the user's settings and data.
    if (plugin.isProject && isElsewhere && !hasScriptExtension(path)) return [];
    if (file && isScript(file)) return isAnchored || !isElsewhere || isReached ? [file] : [];
    // Only running it would tell which file of a folder it opens.
    if (!file) return isAnchored && isReached ? all.filter((each) => mayBeOpened(each, path, from)) : [];
    return isAnchored || (kind !== 'readme' && kind !== undefined) ? [file] : [];
  }

  return (file: TreeFile, isReached: boolean): NeededFile[] => {
    if (file.path.startsWith('../') || isMarkdown(file.path)) return [];
    // Building the package fails without the README that it names.
    if (posix.basename(file.path) === 'pyproject.toml') {
      const readme = plugin.files.get(posix.join(file.path, '..', README_KEY.exec(toText(file.bytes))?.[1] ?? ''));
      if (readme) return [{ file: readme, isReached: false }];
    }
    const isCode = isScript(file) || isNodeScript(file);
    const startsCode = isReached && posix.basename(file.path) === 'package.json';
    if (!isCode && !startsCode && !(media.length > 0 && MAY_SHOW_MEDIA.test(file.path))) return [];
    const { paths, names } = findNames(file);
    const named = isCode || startsCode ? paths.flatMap((path) => filesAt(path, file, isReached)) : [];
    const needed = [
      ...named.filter((each) => isCode || isScript(each)),
      ...(isCode ? findImports(file).flatMap((path) => plugin.files.get(path) ?? []) : []),
      ...media.filter(({ path }) => names.has(posix.basename(path)) && !devFilesAt(path)),
    ];
    const isPython = isReached && file.path.endsWith('.py');
    const manifest = isNodeScript(file) ? nearestPackage(plugin, file.path) : undefined;
    const requirements = isPython ? nearestRequirements(plugin, file.path) : undefined;
    return [
      ...needed.map((each) => ({ file: each, isReached: isReached && (isScript(each) || isNodeScript(each)) })),
      ...(manifest && !enclosingSkill(plugin, file.path) ? [{ file: manifest, isReached: false }] : []),
      ...(requirements ? [{ file: requirements, isReached: false }] : []),
    ];
  };
});

/** The scripts and data of skills that a script outside them finds from its own place. */
export function skillFilesNamed(plugin: SourcePlugin, file: TreeFile): TreeFile[] {
  const isInSkill = (path: string): boolean => Boolean(enclosingSkill(plugin, path)?.folder);
  if (!isScript(file) || isInSkill(file.path) || isSample(file.path)) return [];
  return namedPathFinder(plugin)(file).paths.flatMap(({ path, isAnchored }) =>
    isAnchored && !isMarkdown(path) && isInSkill(path) ? (plugin.files.get(path) ?? []) : [],
  );
}

/** The `package.json` from which Node takes a script's module type. */
export function nearestPackage({ files }: SourcePlugin, path: string): TreeFile | undefined {
  return foldersAbove(path)
    .flatMap((folder) => files.get(posix.join(folder, 'package.json')) ?? [])
    .at(-1);
}

/** What would otherwise stay behind, and the scripts in a folder beside `from`, which it may load by a computed name. */
function mayBeOpened(file: TreeFile, folder: string, from: TreeFile): boolean {
  if (!isWithin(file.path, folder)) return false;
  const isBeside = parentFolder(folder) === parentFolder(from.path) && parentFolder(file.path) === folder;
  if (isBeside && hasScriptExtension(file.path) && !isSample(file.path)) return true;
  const kind = repositoryFileKind(file.path);
  return kind === 'docs' || kind === 'media';
}
