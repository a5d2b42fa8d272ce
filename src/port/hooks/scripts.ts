import { posix } from 'node:path';
import { toText } from '../../core/bytes.js';
import { PLUGIN_MANIFEST } from '../../source/component.js';
import { COMPONENT_FOLDERS, hasScriptExtension } from '../../source/model.js';
import { enclosingSkill, type SourcePlugin } from '../../source/plugins.js';
import { foldersAbove, isAt, type TreeFile, topFolder } from '../../source/tree.js';
import { devFilesFinder } from '../files/dev-files.js';
import { importFinder } from '../files/imported-files.js';
import { namedPathFinder } from '../files/named-paths.js';
import { isScript } from '../files/scripts.js';

/** What a command runs, as far as reading can tell. */
export interface HookScripts {
  /** The files and folders that it names from the plugin's root. */
  named: string[];
  /** Those that it names and askconv has not read. One that `isAbsent` is not there for Claude Code either. */
  missing: { path: string; isAbsent: boolean }[];
  /** The scripts among them, and those that these load. */
  scripts: TreeFile[];
  /** The command and all of those scripts, without their comments and types. */
  text: string;
}

const FROM_ROOT = /\$\{?CLAUDE_PLUGIN_ROOT(?::?-[^}]*)?\}?"?(?<rest>\/[^"'`;&|<>()\n]*)?/g;
const ROOT_IN_CODE = /(?:env\.|['"])CLAUDE_PLUGIN_ROOT\b/;
const PATH_WORD = /[\w.-]+(?:\/[\w.-]+)+/g;
const SKILL_SCRIPT = /\bskills(?:\/[\w.-]+)+/g;
const QUOTES = /["';)]/g;
const NOT_LITERAL = /[$*?[{]/;
const NEVER_READ = /\/(?:\.\.|node_modules)\//;
const COMMENT_LINE = /^[ \t]*(?:#|\/\/|\/?\*).*$/gm;
/** A type lists every field of the input, read or not. */
const TYPED_FIELD = /^[ \t]*\w+\??: (?:string|str)\b.*$/gm;
const WORD = /[\w.-]+/g;
/** What stands between two parts of a path in `join('a', 'b')` and in `"a" / "b"`. */
const JOINING = /["'] ?[,/] ?["']/g;
const FROM_OWN_FOLDER = /\.\.(?:\/|["'] ?[,/] ?["'])|(?:root|dir|parent)\w{0,20}[})"]{0,3}(?:\/| ?[,/] ?["'])/;
const OTHER_FOLDER = /[a-z](?<!plugin|script|hooks?|base|root|this)_?dir.?$|skill_?root$/i;
const INTO_COMPONENTS = new RegExp(
  String.raw`(?:${FROM_OWN_FOLDER.source})(?<path>(?:${COMPONENT_FOLDERS.join('|')})\b(?:(?:/|${JOINING.source})[\w.-]+)*)`,
  'gi',
);

/** Gives the reach of a command's words. */
export function scriptFinder(plugin: SourcePlugin): (words: readonly string[]) => HookScripts {
  const scripts = [...plugin.files.values()].filter(isScript);
  const importedBy = importFinder(scripts.map(({ path }) => path));
  const devFilesAt = devFilesFinder(plugin);
  const findNames = namedPathFinder(plugin);
  const read = new Map<TreeFile, ReturnType<typeof readScript>>();

  function readScript(file: TreeFile): { code: string; loads: TreeFile[] } {
    const code = toText(file.bytes).replace(COMMENT_LINE, '').replace(TYPED_FIELD, '');
    const names = new Set([topFolder(file.path), ...(code.match(WORD) ?? [])]);
    const imported = importedBy(file.path, code);
    const spelt = new Set(findNames(file).paths.flatMap(({ path, isAnchored }) => (isAnchored ? path : [])));
    // A bare `install.sh` or `eslint.config.js` is more often the project's.
    const isPlaced = (path: string): boolean =>
      path.includes('/') ? names.has(topFolder(path)) : spelt.has(path) || !file.path.includes('/');
    const isNamed = (path: string): boolean =>
      hasScriptExtension(path) && names.has(posix.basename(path)) && isPlaced(path);
    const isLoaded = ({ path }: TreeFile): boolean => imported.includes(path) || (isNamed(path) && !devFilesAt(path));
    return { code, loads: scripts.filter(isLoaded) };
  }

  return (words) => {
    const found = words.flatMap((word) =>
      [...word.matchAll(FROM_ROOT)].map(({ groups }) => locate(groups?.rest, plugin)),
    );
    // Inline code reads the variable itself, and joins it to a path that stands apart.
    const inCode = words.filter((word) => ROOT_IN_CODE.test(word)).flatMap((word) => word.match(PATH_WORD) ?? []);
    const named = [...found.map(({ path }) => path), ...inCode.filter((path) => plugin.files.has(path))];
    // A launcher is given the name of the script to run: `run-hook.sh session-start`.
    const given = new Set(
      words.flatMap((word) => word.split(/\s+/)).map((word) => posix.parse(word.replace(QUOTES, '')).name),
    );
    const isGiven = ({ path }: TreeFile): boolean =>
      given.has(posix.parse(path).name) &&
      named.some((each) => topFolder(each) === topFolder(path)) &&
      !devFilesAt(path);
    const reached = new Set(scripts.filter((file) => named.includes(file.path) || isGiven(file)));
    const texts = [...words];
    for (const file of reached) {
      const script = read.get(file) ?? readScript(file);
      read.set(file, script);
      texts.push(script.code);
      for (const loaded of script.loads) reached.add(loaded);
    }
    return {
      named,
      missing: found.flatMap(({ missing }) => missing ?? []),
      scripts: [...reached],
      text: texts.join('\n'),
    };
  };
}

/** A path may hold spaces, so the longest start of the text that is there is taken for it. */
function locate(rest = '', plugin: SourcePlugin): { path: string; missing?: HookScripts['missing'][number] } {
  const { files, folders, manifest } = plugin;
  const words = rest.split(' ');
  const candidates = words.map((_, end) => posix.join('/', words.slice(0, end + 1).join(' '), '.').slice(1));
  const path = candidates.findLast((each) => files.has(each) || folders.has(each));
  if (path !== undefined) return { path };
  const [written = ''] = candidates;
  const above = foldersAbove(written).findLast((each) => folders.has(each)) ?? '';
  if (NOT_LITERAL.test(written)) return { path: above };
  // Without a manifest, the source may be only a part of the plugin.
  const isAbsent = Boolean(manifest) && !NEVER_READ.test(rest) && !candidates.some((each) => isHeldBack(each, plugin));
  return { path: above, missing: { path: written, isAbsent } };
}

export function isHeldBack(path: string, { heldBack }: SourcePlugin): boolean {
  return heldBack.some((held) => isAt(path, held.path));
}

/** The files that hooks look for in the plugin's own shape, which a port moves or leaves behind. */
export function originalsNamed(plugin: SourcePlugin, { text }: HookScripts): TreeFile[] {
  const parts = [...text.matchAll(INTO_COMPONENTS)].flatMap(({ groups, index }) => {
    const path = (groups?.path ?? '').replace(JOINING, '/');
    const found = [...foldersAbove(path), path].findLast((each) => plugin.files.has(each) || plugin.folders.has(each));
    // `DATA_DIR / "skills"` is a folder that the script makes.
    const isOfData = OTHER_FOLDER.test(text.slice(Math.max(0, index - 20), index + 4));
    if (isOfData && COMPONENT_FOLDERS.includes(found ?? '')) return [];
    // A script in a skill may open any of the skill's files.
    return found ? enclosingSkill(plugin, found)?.folder || found : [];
  });
  // A skill's script is the plugin's, whatever its path is joined to.
  for (const path of text.replace(JOINING, '/').match(SKILL_SCRIPT) ?? []) {
    const folder = plugin.files.has(path) && hasScriptExtension(path) && enclosingSkill(plugin, path)?.folder;
    if (folder) parts.push(folder);
  }
  if (text.includes('plugin.json')) parts.push(PLUGIN_MANIFEST);
  const folders = [...new Set(parts)].map((part) => `${part}/`);
  return [...plugin.files.values()].filter(({ path }) => folders.some((each) => `${path}/`.startsWith(each)));
}
