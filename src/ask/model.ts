import type { Question } from '../core/question.js';

export interface Answered {
  status: 'answered';
  /** Indexes into the question's options, in the options' order. */
  picks: number[];
  custom?: string;
  /** Time ran out, and the caller had asked for the recommended option in that case. */
  timedOut?: true;
}

export type Answer = Answered | { status: 'skipped' | 'cancelled' | 'timeout' | 'unavailable' };

/** A reply that settles nothing, and what to tell the user before asking again. */
export interface Retry {
  status: 'retry';
  reason: string;
}

/** One question at its place in a series. */
export interface Turn {
  question: Question;
  index: number;
  total: number;
  /** In seconds. */
  timeout?: number;
}

/** One way to reach the user. When `signal` aborts, it takes its prompt down and resolves as cancelled. */
export type Asker = (turn: Turn, signal: AbortSignal) => Promise<Answer>;

/** A way to ask that holds a stream open until it is closed. */
export interface Channel {
  ask: Asker;
  close(): void;
}

export interface Exchange {
  question: Question;
  answer: Answer;
}

export function answered(picks: Iterable<number>, custom?: string): Answered {
  return { status: 'answered', picks: [...new Set(picks)].sort((a, b) => a - b), custom: custom || undefined };
}

export function retry(reason: string): Retry {
  return { status: 'retry', reason };
}
