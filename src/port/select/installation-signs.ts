// Where a text names a part of Claude Code's own installation.

import type { Range } from '../../core/edits.js';
import { lineEnd, lineStart } from '../../core/position.js';

export interface InstallationSign extends Range {
  /** As the diagnostic names it. */
  part: string;
}

/** A slash, or what stands between two names that a script joins: `'.claude', 'plugins'`. */
const SEPARATOR = String.raw`(?:[/\\]{1,2}|["'] ?[,/] ?["'])`;
const SUBCOMMAND = '(?:-p|--(?:print|continue|resume|agent)|mcp|plugins?|config)';
/** By the name of its group. */
const PARTS = {
  settings: 'settings',
  plugins: 'plugins folder',
  sessions: 'session files',
  components: 'user folder',
  tasks: 'task output',
  program: 'command line',
  channels: 'channels',
  scheduler: 'scheduler',
  browser: 'browser extension',
};
/** The variable that moves the user's `.claude`, alone or with a default. */
const CONFIG_VARIABLE = String.raw`\$(?:[Ee]nv:)?CLAUDE_CONFIG_DIR\b|\$\{CLAUDE_CONFIG_DIR(?::?-(?:[^{}\n]|\{\w+\}){0,100})?\}`;
/** A variable that a script or a prompt sets to a `.claude` folder itself. */
const ALIAS = new RegExp(
  String.raw`\b(?<name>\w{1,60})\x60? ?= ?(?:"?(?:${CONFIG_VARIABLE})"?|[^\n=]{0,80}[/"']\.claude/?["'\x60)]{0,3})(?=;|\s*$)`,
);
const MOST_ALIASES = 8;
/** Other names that start with `/tmp/claude` are a plugin's own scratch files. */
const TASK_FOLDER = String.raw`/tmp/claude(?:-?\*|-[\d$<{][^/\n]{0,20})?(?![\w.-])`;

/** `aliases` are the variables that stand for a `.claude` folder. */
function signPattern(aliases: readonly string[]): RegExp {
  const alias = aliases.map((name) => String.raw`|\b${name}\}?"?(?:/| ?[,/] ?["'])`).join('');
  const inConfigFolder = `(?:${CONFIG_VARIABLE})"?${SEPARATOR}`;
  const inFolder = String.raw`(?:\.claude${SEPARATOR}|${inConfigFolder}${alias})`;
  const inUserFolder = String.raw`(?:(?:~|HOME\}?)/\.claude/|${inConfigFolder})`;
  const each = [
    String.raw`(?<settings>${inFolder}settings(?![\w/-])|\.claude\.json\b|\bstatusLine\b)`,
    String.raw`(?<plugins>${inFolder}plugins\b)`,
    String.raw`(?<sessions>${inFolder}(?:projects\b|history\.jsonl)|${inUserFolder}(?:plans|tasks|teams|todos)\b)`,
    // A port rewrites a path to these that starts from `~/.claude`, and none that starts from a variable.
    String.raw`(?<components>(?:${inConfigFolder}${alias})(?:commands|agents|skills|hooks)(?![\w.-]))`,
    String.raw`(?<tasks>${TASK_FOLDER}[^\n]{0,120}?(?:[/"']tasks\b|\.output\b))`,
    String.raw`(?<program>(?<![\w./-])claude(?: |["'],\s*\[?["'])${SUBCOMMAND}(?![\w-]))`,
    String.raw`(?<channels>\bclaude/channel\b)`,
    String.raw`(?<scheduler>\x60/(?:loop|schedule) )`,
    '(?<browser>mcp__claude-in-chrome__|Claude in Chrome)',
  ];
  return new RegExp(each.join('|'), 'g');
}
const SIGN = signPattern([]);
/** Every sign and alias has one of these, and they are found several times sooner. */
const CUE = /claude|CLAUDE_CONFIG_DIR|Claude in Chrome|statusLine|`\/(?:loop|schedule) /g;
/** A formatter puts each argument of a long command on its own line. */
const LIST_GOES_ON = /claude["'],\r?$/;

const COMPONENT_FOLDER = new RegExp(String.raw`\.claude${SEPARATOR}(?<folder>agents|commands)(?![\w-])`, 'g');
/** `~/`, `$HOME/` or `homedir(), '`, at the end of a text. */
const HOME = /(?:~|HOME\}?"?|home(?:dir)?\(\) ?[,/] ?["'])\/?$/;
const LONGEST_HOME = 16;
const INSTRUCTION_FILE = /["'/]CLAUDE\.md["']/g;

export function findSigns(text: string): InstallationSign[] {
  const lines = linesWithCue(text);
  const aliases = new Set(lines.flatMap(({ line }) => ALIAS.exec(line)?.groups?.name ?? []));
  if (aliases.size > 0) return signsIn(text, 0, signPattern([...aliases].slice(0, MOST_ALIASES)));
  // `matchAll` copies its pattern, which costs more than a search of one line.
  return lines.flatMap(({ line, start }) => (line.search(SIGN) < 0 ? [] : signsIn(line, start, SIGN)));
}

function linesWithCue(text: string): { line: string; start: number }[] {
  const lines = [];
  let end = -1;
  for (const { index } of text.matchAll(CUE)) {
    if (index < end) continue;
    const start = lineStart(text, index);
    end = lineEnd(text, index);
    if (LIST_GOES_ON.test(text.slice(index, end))) end = lineEnd(text, end + 1);
    lines.push({ line: text.slice(start, end), start });
  }
  return lines;
}

function signsIn(text: string, offset: number, sign: RegExp): InstallationSign[] {
  return [...text.matchAll(sign)].map(({ 0: written, index, groups = {} }) => {
    const [, part = ''] = Object.entries(PARTS).find(([group]) => groups[group]) ?? [];
    return { start: offset + index, end: offset + index + written.length, part };
  });
}

/** The `agents` and `commands` of a `.claude` folder. */
export function findComponentFolders(text: string): (InstallationSign & { isUsers: boolean })[] {
  return [...text.matchAll(COMPONENT_FOLDER)].map(({ 0: written, index, groups }) => {
    const home = HOME.exec(text.slice(Math.max(0, index - LONGEST_HOME), index))?.[0] ?? '';
    const part = `${groups?.folder} folder`;
    return { start: index - home.length, end: index + written.length, part, isUsers: home !== '' };
  });
}

/** Where a script has `CLAUDE.md` as a file's whole name, as it does to open it. */
export function findInstructionFile(text: string): InstallationSign[] {
  return [...text.matchAll(INSTRUCTION_FILE)].map(({ 0: written, index: start }) => ({
    start,
    end: start + written.length,
    part: 'instruction file',
  }));
}
