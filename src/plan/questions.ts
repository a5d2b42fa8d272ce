import { extraPreamble, type PlanOptions } from '../core/plan.js';
import type { Position } from '../core/position.js';
import type { Read } from '../port/page.js';
import { findingsOf, forTarget } from '../questions/for-target.js';
import type { PreambleOptions } from '../questions/preamble.js';
import { type Rewrite, rewriteQuestions } from '../questions/rewrite.js';
import { decode, type Normalised } from '../source/decode.js';
import type { TreeFile } from '../source/tree.js';
import type { Target } from '../targets/model.js';
import type { Draft } from './draft.js';

/** Without a target, it gives the text for the first. */
export type Reader = (file: TreeFile, target?: string) => Read | undefined;

export type NamedBytes = Pick<TreeFile, 'shownAs' | 'bytes'>;

export interface ReadingOptions extends PlanOptions {
  /** What `rewriteQuestions` gives for a whole file, if that is known already. */
  rewriteOf?(file: NamedBytes): Rewrite | undefined;
}

export function reader(draft: Draft, options: ReadingOptions): Reader {
  const known = new Map<string, ((target: string) => Read) | undefined>();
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
  file: NamedBytes,
  draft: Draft,
  { language, rewriteOf }: ReadingOptions,
): (target: string) => Read {
  const path = file.shownAs;
  const known: Read[] = [];
  const recorded = new Set<string>();
  return (target) => {
    if (known[0]?.decoded.varies === false) return known[0];
    const decoded = forTarget(saved, target, path);
    const same = known.find((each) => each.decoded.text === decoded.text);
    const ready = same?.rewrite ?? (decoded.varies ? undefined : rewriteOf?.(file));
    const read = { decoded, rewrite: ready ?? rewriteQuestions(decoded.text, path, language) };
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
