// Prompts, hooks and scripts that read or change Claude Code itself, which is not the runtime that a port runs in.

import { asBuffer, toText } from '../../core/bytes.js';
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { lineEnd, lineStart, locator } from '../../core/position.js';
import { avoidsRanges } from '../../core/search.js';
import type { TreeFile } from '../../source/tree.js';
import type { Target } from '../../targets/model.js';
import type { FileReferences } from '../analyse/scan.js';
import { isScript } from '../files/scripts.js';
import { isInSample, isInShell } from '../paths/usage.js';
import { commandWrites, ordersWriting } from '../paths/writing.js';
import { allCopies, allScans, type PluginFiles, reachedPart } from './files.js';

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
/** A shell variable that is set to it. */
const ALIAS = new RegExp(String.raw`\b(\w{1,60})="?(?:${CONFIG_VARIABLE})"?(?![^\s;])`, 'g');
/** Other names that start with `/tmp/claude` are a plugin's own scratch files. */
const TASK_FOLDER = String.raw`/tmp/claude(?:-?\*|-[\d$<{][^/\n]{0,20})?(?![\w.-])`;

/** `aliases` are the text's own variables for the user's `.claude`. */
function signs(aliases: readonly string[]): RegExp {
  const variable = `(?:${[CONFIG_VARIABLE, ...aliases.map((name) => String.raw`\$\{?${name}\b\}?`)].join('|')})"?`;
  const inFolder = String.raw`(?:\.claude|${variable})${SEPARATOR}`;
  const inUserFolder = String.raw`(?:(?:~|HOME\}?)/\.claude|${variable})/`;
  const each = [
    String.raw`(?<settings>${inFolder}settings(?:\.local)?\.json|\.claude\.json\b|\bstatusLine\b)`,
    String.raw`(?<plugins>${inFolder}plugins\b)`,
    String.raw`(?<sessions>${inFolder}(?:projects\b|history\.jsonl)|${inUserFolder}(?:plans|tasks|teams|todos)\b)`,
    // A port rewrites a path to these that starts from `~/.claude`, and none that starts from a variable.
    String.raw`(?<components>${variable}${SEPARATOR}(?:commands|agents|skills)(?![\w.-]))`,
    String.raw`(?<tasks>${TASK_FOLDER}[^\n]{0,120}?(?:[/"']tasks\b|\.output\b))`,
    String.raw`(?<program>(?<![\w./-])claude(?: |["'], ?\[?["'])${SUBCOMMAND}(?![\w-]))`,
    String.raw`(?<channels>\bclaude/channel\b)`,
    String.raw`(?<scheduler>\x60/(?:loop|schedule) )`,
    '(?<browser>mcp__claude-in-chrome__)',
  ];
  return new RegExp(each.join('|'), 'g');
}
const SIGN = signs([]);

const COMPONENT_FOLDER = new RegExp(
  String.raw`(?<home>(?:~|HOME\}?"?|home(?:dir)?\(\) ?[,/] ?["'])/?)?\.claude${SEPARATOR}(?<folder>agents|commands)(?![\w-])`,
  'g',
);

