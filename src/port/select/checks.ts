// What a plugin's files rely on that a port cannot give them, whatever its layout.

import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { HOOKS_FILE } from '../../source/code.js';
import { isMarkdown } from '../../source/model.js';
import type { PluginAnalysis } from '../analyse/index.js';
import type { FileReferences } from '../analyse/scan.js';
import { checkFeatureTools } from '../body/glossary.js';
import { checkOptions } from '../body/options.js';
import { findSessionVariables } from '../body/variables.js';
import { checkForClaude } from '../claude/index.js';
import { checkHeldBackPaths } from '../files/held-back.js';
import { checkScriptVariables, isScript } from '../files/scripts.js';
import type { RequiredFile } from '../files/shipping.js';
import { checkAbsentPlugins } from '../names/absent-plugins.js';
import { checkCommands } from '../paths/checks.js';
import { checkProgramsInScript } from '../paths/programs.js';
import type { Choice } from './choice.js';
import { checkInstallationInPrompt, checkInstallationInScript, checkSearchForPlugins } from './claude-installation.js';
import { allScans, type PluginFiles } from './files.js';
import { checkHookScripts, checkOtherParts, checkServersInFrontmatter, checkServersInSettings } from './unported.js';

export function* checkPlugin(
  files: PluginFiles,
  analysis: PluginAnalysis,
  choice: Choice,
  required: readonly RequiredFile[],
): Generator<Diagnostic> {
  const { plugin, supporting } = files;
  const scans = allScans([files]);
  // A scan's text has the defaults in it already.
  const asWritten = analysis.components.filter((doc) => doc.plugin === plugin && choice.components.has(doc.component));
  yield* asWritten.flatMap(checkOptions);
  yield* plugin.diagnostics ?? [];
  for (const { file, scan } of supporting) {
    if (scan) yield* scan.doc.diagnostics;
    else if (isMarkdown(file.path)) yield diagnose('not-text', { path: file.shownAs }, { fate: 'copied as it is' });
    else if (isScript(file)) yield* checkProgramsInScript(plugin, file);
  }
  for (const scan of scans) yield* checkHeldBackPaths(scan);
  for (const scan of scans) yield* checkAbsentPlugins(scan, analysis.plugins);
  yield* files.diagnostics;
  yield* checkServersInSettings(plugin);
  yield* checkHookScripts(plugin);
  yield* checkOtherParts(plugin, analysis.plugins);
  if (analysis.isForClaude) for (const scan of scans) yield* checkForClaude(scan);
  else yield* checkForOtherRuntimes(files, required);
}

function* checkForOtherRuntimes(files: PluginFiles, required: readonly RequiredFile[]): Generator<Diagnostic> {
  const { plugin, components, supporting } = files;
  const scans = allScans([files]);
  for (const scan of scans) yield* checkPrompt(scan);
  for (const { doc } of components) yield* checkServersInFrontmatter(doc);
  yield* checkFeatureTools(scans);
  for (const { file } of supporting.filter(({ file }) => isScript(file))) {
    yield* checkInstallationInScript(file);
    yield* checkSearchForPlugins(plugin, file);
    // A hook or a server is started with Claude Code's variables.
    const hasVariables = required.some((each) => each.plugin === plugin && each.path === file.path);
    if (!hasVariables) yield* checkScriptVariables(file);
  }
  const hooks = plugin.files.get(HOOKS_FILE);
  if (hooks) yield* checkInstallationInScript(hooks);
}

function* checkPrompt(scan: FileReferences): Generator<Diagnostic> {
  const { doc, placeholders, paths } = scan;
  const { body, component, rewrite } = doc;
  const second = placeholders.find(({ start, end }) => body.slice(start, end) === '$1');
  if (second && !placeholders.some(({ index }) => index === 0)) {
    yield diagnose('second-argument', doc.placeAt(second.start), undefined);
  }
  for (const [name, offset] of findSessionVariables(doc))
    yield diagnose('claude-variable', doc.placeAt(offset), { name });
  yield* checkCommands(doc, paths);
  yield* checkInstallationInPrompt(scan);
  if (component?.kind === 'agent' && rewrite.asks && !rewrite.forbidsAsking) {
    const { line, column } = rewrite.mentions.at(-1) ?? {};
    yield diagnose('agent-asks', { path: doc.file.shownAs, line, column }, undefined);
  }
}
