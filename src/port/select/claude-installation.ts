// Prompts, hooks and scripts that read or change Claude Code itself, which is not the runtime that a port runs in.

import { asBuffer, toText } from '../../core/bytes.js';
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { locator } from '../../core/position.js';
import { avoidsRanges } from '../../core/search.js';
import type { SourcePlugin } from '../../source/plugins.js';
import type { TreeFile } from '../../source/tree.js';
import type { Target } from '../../targets/model.js';
import type { FileReferences } from '../analyse/scan.js';
import { lineLeavingPlugin } from '../files/script-paths.js';
import { isSample, isScript } from '../files/scripts.js';
import type { RequiredFile } from '../files/shipping.js';
import { isInSample, isInShell } from '../paths/usage.js';
import { commandWrites, ordersWriting } from '../paths/writing.js';
import { allCopies, allScans, type PluginFiles, reachedPart } from './files.js';
import { findComponentFolders, findInstructionFile, findSigns, type InstallationSign } from './installation-signs.js';
import { findDocstrings, isComment, isRemark, lineBefore } from './remarks.js';

/** Its commands tell a person how to install the plugin. */
const README = /(?:^|\/)README\.md$/i;
const MANIFEST_FOLDER = '.claude-plugin';

export function checkInstallationInPrompt(scan: FileReferences): Diagnostic[] {
  return firstInPrompt(scan, findSigns(scan.doc.body));
}

export function checkInstallationInScript(file: TreeFile): Diagnostic[] {
  const bytes = asBuffer(file.bytes);
  if (!bytes.includes('claude') && !bytes.includes('CLAUDE_CONFIG_DIR')) return [];
  const text = toText(bytes);
  return firstInScript(file, text, findSigns(text));
}

/** A script that climbs out of its plugin for the manifests of others, which lie there only in Claude Code. */
export function checkSearchForPlugins(plugin: SourcePlugin, file: TreeFile): Diagnostic[] {
  if (!plugin.pluginName || !asBuffer(file.bytes).includes(MANIFEST_FOLDER) || isSample(file.path)) return [];
  const text = toText(file.bytes);
  const readsManifest = text.split('\n').some((line) => line.includes(MANIFEST_FOLDER) && !isComment(line));
  const line = readsManifest && lineLeavingPlugin(plugin, file, text);
  return line ? [diagnose('claude-installation', { path: file.shownAs, line }, { part: 'plugins folder' })] : [];
}

/** Prompts and scripts that make an agent or a command in a folder of Claude Code's which the target does not load. */
export function checkMadeComponents(collected: readonly PluginFiles[], target: Target): Diagnostic[] {
  if (target.isClaudeCode) return [];
  const findMade = (text: string, writes: (before: string) => boolean): InstallationSign[] =>
    findComponentFolders(text).filter(
      ({ start, isUsers }) => (isUsers || !target.loadsClaudeComponents) && writes(lineBefore(text, start)),
    );
  const promptWrites = (before: string): boolean => ordersWriting(before) || commandWrites(before);
  const reached = collected.map(reachedPart);
  const inPrompts = allScans(reached).flatMap((scan) => firstInPrompt(scan, findMade(scan.doc.body, promptWrites)));
  const inScripts = allCopies(reached).flatMap(({ file }) => {
    if (!isScript(file) || !asBuffer(file.bytes).includes('.claude')) return [];
    const text = toText(file.bytes);
    return firstInScript(file, text, findMade(text, commandWrites));
  });
  return [...inPrompts, ...inScripts];
}

/** Hooks and servers that open `CLAUDE.md` as the session's instructions, where the target loads another file. */
export function checkInstructionsInCode(required: readonly RequiredFile[], { instructions }: Target): Diagnostic[] {
  if (instructions?.loadsClaudeFile !== 'never') return [];
  return required.flatMap(({ plugin, path }) => {
    const file = plugin.files.get(path);
    if (!file || !isScript(file)) return [];
    const text = toText(file.bytes);
    return text.includes(instructions.file) ? [] : firstInScript(file, text, findInstructionFile(text));
  });
}

/** In a supporting file, which is often a guide, only a command counts. */
function firstInPrompt({ doc, paths, references }: FileReferences, signs: readonly InstallationSign[]): Diagnostic[] {
  if (signs.length === 0 || (!doc.component && README.test(doc.file.path))) return [];
  const isNotRewritten = avoidsRanges([...paths.found, ...references]);
  const use = signs.find((sign) => {
    const isFollowed = doc.component ? !isInSample(doc, sign.start) : isInShell(doc, sign.start);
    return isFollowed && isNotRewritten(sign) && !isRemark(doc, sign);
  });
  return use ? [diagnose('claude-installation', doc.placeAt(use.start), use)] : [];
}

function firstInScript({ shownAs }: TreeFile, text: string, signs: readonly InstallationSign[]): Diagnostic[] {
  if (signs.length === 0) return [];
  const isNotDocstring = avoidsRanges(findDocstrings(text));
  const use = signs.find((sign) => isNotDocstring(sign) && !isComment(lineBefore(text, sign.start)));
  return use ? [diagnose('claude-installation', { path: shownAs, ...locator(text)(use.start) }, use)] : [];
}
