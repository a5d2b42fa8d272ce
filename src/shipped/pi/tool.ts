import { fold } from '../../ask/labels.js';
import type { Asker } from '../../ask/model.js';
import { readRequest } from '../../ask/request.js';
import { askSeries } from '../../ask/series.js';
import { answerSummary, questionText } from '../../ask/wording.js';
import { InputError } from '../../core/errors.js';
import { OWN_ANSWER, SUBMIT } from '../../core/picker-rows.js';
import type { Question } from '../../core/question.js';
import { reportAnswers, reportMenus } from '../report.js';
import type { ToolResult } from './api.js';

const NO_UI = 'pi is running with no UI, so nothing was shown.';

export interface AskInput {
  questions: unknown;
  timeout?: number;
}

export interface AskDetails {
  /** What the transcript shows the user. */
  summary: { question: string; answer: string }[];
}

type AskCall = (input: AskInput, ask: Asker | undefined, signal?: AbortSignal) => Promise<ToolResult<AskDetails>>;

/** Runs calls one after another, so that one picker never covers another. `ask` is undefined where there is no UI. */
export function callQueue(): AskCall {
  let last: Promise<unknown> = Promise.resolve();
  return (input, ask, signal) => {
    const result = last.then(() => call(input, ask, signal));
    last = result.catch(() => undefined);
    return result;
  };
}

const call: AskCall = async (input, ask, signal) => {
  const questions = readRequest(input);
  refuseOwnRows(questions);
  const exchanges = ask ? await askSeries(questions, ask, { timeout: input.timeout, signal }) : [];
  const summary = exchanges.map(({ question, answer }) => ({
    question: questionText(question),
    answer: answerSummary(question, answer),
  }));
  const text = ask ? reportAnswers(questions, exchanges) : reportMenus(questions, NO_UI);
  return { content: [{ type: 'text', text }], details: { summary } };
};

function refuseOwnRows(questions: readonly Question[]): void {
  const ownRows = [OWN_ANSWER, SUBMIT].map(fold);
  const clash = questions.flatMap(({ options }) => options).find(({ label }) => ownRows.includes(fold(label)));
  if (clash) {
    throw new InputError(
      `The label "${clash.label}" is one of the picker's own rows. Drop or reword it and ask again.`,
    );
  }
}
