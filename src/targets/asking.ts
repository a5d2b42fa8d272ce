import type { AskMode } from '../core/plan.js';

/** What the preamble and the tool lists need to know of a runtime. */
export interface Asking {
  /** The target's id. It marks the preamble, so that another target's is replaced and not kept. */
  id: string;
  /** The runtime's question tool, where it was verified and a tool list may name it. */
  tool?: string;
  /** By `--ask` mode, what replaces the preamble's usual opening. */
  openings?: Partial<Record<AskMode, string>>;
  /** Goes on from "give it every choice" in the preamble. */
  multiSelectHint?: string;
  /** Its tool takes the questions and tool lists as the author wrote them, so none is converted. */
  keepsQuestions?: boolean;
}
