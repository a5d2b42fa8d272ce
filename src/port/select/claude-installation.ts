// Prompts, hooks and scripts that read or change Claude Code itself, which is not the runtime that a port runs in.

import { asBuffer, toText } from '../../core/bytes.js';
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { lineEnd, lineStart, locator } from '../../core/position.js';
import { avoidsRanges } from '../../core/search.js';
import type { TreeFile } from '../../source/tree.js';
import type { FileReferences } from '../analyse/scan.js';
import { isInSample, isInShell } from '../paths/usage.js';

/** A slash, or what stands between two names that a script joins: `'.claude', 'plugins'`. */
const SEPARATOR = String.raw`(?:[/\\]{1,2}|["'] ?[,/] ?["'])`;
const SUBCOMMAND = '(?:-p|--(?:print|continue|resume|agent)|mcp|plugins?|config)';
/** By the name of its group. */
const PARTS = {
  settings: 'settings',
  plugins: 'plugins folder',
  sessions: 'session files',
  program: 'command line',
  channels: 'channels',
  scheduler: 'scheduler',
  browser: 'browser extension',
};
const SIGNS = [
  String.raw`(?<settings>\.claude${SEPARATOR}settings(?:\.local)?\.json|\.claude\.json\b|\bstatusLine\b)`,
  String.raw`(?<plugins>\.claude${SEPARATOR}plugins\b)`,
  String.raw`(?<sessions>\.claude${SEPARATOR}(?:projects\b|history\.jsonl)|(?:~|HOME\}?)/\.claude/(?:plans|tasks|teams|todos)\b)`,
  String.raw`(?<program>(?<![\w./-])claude(?: |["'], ?\[?["'])${SUBCOMMAND}(?![\w-]))`,
  String.raw`(?<channels>\bclaude/channel\b)`,
  String.raw`(?<scheduler>\x60/(?:loop|schedule) )`,
  '(?<browser>mcp__claude-in-chrome__)',
];
const SIGN = new RegExp(SIGNS.join('|'), 'g');

const WARNS_OFF = /\b(?:not|never|don't|unlike|instead of)\b[^.]*$/i;
/** No plugin knows its user's name, so this is an example. */
const SAMPLE_HOME = /\/(?:home|Users)\/[\w.-]+\/$/;
/** A text that says what to do in other runtimes too. */
const OTHER_RUNTIME = /\b(?:codex|copilot|opencode|cursor|gemini)\b/i;
const COMMENT = /^\s*(?:#|\/\/|\/?\*)/;
/** Its commands tell a person how to install the plugin. */
const README = /(?:^|\/)README\.md$/i;
const REACH = 200;

interface InstallationUse {
  start: number;
  end: number;
  part: string;
}

/** In a supporting file, which is often a guide, only a command counts. */
export function checkInstallationInPrompt({ doc, paths, references }: FileReferences): Diagnostic[] {
  if (!doc.component && README.test(doc.file.path)) return [];
  const isFree = avoidsRanges([...paths.found, ...references]);
  const use = findUses(doc.body).find((each) => {
    const [before, after] = lineAround(doc.body, each);
    const isFollowed = doc.component ? !isInSample(doc, each.start) : isInShell(doc, each.start);
    const isRemark =
      WARNS_OFF.test(before) || SAMPLE_HOME.test(before) || (isInShell(doc, each.start) && COMMENT.test(before));
    return isFree(each) && isFollowed && !isRemark && !OTHER_RUNTIME.test(before + after);
  });
  return use ? [diagnose('claude-installation', doc.placeAt(use.start), use)] : [];
}

export function checkInstallationInScript({ bytes, shownAs }: TreeFile): Diagnostic[] {
  if (!asBuffer(bytes).includes('claude')) return [];
  const text = toText(bytes);
  const use = findUses(text).find((each) => !COMMENT.test(lineAround(text, each)[0]));
  return use ? [diagnose('claude-installation', { path: shownAs, ...locator(text)(use.start) }, use)] : [];
}

function findUses(text: string): InstallationUse[] {
  return [...text.matchAll(SIGN)].map(({ 0: written, index: start, groups = {} }) => {
    const [, part = ''] = Object.entries(PARTS).find(([group]) => groups[group]) ?? [];
    return { start, end: start + written.length, part };
  });
}

/** The text before and after a use, on its line. */
function lineAround(text: string, { start, end }: InstallationUse): [string, string] {
  const before = text.slice(Math.max(0, start - REACH), start);
  const after = text.slice(end, end + REACH);
  return [before.slice(lineStart(before, before.length)), after.slice(0, lineEnd(after, 0))];
}
