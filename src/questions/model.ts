import type { RootContent } from 'mdast';
import type { Range } from '../core/edits.js';
import type { DialectName, Problem } from '../core/question.js';
import type { Field } from './syntax/keys.js';
import type { ParsedOption } from './syntax/option.js';

/** A node with its range. The text is that of a paragraph or heading, or of the first statement of a list item. */
export interface Block extends Range {
  node: RootContent;
  text: string;
  /** The key with which the text opens. */
  field?: Field;
}

/** What stands above a block. */
export interface MentionScope {
  /** The blocks since the last heading or menu, the nearest last. */
  above: readonly Block[];
  /** The last mention since that heading. Once it has its menu, it may still lead to further questions. */
  mention?: Block;
  /** A mention stands somewhere above, so a question's key is that of a question to ask. */
  isOpen: boolean;
  /** The last question was a sample, so the rest of its series is too. */
  isSample?: boolean;
}

/** A question as a form reads it. */
export interface DraftQuestion {
  text?: string;
  header?: string;
  title?: string;
  /** Undefined where no key says. */
  multiple?: boolean;
  options: ParsedOption[];
  runtimeOptions?: string[];
  notes: string[];
  /** It has keys that the tool does not take, so it may be some other data. */
  hasOtherKeys?: boolean;
}

/** A stretch of the source that holds questions. */
export interface ParsedQuestions extends Range {
  dialect: DialectName;
  /** The row of the table in docs/questions.md that makes it a menu. */
  rule: 'keys' | 'announced' | 'quoted-labels' | 'mark';
  questions: DraftQuestion[];
  /** Why it keeps its text and gets no menu. */
  problem?: Problem;
  /** It is part of something else, which stays, and its menus follow that. */
  beside?: 'code' | 'text';
  /** It ends a fenced message. The message keeps its fence, which these marks close. */
  closingFence?: string;
  /** What stands above it, where that is inside its own fence. */
  scope?: MentionScope;
}

/** Questions with what stands above them. `block` is the node in which they start. */
export interface FoundQuestions extends ParsedQuestions {
  scope: MentionScope;
  block: Block;
}
