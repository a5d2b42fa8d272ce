import type { Diagnostic } from '../../core/diagnostics/index.js';
import type { Plan, PlanOptions } from '../../core/plan.js';
import { type ForTarget, findingsInSource, forTarget } from '../../questions/for-target.js';
import { type Rewrite, rewriteQuestions } from '../../questions/rewrite.js';
import { decode } from '../../source/decode.js';
import type { SourceFile } from '../../source/model.js';
import { memoise } from '../memoise.js';

/** A markdown file as one target gets it, with its questions found. */
export interface ConvertedText {
  decoded: ForTarget<Uint8Array>;
  rewrite: Rewrite;
  mentions: Plan['mentions'];
  diagnostics: Diagnostic[];
}

/** Gives undefined for a file that is not text. Without a target, it gives the text for the first. */
export type Converter = (file: SourceFile, target?: string) => ConvertedText | undefined;

/** Decodes and converts each file once, however often it is asked for. */
export function createConverter(options: PlanOptions): Converter {
  const converted = memoise(
    (file: SourceFile) => convertFile(file, options),
    ({ shownAs }) => shownAs,
  );
  return (file, target = options.targets[0] ?? '') => converted(file)?.(target);
}

/** Gives a file's text by target. Targets that get the same text share the search for its questions. */
export function convertFile(
  { shownAs: path, bytes }: SourceFile,
  { language }: PlanOptions,
): ((target: string) => ConvertedText) | undefined {
  const saved = decode(bytes);
  if (!saved) return undefined;
  const known: ConvertedText[] = [];
  return (target) => {
    if (known[0]?.decoded.varies === false) return known[0];
    const decoded = forTarget(saved, target, path);
    const same = known.find((each) => each.decoded.text === decoded.text);
    const rewrite = same?.rewrite ?? rewriteQuestions(decoded.text, path, language);
    const { mentions, diagnostics } = findingsInSource(decoded, rewrite);
    const converted = { decoded, rewrite, mentions: mentions.map((mention) => ({ ...mention, path })), diagnostics };
    if (!same) known.push(converted);
    return converted;
  };
}
