// The `mirror` layout: each file keeps its place, and only its questions change.

import { diagnose } from '../core/diagnostics/index.js';
import type { Plan, PlanOptions } from '../core/plan.js';
import { mirrorEdits } from '../questions/mirror.js';
import { TRIGGERS } from '../questions/rewrite.js';
import { agentTester } from '../source/agents.js';
import { PLUGIN_MANIFEST } from '../source/component.js';
import { isTextWithout } from '../source/decode.js';
import { heldBackWarnings } from '../source/held-back.js';
import { pluginIdentity } from '../source/identity.js';
import { peekJson } from '../source/json.js';
import { isMarkdown, type Source, type SourceFile } from '../source/model.js';
import { foldersAbove, parentFolder } from '../source/tree.js';
import { resolveTargets } from '../targets/index.js';
import type { Target } from '../targets/model.js';
import { convertFile } from './analyse/convert.js';
import { preambleOptions } from './emit/preamble.js';
import type { FailedPlugins } from './failures.js';
import { mergeOutputs, type PortOutput } from './output.js';

export function planMirror(sources: readonly Source[], options: PlanOptions, failed: FailedPlugins): Plan {
  if (failed.folders.size === 0) return mergeOutputs(mirrorSources(sources, options), options);
  const sound = sources.flatMap(({ files }) => files.filter(({ shownAs }) => !failed.holds(shownAs)));
  return planMirrorPart(sources, sound, [], options);
}

/** Mirrors only `wanted`. `earlier` is what choosing them gave. */
export function planMirrorPart(
  sources: readonly Source[],
  wanted: readonly SourceFile[],
  earlier: readonly PortOutput[],
  options: PlanOptions,
): Plan {
  const chosen = new Set(wanted.map(({ shownAs }) => shownAs));
  const parts = sources.map((source) => {
    const files = source.files.filter(({ shownAs }) => chosen.has(shownAs));
    const folders = new Set(files.flatMap(({ path }) => foldersAbove(path)));
    return { ...source, files, heldBack: source.heldBack?.filter(({ path }) => folders.has(parentFolder(path))) };
  });
  const rest = sources.flatMap((source) => source.files.filter(({ shownAs }) => !chosen.has(shownAs)));
  const spared = options.targets.flatMap((target) => rest.map(({ path }) => mirrorPath(path, target, options)));
  return { ...mergeOutputs([...earlier, ...mirrorSources(parts, options)], options), spared };
}

function mirrorSources(sources: readonly Source[], options: PlanOptions): PortOutput[] {
  const targets = resolveTargets(options.targets);
  return sources.flatMap((source, index) => {
    const isAgent = agentTester(source);
    const plugin = pluginIdentity(peekJson(source.files.find(({ path }) => path === PLUGIN_MANIFEST)));
    const outputs = source.files.flatMap((file) => {
      const mirror = mirrorFile(file, isAgent, options);
      return targets.map((target) => {
        const { bytes, ...findings } = mirror(target);
        const { executable, isPrivate, shownAs: origin } = file;
        const path = mirrorPath(file.path, target.id, options);
        return {
          ...findings,
          files: [{ path, bytes, executable, isPrivate, target: target.id, source: index, plugin, origin }],
        };
      });
    });
    return [{ diagnostics: heldBackWarnings(source.shownAs, source.heldBack ?? []) }, ...outputs];
  });
}

function mirrorPath(path: string, target: string, { targets, global }: PlanOptions): string {
  return targets.length > 1 && !global ? `${target}/${path}` : path;
}

function mirrorFile(
  file: SourceFile,
  isAgent: (file: SourceFile) => boolean,
  options: PlanOptions,
): (target: Target) => PortOutput & { bytes: Uint8Array } {
  const { path, bytes, shownAs } = file;
  if (!isMarkdown(path) || isTextWithout(bytes, TRIGGERS)) return () => ({ bytes });
  const convert = convertFile(file, options);
  if (!convert)
    return () => ({ bytes, diagnostics: [diagnose('not-text', { path: shownAs }, { fate: 'copied as it is' })] });
  return (target) => {
    const { decoded, rewrite, mentions, diagnostics } = convert(target.id);
    const edits = mirrorEdits(decoded.text, file.path, rewrite, preambleOptions(target, options, isAgent(file)));
    return { bytes: decoded.splice(edits), mentions, diagnostics };
  };
}
