// The paths by which a skill's script leads to the rest of its plugin. Nothing is run: each line is read for a path
// that starts at the script's own location, or at a variable that was set from it.

import { posix } from 'node:path';
import type { Range } from '../../core/edits.js';
import { decode } from '../../source/decode.js';
import { enclosingSkill, hasPath, type SourcePlugin } from '../../source/plugins.js';
import { isWithin, type TreeFile } from '../../source/tree.js';
import { memoiseWeakly } from '../memoise.js';
import { joinPath } from '../paths/resolve.js';
import { isSample, isScript } from './scripts.js';

export interface ScriptPath {
  line: number;
  /** What it leads to, from the plugin's folder. */
  path: string;
  /** The same as the script spells it, from its skill's folder. */
  route: string;
  /**
   * Where it goes down again after climbing out of the skill: that name, and the route up to it. A path without one
   * cannot be repointed.
   */
  descent?: Range & { name: string; route: string };
}

/** A path as one line spells it. Its offsets are in that line. */
type PathInLine = Pick<ScriptPath, 'route' | 'descent'>;
type AnchoredPath = PathInLine & { end: number };

const MAY_CLIMB = /\.\.|dirname|\.parent/;
const COMMENT = /^\s*(?:#|\/\/|\/\*|\* )/;
const OWN_FILE = /\$\{?0|BASH_SOURCE(?:\[0\])?(?::-\$\{?0)?|__file__|__filename|import\.meta\.(?:url|filename)/;
const OWN_FOLDER = /__dirname|__dir__|import\.meta\.dir(?:name)?|PSScriptRoot/;
const IMPORT = /(?:require(?:_relative)?|from|import|new URL)[ (]{0,2}(?=["']\.\.\/)/;
const START = new RegExp(
  String.raw`(?<file>${OWN_FILE.source})|(?<folder>${OWN_FOLDER.source}|${IMPORT.source})|[A-Za-z_]\w*`,
  'g',
);
/** What closes a call or a quotation, and leaves the path as it is. */
const CLOSING = /["'})]|\.(?:resolve|absolute)\(\)| ?(?:[2&]?> ?(?:\/dev\/null|&1)|(?:&&|;) pwd(?: -P)?)/;
/** Before a name: `/a`, `, 'a'`, ` / "a"`, ` + '/a'`, or the quote that opens an import. */
const SEPARATOR = /\/|(?: ?[,/+] ?|\.joinpath\()["']\/?|["'](?=\.\.\/)/;
const STEP = new RegExp(
  String.raw`(?:${SEPARATOR.source})(?<name>[\w.-]+)(?![\w.$*{-])|(?<up>\.parent\b|%/\*)|\.parents\[(?<index>\d)\]|${CLOSING.source}`,
  'y',
);
const ENDS_VALUE = /^\s*(?:$|[;,#]|\/\/|\|\|)/;
/** The script's own location is then at most a fallback for the user's project. */
const FINDS_PROJECT = /rev-parse|cwd\(|\bPWD\b|CLAUDE_PROJECT_DIR/;
const ASSIGNMENT = /^\s*(?:(?:export|readonly|local|const|let|var) )?\$?(?<name>\w+)(?:: \w+)? ?= ?/;
const PRINTS = /^\s*(?:echo|printf?|log\w*|console\.\w+)\b/;
/** It starts from a variable that is set elsewhere, or from the working folder. */
const BARE_PATH = /(?<![\w./-])(?:\.\.\/){1,20}[\w-][\w.-]*|(?<=\$\{?\w+\}?"?\/)(?:\.\.\/){1,20}[\w-][\w.-]*/g;
const ABOVE_PLUGIN = /^\.\.(?:\/\.\.)*$|^\.\.\/(?:.*\/)?\.claude-plugin\b/;
const LONGEST_LINE = 1000;

/** By script, for the scripts that have any. */
export const scriptPaths = memoiseWeakly((plugin: SourcePlugin) => {
  const found = new Map<TreeFile, ScriptPath[]>();
  for (const file of plugin.files.values()) {
    const skill = isScript(file) && enclosingSkill(plugin, file.path)?.folder;
    const paths = skill && !isSample(file.path.slice(skill.length)) ? readScript(plugin, skill, file) : [];
    if (paths.length > 0) found.set(file, paths);
  }
  return found;
});

function readScript(plugin: SourcePlugin, skill: string, file: TreeFile): ScriptPath[] {
  const text = decode(file.bytes)?.text ?? '';
  if (!MAY_CLIMB.test(text)) return [];
  const reader = new ScriptReader(plugin, skill, file.path.slice(skill.length + 1));
  const paths: ScriptPath[] = [];
  let offset = 0;
  for (const [index, line] of text.split('\n').entries()) {
    for (const found of reader.readLine(line)) {
      const route = existingRoute(plugin, skill, found);
      if (route === undefined) continue;
      const descent = found.descent && {
        ...found.descent,
        start: offset + found.descent.start,
        end: offset + found.descent.end,
      };
      paths.push({ line: index + 1, path: joinPath(skill, route), route, descent });
    }
    offset += line.length + 1;
  }
  return paths;
}

/** The number of the first line that goes from the script to a folder above its plugin, or to a manifest there. */
export function lineLeavingPlugin(plugin: SourcePlugin, file: TreeFile, text: string): number | undefined {
  const reader = new ScriptReader(plugin, '', file.path);
  const index = text
    .split('\n')
    .findIndex((line) => reader.readLine(line).some(({ route }) => ABOVE_PLUGIN.test(route)));
  return index < 0 ? undefined : index + 1;
}

/** As much of a route as the plugin has. Its end may be a file that the script makes, or a module without its extension. */
function existingRoute(plugin: SourcePlugin, skill: string, { route, descent }: PathInLine): string | undefined {
  if (route === descent?.route) return undefined;
  if (hasPath(plugin, joinPath(skill, route))) return route;
  if (!descent || !isWithin(route, descent.route)) return undefined;
  return existingRoute(plugin, skill, { route: posix.dirname(route), descent });
}

/** Reads one script line by line, and remembers the variables that it sets to a path. */
class ScriptReader {
  readonly #variables = new Map<string, string>();
  readonly #plugin: SourcePlugin;
  /** The folder that routes start from: a skill's, or '' for the plugin's. */
  readonly #skill: string;
  /** The script's path from its skill's folder. */
  readonly #ownRoute: string;

  constructor(plugin: SourcePlugin, skill: string, ownRoute: string) {
    this.#plugin = plugin;
    this.#skill = skill;
    this.#ownRoute = ownRoute;
  }

  /** The paths in a line that leave the skill. */
  readLine(line: string): PathInLine[] {
    if (line.length > LONGEST_LINE || COMMENT.test(line)) return [];
    const [head = '', variable] = ASSIGNMENT.exec(line) ?? [];
    const anchored = variable && FINDS_PROJECT.test(line) ? [] : this.#anchoredPaths(line, head.length);
    const found: PathInLine[] = [];
    let hasAnchor = false;
    let isSet = false;
    for (const path of anchored) {
      hasAnchor = true;
      isSet = !path.descent && ENDS_VALUE.test(line.slice(path.end));
      if (variable && isSet) this.#variables.set(variable, path.route);
      else if (this.#leavesSkill(path, line)) found.push(path);
    }
    if (variable && !isSet) this.#variables.delete(variable);
    return hasAnchor ? found : this.#barePaths(line);
  }

  /** The paths that start at the script's own location or at a variable. Lazy, since a line may use what it has just set. */
  *#anchoredPaths(line: string, from: number): Generator<AnchoredPath> {
    let done = from;
    for (const { 0: word, index, groups = {} } of line.matchAll(START)) {
      const start = groups.file || groups.folder ? this.#ownRoute : this.#variables.get(word);
      if (start === undefined || index < done) continue;
      const dirnames = line.slice(done, index).split('dirname').length - 1;
      const route = posix.join(start, '../'.repeat(groups.folder ? dirnames + 1 : dirnames), '.');
      const path = this.#followSteps(line, { route, end: index + word.length });
      done = path.end;
      yield path;
    }
  }

  #followSteps(line: string, { route, end }: AnchoredPath): AnchoredPath {
    let descent: PathInLine['descent'];
    STEP.lastIndex = end;
    for (let step = STEP.exec(line); step; step = STEP.exec(line)) {
      const { name, up, index } = step.groups ?? {};
      const ups = index ? Number(index) + 1 : Number(up !== undefined);
      const next = posix.join(route, name ?? '../'.repeat(ups), '.');
      end = STEP.lastIndex;
      if (name && name !== '..' && this.#isAboveSkill(route) && !this.#isAboveSkill(next))
        descent ??= { name, route, start: end - name.length, end };
      route = next;
    }
    return { route, descent, end };
  }

  #leavesSkill({ route, descent, end }: AnchoredPath, line: string): boolean {
    if (descent) return true;
    // The folder above a project's skills is still a folder of that project, and no skill has a hidden name.
    return this.#isAboveSkill(route) && !this.#plugin.isProject && !PRINTS.test(line) && !line.startsWith('/.', end);
  }

  #isAboveSkill(route: string): boolean {
    return route.startsWith('..') && (this.#skill === '' || isWithin(this.#skill, joinPath(this.#skill, route)));
  }

  /** One that follows the script's own name is a sample argument in its help. */
  #barePaths(line: string): PathInLine[] {
    return [...line.matchAll(BARE_PATH)]
      .filter(({ index }) => !line.endsWith(`${posix.basename(this.#ownRoute)} `, index))
      .map(([written]) => ({ route: posix.join(this.#ownRoute, '..', written) }))
      .filter(({ route }) => route.startsWith('../'));
  }
}
