import type { Diagnostic, Place } from '../core/diagnostics/index.js';
import { anyPattern } from '../core/pattern.js';
import type { Mention, Option, Question } from '../core/question.js';
import { withoutInlineMarks } from '../markdown/marks.js';
import { isNegated } from '../questions/name.js';
import type { Rewrite } from '../questions/rewrite.js';

interface LintedFile {
  path: string;
  /** Normalised. */
  text: string;
  rewrite: Rewrite;
  isAgent: boolean;
  /** The ids of the targets that it is checked for. */
  targets: readonly string[];
}

export type Rule = (file: LintedFile) => Diagnostic[];

export function mentionPlace({ path }: LintedFile, { line, column }: Mention): Place {
  return { path, line, column };
}

/** Makes a rule of a check that looks at one question at a time. */
export function eachQuestion(check: (question: Question, place: Place, file: LintedFile) => Diagnostic[]): Rule {
  return (file) =>
    file.rewrite.mentions.flatMap((mention) =>
      mention.questions.flatMap((question) => check(question, mentionPlace(file, mention), file)),
    );
}

const CUE_REACH = 80;
const ASKING_VERB = /\b(?:us(?:e|es|ing)|call|invoke|via|through|ask|confirm|present|prompt)\b|with\W*$/;
const ARROW = /→|->/;
const NO_WORD = /^[^a-z]*$/;
/** What stands before the name on its line. */
const ASKING_CUE = anyPattern([ASKING_VERB, ARROW, NO_WORD], 'i');
const PLACEHOLDER = /[{[<$]|\.{3}|…/;
const NOT_ENGLISH = /(?![a-z])\p{L}/iu;

/** The first place that tells the agent to ask. A tool list, a prohibition and text about the tool do not. */
export function firstAsking({ text, rewrite }: LintedFile): Mention | undefined {
  const lines = rewrite.mentions.length > 0 ? text.split('\n') : [];
  return rewrite.mentions.find(({ dialect, outcome, line, column }) => {
    if (dialect === 'frontmatter' || outcome === 'left') return false;
    const written = lines[line - 1] ?? '';
    const before = written.slice(Math.max(0, column - 1 - CUE_REACH), column - 1);
    const rest = written.slice(column - 1, column - 1 + CUE_REACH);
    const isInstruction = ASKING_CUE.test(before) || NOT_ENGLISH.test(before + rest);
    return dialect !== 'inline' || (isInstruction && !isNegated(written, column - 1));
  });
}

/** A label as the user reads it. */
export function plainLabel({ label }: Option): string {
  return withoutInlineMarks(label).trim();
}

/** Whether a text has a part that is filled in at run time, so that what the user will see is unknown. */
export function hasPlaceholder(text: string): boolean {
  return PLACEHOLDER.test(text);
}
