// A handler's `if`: one of Claude Code's permission rules, such as `Bash(git push *)` or `Edit(docs/**)`.
import { homedir } from 'node:os';
import { basename, resolve } from 'node:path';
import { matches } from '../../core/hooks/matcher.js';
import type { ClaudeCall } from './calls.js';
import { asText } from './json.js';

const RULE = /^(?<tool>[^(]+)(?:\((?<pattern>.*)\))?$/s;
/** A word with its quotes, or one character that ends a command. */
const TOKEN = /(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\;&|()<>])+|\S|\n/gs;
const QUOTING = /'([^']*)'|"((?:\\.|[^"\\])*)"|\\\n|\\(.)/gs;
const ENDS_COMMAND = /^[;&|()<>\n]$/;
/** An expansion, a here-document or a quote that is not closed. */
const UNREADABLE = /[$`]|^['"]$/;
/** What can stand before the name of a command. */
const PRELUDE = /^(?:\w+=.*|[!{]|if|then|elif|else|while|until|do|time|timeout|nice|nohup|stdbuf|env|command|xargs)$/s;
const GLOB_PART = /\*\*\/|\*\*|[*?]|\[[^\]]+\]|[.+^${}()|[\\]/g;
const GLOBS: Record<string, string> = { '**/': '(?:.*/)?', '**': '.*', '*': '[^/]*', '?': '[^/]' };

/** Where it cannot tell, the handler runs, as it does in Claude Code. */
export function matchesCondition(rule: string, { name, input }: ClaudeCall, project: string): boolean {
  const { tool = '', pattern } = RULE.exec(rule.trim())?.groups ?? {};
  const isServers = tool.startsWith('mcp__') && (name.startsWith(`${tool}__`) || wildcard(tool).test(name));
  if (!isServers && tool !== name && !(/^\w+$/.test(tool) && matches(tool, name))) return false;
  if (!pattern) return true;
  if (name === 'Bash') return commandsIn(String(input.command))?.some((each) => wildcard(pattern).test(each)) ?? true;
  if (typeof input.file_path === 'string') return matchesPath(pattern, input.file_path, project);
  const subject = asText(input.skill) ?? asText(input.subagent_type);
  return !subject || wildcard(pattern).test(subject);
}

/** A last ` *` or `:*` also stands for nothing. */
function wildcard(pattern: string): RegExp {
  const stem = pattern.replace(/[ :]\*$/, '');
  return new RegExp(`^${stem.split('*').map(literal).join('.*')}${stem === pattern ? '' : '(?:[ :].*)?'}$`, 's');
}

function literal(text: string): string {
  return text.replace(/[^\w\s]/g, '\\$&');
}

/** Each simple command, without quotes. Undefined where only the shell could tell. */
function commandsIn(line: string): string[] | undefined {
  const tokens = line.match(TOKEN) ?? [];
  if (line.includes('<<') || tokens.some((token) => UNREADABLE.test(token.replace(/^'[^']*'$/, '')))) return undefined;
  const commands: string[][] = [[]];
  for (const token of tokens) {
    if (ENDS_COMMAND.test(token)) commands.push([]);
    else if (token !== '\\\n') commands.at(-1)?.push(token.replace(QUOTING, '$1$2$3'));
  }
  const spellings = commands.flatMap((words) => (PRELUDE.test(words[0] ?? '') ? suffixes(words) : [words]));
  return [line.trim(), ...spellings.map((words) => words.join(' '))];
}

function suffixes(words: readonly string[]): string[][] {
  return words.map((_, start) => words.slice(start));
}

/** As in .gitignore, but `//` starts at the disk's root and `~/` at the home folder. */
function matchesPath(pattern: string, path: string, project: string): boolean {
  const glob = (text: string): string =>
    text.replace(GLOB_PART, (part) => GLOBS[part] ?? (part.length > 1 ? part.replace('[!', '[^') : literal(part)));
  const [start = ''] = /^(?:\/\/|~\/|\.?\/)/.exec(pattern) ?? [];
  const rest = pattern.slice(start.length).replace(/\/$/, '');
  const folder = { '//': '', '~/': homedir() }[start] ?? resolve(project);
  if (!start && !rest.includes('/') && new RegExp(`^${glob(rest)}$`, 's').test(basename(path))) return true;
  return new RegExp(`^${literal(folder)}/${glob(rest)}(?:/|$)`, 's').test(path);
}
