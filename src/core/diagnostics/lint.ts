import { kind } from './kind.js';

export const lintKinds = {
  /** With `--target claude`, a question has no fallback within three lines. */
  'missing-fallback': kind(
    'error',
    'advice',
    'a question has no fallback',
    () =>
      'this file asks through AskUserQuestion, but does not say what to do where that tool is missing. Say so, or run askconv lint --fix',
  ),
  /** Two options have the same label. */
  'duplicate-label': kind<{ label: string }>(
    'error',
    'advice',
    'two options share a label',
    ({ label }) => `two options are labelled "${label}", which Claude Code rejects. Give each its own label`,
  ),
  /** An option has no label. */
  'empty-label': kind<{ position: number }>(
    'error',
    'advice',
    'an option has no label',
    ({ position }) => `option ${position} has no label, so it cannot be chosen by name. Give it one`,
  ),
  /** A call has more than 4 questions. */
  'too-many-questions': kind<{ count: number; limit: number }>(
    'warning',
    'advice',
    'a call has too many questions',
    ({ count, limit }) =>
      `this call has ${count} questions, and Claude Code allows ${limit}. Split it into several calls`,
  ),
  /** A question has more than 4 options. */
  'too-many-options': kind<{ count: number; limit: number }>(
    'warning',
    'advice',
    'a question has too many options',
    ({ count, limit }) =>
      `a question here has ${count} options, and Claude Code allows ${limit}. Merge some, or ask in two steps`,
  ),
  /** A question has only one option. */
  'too-few-options': kind<{ label: string }>(
    'warning',
    'advice',
    'a question has one option',
    ({ label }) =>
      `"${label}" is the only option of its question, and Claude Code needs two. Add one, or ask in plain text`,
  ),
  /** A header has more than 12 characters. */
  'long-header': kind<{ header: string; length: number; limit: number }>(
    'warning',
    'advice',
    'a header is too long',
    ({ header, length, limit }) =>
      `the header "${header}" has ${length} characters, and Claude Code advises at most ${limit}. Shorten it`,
  ),
  /** An "Other" option duplicates the free-text row. */
  'redundant-other': kind<{ label: string }>(
    'warning',
    'advice',
    'an "Other" option is redundant',
    ({ label }) => `the option "${label}" duplicates the free-text row that every question has. Remove it`,
  ),
  /** pi's `ask` tool reserves a label. */
  'reserved-label': kind<{ label: string }>(
    'warning',
    'advice',
    'a label is reserved',
    ({ label }) => `pi's ask tool reserves the label "${label}", and rejects the question. Reword it`,
  ),
  /** The recommended option is not first. */
  'recommended-not-first': kind<{ label: string }>(
    'warning',
    'advice',
    'the recommended option is not first',
    ({ label }) => `"${label}" is recommended, but a picker starts on the first option. Move it to the top`,
  ),
  /** A single-choice question recommends several options. */
  'several-recommended': kind<{ count: number }>(
    'warning',
    'advice',
    'several options are recommended',
    ({ count }) => `${count} options are recommended, but only one can be chosen. Recommend only one`,
  ),
  /** A destructive question has no option that declines. English only. */
  'no-way-to-cancel': kind<{ action: string }>(
    'warning',
    'advice',
    'a question cannot be declined',
    ({ action }) => `this question is about to ${action} something, and no option declines. Add one, such as "Cancel"`,
  ),
  /** A subagent asks, but cannot reach the user. */
  'question-in-agent': kind(
    'warning',
    'advice',
    'an agent asks the user',
    () =>
      'a subagent cannot reach the user, so this question may never be asked. Have the agent return the question to its caller',
  ),
};
