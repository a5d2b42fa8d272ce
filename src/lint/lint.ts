import { type Diagnostic, diagnose } from '../core/diagnostics/index.js';
import { forTarget } from '../questions/for-target.js';
import { preambleEdits } from '../questions/preamble.js';
import { rewriteQuestions } from '../questions/rewrite.js';
import { decode } from '../source/decode.js';
import type { SourceFile } from '../source/model.js';
import { claude } from '../targets/claude.js';
import { targets as allTargets } from '../targets/index.js';
import { rules } from './rules/index.js';

/** Checks the text that each of `targets` gets, or with none, that of every target. */
export function lintFile(file: SourceFile, isAgent: boolean, targets: readonly string[]): Diagnostic[] {
  const { shownAs: path } = file;
  const saved = decode(file.bytes);
  if (!saved) return [diagnose('not-text', { path }, { fate: 'not checked' })];
  const ids = targets.length > 0 ? targets : allTargets.map(({ id }) => id);
  const usual = forTarget(saved, claude.id, path);
  const variants = ids.map((id) => ({ id, ...(usual.varies ? forTarget(saved, id, path) : usual) }));
  const distinct = new Map(variants.map((variant) => [variant.text, variant]));
  const findings = [...distinct.values()].flatMap(({ text, diagnostics, inSource }) => {
    const rewrite = rewriteQuestions(text, path);
    const served = targets.filter((id) => variants.some((each) => each.id === id && each.text === text));
    const linted = { path, text, rewrite, isAgent, targets: served };
    const found = [
      ...rewrite.diagnostics.filter((each) => !repeatsRule(each)),
      ...rules.flatMap((rule) => rule(linted)),
    ];
    return [...diagnostics, ...found.map(inSource)];
  });
  return distinct.size === 1 ? findings : [...new Map(findings.map((each) => [JSON.stringify(each), each])).values()];
}

/** Conversion warns of an unclear label. Here the rules `duplicate-label` and `empty-label` say so, and name it. */
function repeatsRule(diagnostic: Diagnostic): boolean {
  return diagnostic.message === diagnose('unreadable-question', diagnostic, { problem: 'unclear-label' }).message;
}

/** The fix for `missing-fallback`: the file with the portable preamble, in its own encoding and line ends. */
export function withFallback(file: SourceFile, isAgent: boolean, extra: string | undefined): Uint8Array {
  const decoded = decode(file.bytes);
  if (!decoded) return file.bytes;
  const options = { asking: claude.asking, mode: 'auto' as const, isAgent, extra };
  return decoded.splice(preambleEdits(decoded.text, options));
}
