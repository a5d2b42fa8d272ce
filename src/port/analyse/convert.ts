import { findingsOf, forTarget } from '../../convert/for-target.js';
import { rewriteQuestions } from '../../convert/rewrite.js';
import { extraPreamble, type PlanOptions } from '../../core/plan.js';
import type { Position } from '../../core/position.js';
import type { PreambleOptions } from '../../render/preamble.js';
import { decode, type Normalised } from '../../source/decode.js';
import type { TreeFile } from '../../source/tree.js';
import type { Target } from '../../targets/model.js';
import type { Draft } from '../draft.js';
import type { ConvertedText } from './markdown-file.js';

/** Without a target, it gives the text for the first. */
export type Reader = (file: TreeFile, target?: string) => ConvertedText | undefined;

export function reader(draft: Draft, options: PlanOptions): Reader {
  const known = new Map<string, ((target: string) => ConvertedText) | undefined>();
  return (file, target = options.targets[0] ?? '') => {
    const { shownAs, bytes } = file;
    if (!known.has(shownAs)) {
      const saved = decode(bytes);
      known.set(shownAs, saved && questionReader(saved, file, draft, options));
    }
    return known.get(shownAs)?.(target);
  };
}

/** Finds a file's questions and records them in the plan, once for all the targets that get the same text. */
export function questionReader(
  saved: Normalised<Uint8Array>,
  file: Pick<TreeFile, 'shownAs'>,
  draft: Draft,
  { language }: PlanOptions,
): (target: string) => ConvertedText {
  const path = file.shownAs;
  const known: ConvertedText[] = [];
  const recorded = new Set<string>();
  return (target) => {
    if (known[0]?.decoded.varies === false) return known[0];
    const decoded = forTarget(saved, target, path);
    const same = known.find((each) => each.decoded.text === decoded.text);
    const read = { decoded, rewrite: same?.rewrite ?? rewriteQuestions(decoded.text, path, language) };
    if (!same) known.push(read);

    const { mentions, diagnostics } = findingsOf(decoded, read.rewrite);
    for (const mention of mentions.filter((each) => !recorded.has(keyOf(each))))
      draft.mentions.push({ ...mention, path });
    for (const mention of mentions) recorded.add(keyOf(mention));
    diagnostics.forEach((decoded.varies ? draft.on(target) : draft).report);
    return read;
  };
}

function keyOf({ line, column }: Position): string {
  return `${line}:${column}`;
}

export function preambleOptions(target: Target, options: PlanOptions, isAgent: boolean): PreambleOptions {
  const asking = (options.askTool && target.askTool?.asking) || target.asking;
  return { asking, mode: options.ask, isAgent, extra: extraPreamble(options.preamble, target.id) };
}
