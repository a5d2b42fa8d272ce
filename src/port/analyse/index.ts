import { toText } from '../../core/bytes.js';
import { diagnose } from '../../core/diagnostics/index.js';
import { declaredCode } from '../../source/code.js';
import { isMarkdown } from '../../source/model.js';
import { enclosingSkill, isChosen, isInRun, type PluginFile, type SourcePlugin } from '../../source/plugins.js';
import type { TreeFile } from '../../source/tree.js';
import { reportFeatureTools } from '../body/glossary.js';
import { withDefaults } from '../body/options.js';
import { findHookPaths } from '../claude/field-paths.js';
import type { NativeFeatures } from '../claude/native.js';
import { findScriptPaths, type ScriptPath } from '../files/script-paths.js';
import { reportScript } from '../files/scripts.js';
import { isScript, type RequiredFile, startShipping } from '../files/shipping.js';
import { referenceFinder } from '../names/references.js';
import { reportProgramsInScript } from '../paths/programs.js';
import { reportMissingPaths } from '../paths/warnings.js';
import { spreadNotes } from '../select/required-notes.js';
import { reportFeatures, reportHookScripts, reportOtherParts } from '../select/unported.js';
import {
  type ComponentFile,
  type ConvertedText,
  parseMarkdownFile,
  type Report,
  withOverrides,
} from './markdown-file.js';
import { type FileReferences, reportScan, scanFile } from './scan.js';

/** All that is ported, and all that was found in it. It serves all targets that keep the same things. */
export interface PluginAnalysis {
  /** Chosen or not. */
  components: ComponentFile[];
  /** Of the chosen components, then of the supporting markdown. */
  scans: FileReferences[];
  /** The supporting files that are copied byte for byte. */
  copies: PluginFile[];
  scriptPaths: ScriptPath[];
  /** The plugins that have hooks or servers, and no component. */
  codeOnly: SourcePlugin[];
}

/** `read` gives undefined for a file that is not text. Every component is text. */
export function survey(
  plugins: readonly SourcePlugin[],
  read: (file: TreeFile) => ConvertedText | undefined,
  kept: NativeFeatures,
  report: Report,
  needed: readonly RequiredFile[] = [],
): PluginAnalysis {
  const docsOf = (plugin: SourcePlugin): ComponentFile[] =>
    plugin.components.map((component) => {
      const file = plugin.files.get(component.path) as TreeFile;
      return withOverrides({ ...parseMarkdownFile(plugin, file, read(file) as ConvertedText, kept), component });
    });
  const componentsByPlugin = new Map(plugins.map((plugin) => [plugin, docsOf(plugin)]));
  const components = [...componentsByPlugin.values()].flat();
  const findReferences = referenceFinder(components);
  const scans: FileReferences[] = [];
  const copies: PluginAnalysis['copies'] = [];
  const scriptPaths: ScriptPath[] = [];

  for (const [plugin, all] of componentsByPlugin) {
    if (!isInRun(plugin)) continue;
    const docs = all.filter(({ component }) => isChosen(plugin, component)).map((doc) => withDefaults(doc, report));
    plugin.diagnostics?.forEach(report);
    const scannedBefore = scans.length;
    const shipping = startShipping(plugin);
    const siblings = plugins.filter((other) => other !== plugin);
    const add = (scan: FileReferences): void => {
      scans.push(scan);
      for (const reference of scan.paths.found) shipping.follow(reference, scan.doc);
      for (const { reference, doc } of findHookPaths(scan.doc, report)) shipping.follow(reference, doc);
      for (const reference of scan.paths.unsure) shipping.offer(reference, scan.doc);
      reportScan(scan, report);
    };
    const withFiles = new Set(shipping.skillFiles.map((file) => enclosingSkill(plugin, file.path)));
    for (const doc of docs)
      add({ ...scanFile(doc, findReferences, siblings), hasOwnFiles: withFiles.has(doc.component) });
    const run = needed.filter((each) => each.plugin === plugin);
    run.forEach(shipping.need);
    for (const file of shipping.files()) {
      const markdown = isMarkdown(file.path) ? read(file) : undefined;
      if (markdown) add(scanFile(parseMarkdownFile(plugin, file, markdown, kept), findReferences, siblings));
      else copies.push({ plugin, file });
      if (!markdown && isMarkdown(file.path))
        report(diagnose('not-text', { path: file.shownAs }, { fate: 'copied as it is' }));
      reportProgramsInScript(plugin, file, report);
      if (!isScript(file)) continue;
      const script = toText(file.bytes);
      scriptPaths.push(...findScriptPaths({ plugin, file }, script));
      // A hook or a server is started with Claude Code's variables.
      const isRun = run.some(({ path }) => path === file.path);
      reportScript(file, script, isRun ? new Set([...kept, 'variables']) : kept, report);
    }
    const missing = scans.slice(scannedBefore).flatMap(({ paths }) => paths.missing);
    shipping.diagnostics(missing.map(({ text }) => text)).forEach(report);
    reportFeatures(plugin, kept.has('frontmatter-features') ? [] : docs, report);
    if (!kept.has('tools')) reportFeatureTools(scans.slice(scannedBefore), report);
    reportHookScripts(plugin, report);
    reportOtherParts(plugin, plugins, report);
  }
  spreadNotes(scans);
  reportMissingPaths(scans, report);
  const codeOnly = plugins.filter(
    (each) => each.components.length === 0 && !each.chosen && declaredCode(each).length > 0,
  );
  return { components, scans, copies, scriptPaths, codeOnly };
}
