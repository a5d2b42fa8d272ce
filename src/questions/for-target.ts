import type { Diagnostic } from '../core/diagnostics/index.js';
import { applyEdits, composeEdits, type Edit, offsetsBefore, type Range } from '../core/edits.js';
import { locator, offsetFinder, type Position } from '../core/position.js';
import { cutOut } from '../markdown/cut.js';
import type { Rewrite } from './rewrite.js';
import { findPassages, type Passage } from './target-marks.js';

type SourceFindings = Pick<Rewrite, 'mentions' | 'diagnostics'>;

interface Spliced<Saved> {
  text: string;
  splice(edits: readonly Edit[]): Saved;
}

/** A text as one target gets it: without what the author wrote for others, and without the marks that say so. */
export interface ForTarget<Saved> extends Spliced<Saved> {
  /** Another target may get another text. */
  varies: boolean;
  diagnostics: Diagnostic[];
  /** Moves what was found in `text` to its line and column in the source. */
  inSource<Found extends Partial<Position>>(found: Found): Found;
}

export function forTarget<Saved>(source: Spliced<Saved>, target: string, path: string): ForTarget<Saved> {
  const { passages, diagnostics } = findPassages(source.text, path);
  if (passages.length === 0) {
    return { text: source.text, splice: source.splice, varies: false, diagnostics, inSource: (found) => found };
  }
  const cuts = cutOut(source.text, unwanted(passages, target));
  const text = applyEdits(source.text, cuts);
  const [offsetAt, before, locate] = [offsetFinder(text), offsetsBefore(cuts), locator(source.text)];
  return {
    text,
    splice: (edits) => source.splice(composeEdits(cuts, text, edits)),
    varies: true,
    diagnostics,
    inSource(found) {
      const { line, column = 1 } = found;
      return line === undefined ? found : { ...found, ...locate(before(offsetAt({ line, column }))) };
    },
  };
}

/** What was found in a target's text, at its places in the source. */
export function findingsOf<Saved>({ diagnostics, inSource }: ForTarget<Saved>, found: SourceFindings): SourceFindings {
  return {
    mentions: found.mentions.map(inSource),
    diagnostics: [...diagnostics, ...found.diagnostics.map(inSource)],
  };
}

/** In order, and none inside another. */
function unwanted(passages: readonly Passage[], target: string): Range[] {
  const ranges = passages.flatMap(({ opening, closing, targets }) =>
    targets.includes(target) ? [opening, closing] : [{ start: opening.start, end: closing.end }],
  );
  const outermost: Range[] = [];
  for (const { start, end } of ranges.sort((a, b) => a.start - b.start)) {
    const last = outermost.at(-1);
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else outermost.push({ start, end });
  }
  return outermost;
}
