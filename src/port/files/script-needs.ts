// What has to ship with a script, or with a page or a settings file that shows media.

import { posix } from 'node:path';
import { toText } from '../../core/bytes.js';
import { isAboutTheProject, PLUGIN_MANIFEST } from '../../source/component.js';
import { isNodeScript } from '../../source/imports.js';
import { hasScriptExtension, isMarkdown } from '../../source/model.js';
import { enclosingSkill, type SourcePlugin } from '../../source/plugins.js';
import { foldersAbove, isWithin, parentFolder, type TreeFile, topFolder } from '../../source/tree.js';
import { memoise, memoiseWeakly } from '../memoise.js';
import { mayBeInProject } from '../paths/usage.js';
import { devFilesFinder } from './dev-files.js';
import { importFinder } from './imported-files.js';
import { type NamedPath, namedPathFinder } from './named-paths.js';
import { repositoryFileKind } from './repository-files.js';
import { nearestRequirements } from './requirements.js';
import { isSample, isScript } from './scripts.js';

interface NeededFile {
  file: TreeFile;
  /** It is code that a reached script loads or starts. */
  isReached: boolean;
}

const README_KEY = /^readme *= *(?:\{ *file *= *)?["']([^"'\n]+)/m;
const MAY_SHOW_MEDIA = /\.(?:html?|css|json|ya?ml|toml)$/;

const mediaFiles = memoiseWeakly(({ files }: SourcePlugin) =>
  [...files.values()].filter(({ path }) => repositoryFileKind(path) === 'media'),
);

const importsFinder = memoiseWeakly(({ files }: SourcePlugin) => {
  const importedBy = importFinder([...files.keys()].filter((path) => !isMarkdown(path)));
  return memoise(({ path, bytes }: TreeFile) =>
    importedBy(path, toText(bytes)).flatMap((each) => files.get(each) ?? []),
  );
});

/** `isReached` says whether a prompt, hook or server leads to `file`. */
export function neededFiles(plugin: SourcePlugin, file: TreeFile, isReached: boolean): NeededFile[] {
  if (file.path.startsWith('../') || isMarkdown(file.path)) return [];
  const readme = pythonReadme(plugin, file);
  if (readme) return [{ file: readme, isReached: false }];
  const used = usedFiles(plugin, file, isReached).map((each) => ({ file: each, isReached: isReached && isCode(each) }));
  const manifest = packageManifest(plugin, file, isReached);
  return manifest ? [...used, { file: manifest, isReached: false }] : used;
}

function isCode(file: TreeFile): boolean {
  return isScript(file) || isNodeScript(file);
}

/** What a file opens, imports, starts or shows. */
function usedFiles(plugin: SourcePlugin, file: TreeFile, isReached: boolean): TreeFile[] {
  const named = (): TreeFile[] =>
    namedPathFinder(plugin)(file).paths.flatMap((path) => filesAt(plugin, path, file, isReached));
  if (isCode(file)) return [...named(), ...importsFinder(plugin)(file), ...shownMedia(plugin, file)];
  if (!MAY_SHOW_MEDIA.test(file.path)) return [];
  const started = isReached && posix.basename(file.path) === 'package.json' ? named().filter(isScript) : [];
  return [...started, ...shownMedia(plugin, file)];
}

function shownMedia(plugin: SourcePlugin, file: TreeFile): TreeFile[] {
  const media = mediaFiles(plugin);
  if (media.length === 0) return [];
  const { names } = namedPathFinder(plugin)(file);
  return media.filter(({ path }) => names.has(posix.basename(path)) && !devFilesFinder(plugin)(path));
}

/** Building a package fails without the README that its `pyproject.toml` names. */
function pythonReadme({ files }: SourcePlugin, { path, bytes }: TreeFile): TreeFile | undefined {
  const readme = posix.basename(path) === 'pyproject.toml' && README_KEY.exec(toText(bytes))?.[1];
  return readme ? files.get(posix.join(path, '..', readme)) : undefined;
}

/** The file that declares a script's packages. A skill's Node scripts get theirs in `node-packages.ts`. */
function packageManifest(plugin: SourcePlugin, file: TreeFile, isReached: boolean): TreeFile | undefined {
  const { path } = file;
  if (path.endsWith('.py')) return isReached ? nearestRequirements(plugin, path) : undefined;
  return isNodeScript(file) && !enclosingSkill(plugin, path) ? nearestPackage(plugin, path) : undefined;
}

/** The script that is named, or the files that would otherwise stay behind. */
function filesAt(plugin: SourcePlugin, named: NamedPath, from: TreeFile, isReached: boolean): TreeFile[] {
  const { path, isAnchored } = named;
  const file = plugin.files.get(path);
  if (staysBehind(plugin, named, from)) return [];
  if (!file) return isReached ? filesInFolder(plugin, named, from) : [];
  if (isAnchored) return [file];
  if (isScript(file)) return isReached || topFolder(path) === topFolder(from.path) ? [file] : [];
  const kind = repositoryFileKind(path);
  return kind && kind !== 'readme' ? [file] : [];
}

/** Only running a script would tell which file of a folder it opens, but it may spell out the extension. */
function filesInFolder(plugin: SourcePlugin, { path, isAnchored }: NamedPath, from: TreeFile): TreeFile[] {
  const { endings } = namedPathFinder(plugin)(from);
  if (!isAnchored && (endings.size === 0 || mayBeInProject(path))) return [];
  const fits = (file: TreeFile): boolean =>
    parentFolder(file.path) === path && endings.has(posix.extname(file.path)) && !isAboutTheProject(file.path);
  return [...plugin.files.values()].filter((file) => fits(file) || (isAnchored && mayBeOpened(file, path, from)));
}

/** Other tools' files, tests, logs and the user's own data do not ship just because a script names them. */
function staysBehind(plugin: SourcePlugin, { path, isAnchored }: NamedPath, from: TreeFile): boolean {
  // A server often reads its version there.
  if (isAnchored && path === PLUGIN_MANIFEST) return false;
  const isElsewhere = topFolder(path) !== topFolder(from.path);
  if ((path.startsWith('.') && isElsewhere) || devFilesFinder(plugin)(path, !plugin.files.has(path))) return true;
  const kind = repositoryFileKind(path);
  if (kind === 'log' || (kind === 'settings' && !(isAnchored && plugin.manifest))) return true;
  // The rest of a `.claude` folder is the user's settings and data.
  return plugin.isProject === true && isElsewhere && !hasScriptExtension(path);
}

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
