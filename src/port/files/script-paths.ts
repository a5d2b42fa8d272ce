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
  /** The first name in it that is not above the skill, and the route up to that. Without one, it cannot be repointed. */
  turn?: Range & { name: string; route: string };
}

/** How far a path has been read. */
type Position = Pick<ScriptPath, 'route' | 'turn'>;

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
  const ownRoute = file.path.slice(skill.length + 1);
  const variables = new Map<string, string>();
  const paths: ScriptPath[] = [];
  const isAbove = (route: string): boolean => route.startsWith('..') && isWithin(skill, joinPath(skill, route));

  /** Takes the steps that follow a path's start. */
  function walk(line: string, offset: number, start: number, from: string): Position & { end: number } {
    const at: Position & { end: number } = { route: from, end: start };
    STEP.lastIndex = start;
    for (let step = STEP.exec(line); step; step = STEP.exec(line)) {
      const { name, up, index } = step.groups ?? {};
      const route = posix.join(at.route, name ?? '../'.repeat(index ? Number(index) + 1 : Number(Boolean(up))), '.');
      at.end = STEP.lastIndex;
      if (name && name !== '..' && isAbove(at.route) && !isAbove(route))
        at.turn ??= { name, route: at.route, start: offset + at.end - name.length, end: offset + at.end };
      at.route = route;
    }
    return at;
  }

  function readLine(line: string, offset: number): Position[] {
    const found: Position[] = [];
    const [head = '', name] = ASSIGNMENT.exec(line) ?? [];
    let isSet = false;
    let done = 0;
    for (const { 0: word, index, groups = {} } of name && FINDS_PROJECT.test(line) ? [] : line.matchAll(START)) {
      const start = groups.file ? ownRoute : groups.folder ? `${ownRoute}/..` : variables.get(word);
      if (start === undefined || index < Math.max(done, head.length)) continue;
      const dirnames = line.slice(Math.max(done, head.length), index).split('dirname').length - 1;
      const { end, ...at } = walk(line, offset, index + word.length, posix.join(start, '../'.repeat(dirnames), '.'));
      isSet = name !== undefined && !at.turn && ENDS_VALUE.test(line.slice(end));
      if (name && isSet) variables.set(name, at.route);
      else if (at.turn) found.push(at);
      // The folder above a project's skills is still a folder of that project, and no skill has a hidden name.
      else if (isAbove(at.route) && !plugin.isProject && !PRINTS.test(line) && !line.startsWith('/.', end))
        found.push(at);
      done = end;
    }
    if (name && !isSet) variables.delete(name);
    if (done > 0) return found;
    // After the script's own name, it is a sample argument in the script's help.
    return [...line.matchAll(BARE_PATH)]
      .filter(({ index }) => !line.endsWith(`${posix.basename(file.path)} `, index))
      .map(([written]) => ({ route: posix.join(ownRoute, '..', written) }))
      .filter(({ route }) => route.startsWith('../') && hasPath(plugin, joinPath(skill, route)));
  }

  let offset = 0;
  for (const [index, line] of text.split('\n').entries()) {
    for (const { route, turn } of line.length > LONGEST_LINE || COMMENT.test(line) ? [] : readLine(line, offset)) {
      // The end may be a file that the script makes, or a module without its extension.
      let there = route;
      while (turn && !hasPath(plugin, joinPath(skill, there)) && isWithin(there, turn.route))
        there = posix.dirname(there);
      const path = joinPath(skill, there);
      if (hasPath(plugin, path) && there !== turn?.route) paths.push({ line: index + 1, path, route: there, turn });
    }
    offset += line.length + 1;
  }
  return paths;
}
