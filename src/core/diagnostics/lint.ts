import { kind } from './kind.js';

export const lintKinds = {
  'missing-fallback': kind(
    'error',
    'advice',
    'a question has no fallback',
    () =>
      'this file asks through AskUserQuestion, but does not say what to do where that tool is missing. Say so, or run askconv lint --fix',
  ),
  'duplicate-label': kind<{ label: string }>(
    'error',
    'advice',
    'two options share a label',
    ({ label }) => `two options are labelled "${label}", which Claude Code rejects. Give each its own label`,
  ),
  'empty-label': kind<{ position: number }>(
    'error',
    'advice',
    'an option has no label',
    ({ position }) => `option ${position} has no label, so it cannot be chosen by name. Give it one`,
  ),
  'too-many-questions': kind<{ count: number; limit: number }>(
    'warning',
    'advice',
    'a call has too many questions',
    ({ count, limit }) =>
      `this call has ${count} questions, and Claude Code takes ${limit}. Split it into several calls`,
  ),
  'too-many-options': kind<{ count: number; limit: number }>(
    'warning',
    'advice',
    'a question has too many options',
    ({ count, limit }) =>
      `a question here has ${count} options, and Claude Code takes ${limit}. Merge some, or ask in two steps`,
  ),
  'too-few-options': kind<{ label: string }>(
    'warning',
    'advice',
    'a question has one option',
    ({ label }) =>
      `"${label}" is the only option of its question, and Claude Code needs two. Add one, or ask in plain text`,
  ),
  'long-header': kind<{ header: string; length: number; limit: number }>(
    'warning',
    'advice',
    'a header is too long',
    ({ header, length, limit }) =>
      `the header "${header}" has ${length} characters, and Claude Code advises at most ${limit}. Shorten it`,
  ),
  'redundant-other': kind<{ label: string }>(
    'warning',
    'advice',
    'an "Other" option is redundant',
    ({ label }) => `the option "${label}" repeats the row for one's own answer that every question gets. Remove it`,
  ),
  'reserved-label': kind<{ label: string }>(
    'warning',
    'advice',
    'a label is reserved',
    ({ label }) => `pi's ask tool keeps the label "${label}" for a row of its own, and rejects the question. Reword it`,
  ),
  'recommended-not-first': kind<{ label: string }>(
    'warning',
    'advice',
    'the recommended option is not first',
    ({ label }) => `"${label}" is recommended, but a picker starts on the first option. Move it to the top`,
  ),
  'several-recommended': kind<{ count: number }>(
    'warning',
    'advice',
    'several options are recommended',
    ({ count }) => `${count} options are recommended, but only one can be chosen. Keep one mark`,
  ),
  'no-way-to-cancel': kind<{ action: string }>(
    'warning',
    'advice',
    'a question cannot be declined',
    ({ action }) => `this question is about to ${action} something, and no option declines. Add one, such as "Cancel"`,
  ),
  'question-in-agent': kind(
    'warning',
    'advice',
    'an agent asks the user',
    () => 'a subagent cannot reach the user, so this may go unasked. Have the agent return the question to its caller',
  ),
};
