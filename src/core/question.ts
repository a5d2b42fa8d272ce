import type { Language } from './language.js';

export const TOOL_NAME = 'AskUserQuestion';

export interface Option {
  /** The author's text, markdown included, without its quotes or recommended mark. */
  label: string;
  description?: string;
  recommended: boolean;
  /** The author's letter, kept because later text says "If A:". */
  letter?: string;
  /** Lines that belong under the option: follow-up actions, sub-bullets, a preview. */
  details?: string[];
}

export interface Question {
  /** Many authors give options alone, after a sentence that does the asking. */
  text?: string;
  header?: string;
  /** The author's name for it in a series, such as "Question 2". */
  title?: string;
  multiple: boolean;
  /** Empty for a free-text question, and for one whose options are made at run time. */
  options: Option[];
  /** The author's description of options that are made at run time, line by line. */
  runtimeOptions?: string[];
  /** Any other keys and comments, line by line. */
  notes?: string[];
  /** The language of askconv's own words in its menu, where that is not English. */
  language?: Exclude<Language, 'en'>;
}

export type DialectName =
  | 'bullet-fields'
  | 'json'
  | 'yaml'
  | 'js-call'
  | 'kwargs-call'
  | 'call-in-code'
  | 'plain-list'
  | 'labelled-prose'
  | 'one-line'
  | 'lettered'
  | 'table'
  | 'fenced-text'
  | 'xml';

/** Why a question keeps its text. */
export type Problem =
  | 'unclosed'
  | 'unknown-shape'
  | 'numbering'
  | 'too-large'
  | 'too-many'
  | 'unclear-label'
  | 'options-go-on'
  | 'would-lose-text';

type Outcome = 'menu' | 'runtime-options' | 'reworded' | 'left' | 'unreadable';

/** One place that names the tool or holds a question, and what became of it. */
export interface Mention {
  line: number;
  column: number;
  dialect: DialectName | 'inline' | 'frontmatter' | 'code';
  outcome: Outcome;
  /** The name of the rule that decided the outcome. The names may change from one release to the next. */
  rule?: string;
  /** The questions that this mention owns. Where several mentions lead to one question, only one has it. */
  questions: Question[];
}
