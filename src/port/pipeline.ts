// A port is five stages for each target: analyse, select, layout, emit and verify.
// Each returns a value and its diagnostics.

import type { PlanOptions } from '../core/plan.js';
import { isTextWithout } from '../source/decode.js';
import { isMarkdown, type Source, type SourceFile } from '../source/model.js';
import type { SourcePlugin } from '../source/plugins.js';
import { resolveTargets } from '../targets/index.js';
import type { Target } from '../targets/model.js';
import type { Converter } from './analyse/convert.js';
import { analyse, type PluginAnalysis } from './analyse/index.js';
import { frontmatterCommands } from './claude/consent.js';
import { emit } from './emit/index.js';
import { emitPluginParts } from './emit/plugin-parts.js';
import { findFootprints } from './footprints.js';
import { layOut, type TargetLayout } from './layout/index.js';
import { requirePluginFormat } from './layout/plugin.js';
import { checkBans } from './limits/bans.js';
import { withServers } from './mcp/names.js';
import { memoise } from './memoise.js';
import type { PortOutput } from './output.js';
import type { Choice } from './select/choice.js';
import { checkInstructionsInCode, checkMadeComponents } from './select/claude-installation.js';
import { type PluginCode, requiredFiles } from './select/code.js';
import { sharedByTargets } from './select/files.js';
import { type Selection, select } from './select/index.js';
import { verify } from './verify/index.js';

export interface TargetPort {
  target: Target;
  analysis: PluginAnalysis;
  selection: Selection;
  layout: TargetLayout;
  /** What each stage gave, in order. */
  outputs: PortOutput[];
}

type Analyser = (target: Target) => PluginAnalysis;

/** Targets share an analysis, unless one is Claude Code or an author's mark may give each another text. */
export function createAnalyser(
  sources: readonly Source[],
  plugins: readonly SourcePlugin[],
  convert: Converter,
  { targets }: PlanOptions,
): Analyser {
  const mayHaveMarks = ({ path, bytes }: SourceFile): boolean => isMarkdown(path) && !isTextWithout(bytes, ['askconv']);
  const mayVary = targets.length > 1 && sources.some(({ files }) => files.some(mayHaveMarks));
  return memoise(
    (target: Target) => analyse(plugins, target, convert),
    ({ id, isClaudeCode }) => (mayVary ? id : isClaudeCode),
  );
}

export function portTargets(analyser: Analyser, choice: Choice, code: PluginCode, options: PlanOptions): TargetPort[] {
  const targets = resolveTargets(options.targets).map((target) =>
    options.layout === 'plugin' ? { ...target, ...requirePluginFormat(target).target } : target,
  );
  const selector = sharedByTargets((analysis, required) => select(analysis, choice, required));
  return targets.map((target) => {
    const analysis = analyser(target);
    const layout = withServers(layOut(analysis, target, options), code.servers.found);
    const bans = checkBans(choice, code.hooks, layout);
    const required = requiredFiles(code, target);
    const selection = bans.choice === choice ? selector(analysis, required) : select(analysis, bans.choice, required);
    const output = emit(selection, layout);
    const verified = verify(
      output.emitted,
      selection.scans.flatMap(({ doc }) => (selection.unreached.has(doc.file) ? [] : doc)),
      layout,
    );
    const outputs: PortOutput[] = [
      analysis,
      selection,
      { diagnostics: checkMadeComponents(selection.collected, target) },
      { diagnostics: checkInstructionsInCode(required, target) },
      layout,
      bans,
      output,
      verified,
      ...emitPluginParts(bans.choice, code, analysis, layout),
    ];
    if (options.isFetched) outputs.push(describeCode(outputs, output, bans.choice, layout));
    return { target, analysis, selection, layout, outputs };
  });
}

/** What `add` needs to ask for consent. */
function describeCode(
  outputs: readonly PortOutput[],
  emitted: PortOutput,
  choice: Choice,
  layout: TargetLayout,
): PortOutput {
  const docs = layout.target.isClaudeCode
    ? layout.components.filter(({ component }) => choice.components.has(component))
    : [];
  const inFrontmatter = frontmatterCommands(docs, emitted, layout);
  return {
    commands: inFrontmatter.flatMap(({ commands = [] }) => commands),
    footprints: findFootprints([...outputs, ...inFrontmatter], choice.plugins, layout.target.id),
  };
}
