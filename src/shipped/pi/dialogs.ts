import { cleanLine } from '../../ask/clean.js';
import { type Answer, type Asker, answered, type Retry, retry, type Turn } from '../../ask/model.js';
import { replyReader } from '../../ask/reply.js';
import { canSkip, optionLine, titleLines } from '../../ask/wording.js';
import { OWN_ANSWER, SUBMIT } from '../../core/picker-rows.js';
import type { DialogOptions, Ui } from './api.js';

/** Asks with pi's plain dialogs, which are all that an RPC client can show. */
export function dialogAsker(ui: Ui): Asker {
  return async (turn, signal) => {
    const deadline = turn.timeout ? Date.now() + turn.timeout * 1000 : undefined;
    // pi does not tell the client of an abort: only `timeout` lets it take a stale dialog down.
    const limits = (): DialogOptions => ({ signal, timeout: deadline && Math.max(1, deadline - Date.now()) + 100 });
    const step = turn.question.options.length > 0 ? choiceStep(ui, turn, limits) : freeTextStep(ui, turn, limits);
    let problem = '';
    for (;;) {
      const outcome = await step([...titleLines(turn), problem].filter(Boolean).join('\n'));
      if (outcome.status !== 'retry') return outcome;
      problem = outcome.reason;
    }
  };
}

/** Shows a dialog under `title`. */
type Step = (title: string) => Promise<Answer | Retry>;

function freeTextStep(ui: Ui, turn: Turn, limits: () => DialogOptions): Step {
  const read = replyReader(turn);
  return async (title) => {
    const reply = await ui.input(title, canSkip(turn) ? 'Leave empty to skip' : undefined, limits());
    return typeof reply === 'string' ? read(reply) : { status: 'cancelled' };
  };
}

/** A dialog takes one choice, so a multi-select is shown again after each tick. */
function choiceStep(ui: Ui, turn: Turn, limits: () => DialogOptions): Step {
  const { options, multiple } = turn.question;
  const read = replyReader(turn);
  const checked = new Set<number>();
  const withChecked = (picks: number[], custom?: string): Answer => answered([...checked, ...picks], custom);
  const checkbox = (index: number): string => (checked.has(index) ? '[x] ' : '[ ] ');

  async function askOwnAnswer(title: string): Promise<Answer | Retry> {
    const words = await ui.input(title, OWN_ANSWER, limits());
    if (typeof words !== 'string') return { status: 'cancelled' };
    return cleanLine(words) ? withChecked([], cleanLine(words)) : retry('');
  }

  function choose(row: number): Answer | Retry {
    if (!multiple) return withChecked([row]);
    if (!checked.delete(row)) checked.add(row);
    return retry('');
  }

  function readChoice(reply: string, rows: readonly string[]): Answer | Retry {
    if (reply === SUBMIT) return checked.size > 0 ? withChecked([]) : retry('Tick at least one option.');
    if (rows.includes(reply)) return choose(rows.indexOf(reply));
    // A client may let its user type in place of choosing.
    const typed = read(reply);
    return typed.status === 'answered' ? withChecked(typed.picks, typed.custom) : typed;
  }

  return async (title) => {
    const rows = options.map((option, index) => (multiple ? checkbox(index) : '') + optionLine(option, index));
    const reply = await ui.select(title, [...rows, OWN_ANSWER, ...(multiple ? [SUBMIT] : [])], limits());
    if (typeof reply !== 'string') return { status: 'cancelled' };
    return reply === OWN_ANSWER ? askOwnAnswer(title) : readChoice(reply, rows);
  };
}
