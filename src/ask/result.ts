import type { Exchange } from './model.js';
import { pickedLabels, questionText } from './wording.js';

const MESSAGES = {
  answered: undefined,
  skipped: 'The user skipped this question. Do not assume an answer.',
  cancelled: 'The user gave no answer. Do not assume one.',
  timeout: 'Time ran out with no answer. Do not assume one.',
  unavailable: 'There is no terminal to ask on. Ask in chat: print the question as a numbered menu and end your turn.',
};

const TIMED_OUT = 'Time ran out, so --on-timeout took the recommended option. The user did not choose it.';

export interface AskResult {
  status: keyof typeof MESSAGES;
  [field: string]: unknown;
}

/** The JSON document of `askconv ask`. A series that was cut short has fewer exchanges than its `total`. */
export function toResult(exchanges: readonly Exchange[], total: number): AskResult {
  const last = exchanges.at(-1);
  if (last && total === 1) return toAnswer(last);
  const status = !last || last.answer.status === 'skipped' ? 'answered' : last.answer.status;
  const answers = exchanges.map((exchange) => ({ question: questionText(exchange.question), ...toAnswer(exchange) }));
  const timedOut = exchanges.some(({ answer }) => 'timedOut' in answer) || undefined;
  return { status, answers, timedOut, message: MESSAGES[status] };
}

function toAnswer({ question, answer }: Exchange): AskResult {
  const { picks = [], custom = null, timedOut } = answer.status === 'answered' ? answer : {};
  const choices = picks.map((pick) => pick + 1);
  const labels = pickedLabels(question, picks);
  return {
    status: answer.status,
    ...(question.multiple ? { choices, labels } : { choice: choices[0] ?? null, label: labels[0] ?? null }),
    custom,
    timedOut,
    message: timedOut ? TIMED_OUT : MESSAGES[answer.status],
  };
}