const WARNS_OFF = /\b(?:not|never|don't|unlike|instead of)\b[^.]*$/i;
/** No plugin knows its user's name, so this is an example. */
const SAMPLE_HOME = /\/(?:home|Users)\/[\w.-]+\/$/;
/** A text that says what to do in other runtimes too. */
const OTHER_RUNTIME = /\b(?:codex|copilot|opencode|cursor|gemini)\b/i;
const COMMENT = /^\s*(?:#|\/\/|\/?\*)/;
/** Its commands tell a person how to install the plugin. */
const README = /(?:^|\/)README\.md$/i;
const REACH = 200;
const MOST_ALIASES = 8;

interface InstallationUse {
  start: number;
  end: number;
  part: string;
}

export function checkInstallationInPrompt(scan: FileReferences): Diagnostic[] {
  return firstInPrompt(scan, findUses(scan.doc.body));
}

export function checkInstallationInScript(file: TreeFile): Diagnostic[] {
  const bytes = asBuffer(file.bytes);
  if (!bytes.includes('claude') && !bytes.includes('CLAUDE_CONFIG_DIR')) return [];
  const text = toText(bytes);
  return firstInScript(file, text, findUses(text));
}

/** Prompts and scripts that make an agent or a command in a folder of Claude Code's which the target does not load. */
export function checkMadeComponents(collected: readonly PluginFiles[], target: Target): Diagnostic[] {
  if (target.isClaudeCode) return [];
  const reached = collected.map(reachedPart);
  const inPrompts = allScans(reached).flatMap((scan) =>
    firstInPrompt(scan, findMade(scan.doc.body, target, ordersWriting, commandWrites)),
  );
  const inScripts = allCopies(reached).flatMap(({ file }) => {
    if (!isScript(file) || !asBuffer(file.bytes).includes('.claude')) return [];
    const text = toText(file.bytes);
    return firstInScript(file, text, findMade(text, target, commandWrites));
  });
  return [...inPrompts, ...inScripts];
}

/** In a supporting file, which is often a guide, only a command counts. */
function firstInPrompt({ doc, paths, references }: FileReferences, uses: readonly InstallationUse[]): Diagnostic[] {
  if (uses.length === 0 || (!doc.component && README.test(doc.file.path))) return [];
  const isFree = avoidsRanges([...paths.found, ...references]);
  const use = uses.find((each) => {
    const [before, after] = lineAround(doc.body, each);
    const isFollowed = doc.component ? !isInSample(doc, each.start) : isInShell(doc, each.start);
    const isRemark =
      WARNS_OFF.test(before) || SAMPLE_HOME.test(before) || (isInShell(doc, each.start) && COMMENT.test(before));
    return isFree(each) && isFollowed && !isRemark && !OTHER_RUNTIME.test(before + after);
  });
  return use ? [diagnose('claude-installation', doc.placeAt(use.start), use)] : [];
}

function firstInScript({ shownAs }: TreeFile, text: string, uses: readonly InstallationUse[]): Diagnostic[] {
  const use = uses.find((each) => !COMMENT.test(lineAround(text, each)[0]));
  return use ? [diagnose('claude-installation', { path: shownAs, ...locator(text)(use.start) }, use)] : [];
}

function findUses(text: string): InstallationUse[] {
  const aliases = text.includes('CLAUDE_CONFIG_DIR') ? [...text.matchAll(ALIAS)].flatMap(([, name]) => name ?? []) : [];
  const sign = aliases.length > 0 ? signs([...new Set(aliases)].slice(0, MOST_ALIASES)) : SIGN;
  return [...text.matchAll(sign)].map(({ 0: written, index: start, groups = {} }) => {
    const [, part = ''] = Object.entries(PARTS).find(([group]) => groups[group]) ?? [];
    return { start, end: start + written.length, part };
  });
}

function findMade(text: string, target: Target, ...signsOfWriting: ((before: string) => boolean)[]): InstallationUse[] {
  if (!text.includes('.claude')) return [];
  return [...text.matchAll(COMPONENT_FOLDER)].flatMap(({ 0: written, index: start, groups: { home, folder } = {} }) => {
    const use = { start, end: start + written.length, part: `${folder} folder` };
    const [before] = lineAround(text, use);
    const isLoaded = target.loadsClaudeComponents && !home;
    return !isLoaded && signsOfWriting.some((writes) => writes(before)) ? use : [];
  });
}

/** The text before and after a use, on its line. */
function lineAround(text: string, { start, end }: InstallationUse): [string, string] {
  const before = text.slice(Math.max(0, start - REACH), start);
  const after = text.slice(end, end + REACH);
  return [before.slice(lineStart(before, before.length)), after.slice(0, lineEnd(after, 0))];
}
