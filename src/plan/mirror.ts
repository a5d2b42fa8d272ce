import { diagnose } from '../core/diagnostics/index.js';
import type { Plan, PlanOptions } from '../core/plan.js';
import { mirrorEdits } from '../questions/mirror.js';
import { TRIGGERS } from '../questions/rewrite.js';
import { agentTester } from '../source/agents.js';
import { decode, isTextWithout } from '../source/decode.js';
import { PLUGIN_MANIFEST } from '../source/entries.js';
import { heldBackWarnings } from '../source/held-back.js';
import { identityOf } from '../source/identity.js';
import { peekJson } from '../source/json.js';
import { isMarkdown, type Source, type SourceFile } from '../source/model.js';
import { resolveTargets } from '../targets/index.js';
import type { Target } from '../targets/model.js';
import { type Draft, startDraft } from './draft.js';
import { preambleOptions, questionReader } from './questions.js';

/** Plans the `mirror` layout. It needs none of the port, so a caller that imports only this starts faster. */
export function planMirror(sources: readonly Source[], options: PlanOptions, draft = startDraft(options.global)): Plan {
  const targets = resolveTargets(options.targets);
  for (const [index, source] of sources.entries()) {
    const isAgent = agentTester(source);
    heldBackWarnings(source.shownAs, source.heldBack ?? []).forEach(draft.report);
    const plugin = identityOf(peekJson(source.files.find(({ path }) => path === PLUGIN_MANIFEST)));
    for (const file of source.files) {
      const bytesFor = converter(file, isAgent, options, draft);
      for (const target of targets) {
        const path = mirrorPath(file.path, target.id, options);
        const { executable, isPrivate } = file;
        draft.addFile(
          { path, bytes: bytesFor(target), executable, isPrivate, target: target.id, source: index, plugin },
          file.shownAs,
        );
      }
    }
  }
  return draft.finish();
}

export function mirrorPath(path: string, target: string, { targets, global }: PlanOptions): string {
  return targets.length > 1 && !global ? `${target}/${path}` : path;
}

function converter(
  file: SourceFile,
  isAgent: (file: SourceFile) => boolean,
  options: PlanOptions,
  draft: Draft,
): (target: Target) => Uint8Array {
  if (!isMarkdown(file.path) || isTextWithout(file.bytes, TRIGGERS)) return () => file.bytes;
  const saved = decode(file.bytes);
  if (!saved) {
    draft.report(diagnose('not-text', { path: file.shownAs }, { fate: 'copied as it is' }));
    return () => file.bytes;
  }
  const read = questionReader(saved, file, draft, options);
  return (target) => {
    const { decoded, rewrite } = read(target.id);
    return decoded.splice(
      mirrorEdits(decoded.text, file.path, rewrite, preambleOptions(target, options, isAgent(file))),
    );
  };
}
