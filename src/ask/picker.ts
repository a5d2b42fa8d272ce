import { cleanLine } from './clean.js';
import { type Answer, answered, type Retry, retry, type Turn } from './model.js';
import { readReply, replyReader } from './reply.js';

/**
 * The state of a picker: a row for each option, then a row with a text field. It knows no terminal, so the command
 * and the pi extension behave alike. Each brings its own keys and its own text field.
 */
export class Picker {
  readonly turn: Turn;
  readonly checked = new Set<number>();
  row: number;
  /** The text was begun on an option's row, so it may name options. Begun on its own row, it is taken as it is. */
  isReply = false;
  text = '';
  problem: string | undefined;
  private readonly readFreeText: (reply: string) => Answer | Retry;

  constructor(turn: Turn) {
    const { options, multiple } = turn.question;
    this.turn = turn;
    const recommended = options.findIndex((option) => option.recommended);
    this.row = multiple || recommended < 0 ? 0 : recommended;
    this.readFreeText = replyReader(turn);
  }

  get inField(): boolean {
    return this.row === this.turn.question.options.length;
  }

  move(step: 1 | -1): void {
    const rows = this.turn.question.options.length + 1;
    this.row = (this.row + step + rows) % rows;
    this.problem = undefined;
    if (!this.text) this.isReply = false;
  }

  toggle(): void {
    if (this.turn.question.multiple && !this.checked.delete(this.row)) this.checked.add(this.row);
    this.problem = undefined;
  }

  /** Typing anywhere goes to the field, so that "deep" and Enter never choose whichever row was current. */
  type(text: string): void {
    if (text === this.text) return;
    if (!this.text && !this.inField) this.isReply = true;
    this.text = text;
    this.row = this.turn.question.options.length;
    this.problem = undefined;
  }

  /** The answer, or undefined if the picker stays open and shows why. */
  submit(): Answer | undefined {
    const outcome = this.turn.question.options.length === 0 ? this.readFreeText(this.text) : this.selection();
    if (outcome.status !== 'retry') return outcome;
    this.problem = outcome.reason;
    return undefined;
  }

  /** What Enter would give now, on a question that has options. */
  selection(): Answer | Retry {
    const { question } = this.turn;
    const text = cleanLine(this.text);
    if (!question.multiple && !this.inField) return answered([this.row]);
    if (!text && this.inField) return retry('Type your answer here, or move to an option.');
    if (!text && this.checked.size === 0) return retry('Tick at least one option with Space.');

    const typed = text && this.isReply ? readReply(text, question) : answered([], text);
    return typed.status === 'retry' ? typed : answered([...this.checked, ...typed.picks], typed.custom);
  }
}
