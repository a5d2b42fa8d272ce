import { cleanLine } from '../../ask/clean.js';
import { type Answer, type Asker, answered, type Turn } from '../../ask/model.js';
import { optionLine, titleLines } from '../../ask/wording.js';
import type { JsonObject } from '../../core/json.js';
import { OWN_ANSWER } from '../../core/picker-rows.js';
import type { Option } from '../../core/question.js';
import type { Send } from './rpc.js';

/** Shows fields under the question, and gives what was entered. Undefined where the form was declined or cancelled. */
type Show = (fields: JsonObject, required?: string[]) => Promise<JsonObject | undefined>;

const OWN = 'own';
const CANCELLED: Answer = { status: 'cancelled' };

/** Asks with MCP's forms, one question to a form. Without `hasOneOf`, options are an `enum` with `enumNames`. */
export function formAsker(send: Send, hasOneOf: boolean): Asker {
  return (turn, signal) => {
    const show: Show = async (properties, required = []) => {
      const form = { message: formMessage(turn), requestedSchema: { type: 'object', properties, required } };
      const reply = await send('elicitation/create', form, signal);
      return reply?.action === 'accept' ? ((reply.content ?? {}) as JsonObject) : undefined;
    };
    const { options, multiple } = turn.question;
    if (options.length === 0) return askText(show);
    return multiple ? askSeveral(options, show) : askOne(options, show, hasOneOf);
  };
}

/** A form has no place for an option's preview, so that goes above it. */
function formMessage(turn: Turn): string {
  const { question } = turn;
  const previews = question.options.flatMap(({ label, details }) => (details ? ['', `${label}:`, ...details] : []));
  return [...titleLines(turn), ...previews].join('\n');
}

async function askText(show: Show): Promise<Answer> {
  const entered = await show({ [OWN]: { type: 'string', title: 'Your answer' } });
  return entered ? toAnswer([], entered[OWN]) : CANCELLED;
}

/** Codex adds no row for the user's own words, so one more option leads to a second form. */
async function askOne(options: readonly Option[], show: Show, hasOneOf: boolean): Promise<Answer> {
  const rows = options.map((option, index) => ({
    const: optionKey(index, options),
    title: optionTitle(option, index),
  }));
  const oneOf = [...rows, { const: OWN, title: OWN_ANSWER }];
  const choices = hasOneOf
    ? { oneOf }
    : { enum: oneOf.map((row) => row.const), enumNames: oneOf.map(({ title }) => title) };
  const entered = await show({ choice: { type: 'string', title: 'Choose one', ...choices } }, ['choice']);
  if (!entered) return CANCELLED;
  if (entered.choice === OWN) return askText(show);
  const pick = rows.findIndex((row) => row.const === entered.choice);
  return pick < 0 ? toAnswer([], entered.choice) : answered([pick]);
}

/** Codex cannot show a list to choose several from, so each option is a yes or a no. */
async function askSeveral(options: readonly Option[], show: Show): Promise<Answer> {
  const boxes = options.map((option, index) => [
    optionKey(index, options),
    { type: 'boolean', title: optionTitle(option, index), default: false },
  ]);
  const entered = await show({ ...Object.fromEntries(boxes), [OWN]: { type: 'string', title: OWN_ANSWER } });
  if (!entered) return CANCELLED;
  const picks = options.flatMap((_option, index) => (entered[optionKey(index, options)] === true ? index : []));
  return toAnswer(picks, entered[OWN]);
}

/** Codex sorts fields by their keys. These keep the options' order, and come before `OWN`. */
function optionKey(index: number, { length }: readonly Option[]): string {
  return `option${String(index + 1).padStart(String(length).length, '0')}`;
}

/** Codex numbers the rows itself. */
function optionTitle(option: Option, index: number): string {
  return optionLine(option, index).replace(/^\S+ /, '');
}

function toAnswer(picks: number[], typed: unknown): Answer {
  const words = typeof typed === 'string' ? cleanLine(typed) : '';
  return picks.length > 0 || words ? answered(picks, words) : { status: 'skipped' };
}
