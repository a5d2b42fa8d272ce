import type { Diagnostic } from '../core/diagnostics/index.js';
import { InputError } from '../core/errors.js';
import { LANGUAGE_CHOICES, type LanguageChoice } from '../core/language.js';
import { ASK_MODES, type AskMode } from '../core/plan.js';
import type { Mention, Question } from '../core/question.js';
import { findingsInSource, forTarget } from '../questions/for-target.js';
import { mirrorEdits } from '../questions/mirror.js';
import { rewriteQuestions } from '../questions/rewrite.js';
import { normalise } from '../source/decode.js';
import { checkSize } from '../source/read-file.js';
import { targetById } from '../targets/index.js';
import { checkChoice, requireTarget } from './choice.js';

export interface ConvertOptions {
  /** A target's id, such as `copilot`. */
  target: string;
  /** The default is `auto`. */
  ask?: AskMode;
  /** The text is an agent's, which may be unable to reach the user. */
  agent?: boolean;
  /** Markdown to add to the preamble. */
  preamble?: string;
  /** Of askconv's own words in a menu. The default is `auto`, which follows the script of each question. */
  language?: LanguageChoice;
  /** What diagnostics call the text. */
  path?: string;
}

export interface Conversion {
  text: string;
  mentions: Mention[];
  diagnostics: Diagnostic[];
}

export type FoundQuestion = Question & Pick<Mention, 'line' | 'column' | 'dialect'>;

const UNNAMED = '<text>';

/** Converts one text as the `mirror` layout would. It touches no disk. */
export function convertText(text: string, options: ConvertOptions): Conversion {
  const { target, ask = 'auto', agent = false, preamble, language = 'auto', path = UNNAMED } = options ?? {};
  const { id, asking } = targetById(requireTarget('convertText', target));
  const mode = checkChoice('ask', ask, ASK_MODES);
  const source = forTarget(normalise(withinLimit(text, path)), id, path);
  const rewrite = rewriteQuestions(source.text, path, checkChoice('language', language, LANGUAGE_CHOICES));
  const edits = mirrorEdits(source.text, path, rewrite, { asking, mode, isAgent: agent, extra: preamble });
  return { text: source.splice(edits), ...findingsInSource(source, rewrite) };
}

/** The questions of a text, in order, each with the place of its mention. */
export function findQuestions(text: string): FoundQuestion[] {
  const { mentions } = rewriteQuestions(normalise(withinLimit(text, UNNAMED)).text, UNNAMED);
  return mentions.flatMap(({ questions, outcome, line, column, dialect }) =>
    (outcome === 'unreadable' ? [] : questions).map((question) => ({ ...question, line, column, dialect })),
  );
}

function withinLimit(text: string, path: string): string {
  if (typeof text !== 'string') throw new InputError(`${path} is not a string. Decode it first`);
  checkSize(Buffer.byteLength(text), path, true);
  return text;
}
