import { Input, matchesKey, truncateToWidth, wrapTextWithAnsi } from '@earendil-works/pi-tui';
import type { Answer, Asker } from '../../ask/model.js';
import { Picker } from '../../ask/picker.js';
import { drawPicker } from '../../ask/picker-view.js';
import { questionText } from '../../ask/wording.js';
import type { Keybindings, Theme, Tui, TuiComponent, Ui } from './api.js';

/** Lines kept for the picker's two rules, and for pi's status line and footer. */
const RESERVED_LINES = 8;

/** Shows the picker in place of pi's editor. */
export function tuiAsker(ui: Ui): Asker {
  return (turn, signal) =>
    ui.custom<Answer>(
      (tui, theme, keys, done) => {
        signal.addEventListener('abort', () => done({ status: 'cancelled' }));
        return pickerComponent(new Picker(turn), tui, theme, keys, done);
      },
      { blocked: { kind: 'question', message: questionText(turn.question) } },
    );
}

function pickerComponent(
  picker: Picker,
  tui: Tui,
  theme: Theme,
  keys: Keybindings,
  done: (answer: Answer) => void,
): TuiComponent {
  const field = new Input({ prompt: '' });
  const press = (data: string): Answer | undefined => {
    if (keys.matches(data, 'tui.select.cancel')) return { status: 'cancelled' };
    if (keys.matches(data, 'tui.select.confirm')) return picker.submit();
    if (keys.matches(data, 'tui.select.up')) picker.move(-1);
    else if (keys.matches(data, 'tui.select.down')) picker.move(1);
    else if (matchesKey(data, 'space') && !picker.inField) picker.toggle();
    else {
      field.handleInput(data);
      picker.type(field.getValue());
    }
    return undefined;
  };
  return {
    focused: false,
    handleInput(data) {
      const answer = press(data);
      if (answer) done(answer);
      else tui.requestRender();
    },
    render(width) {
      // A focused field places the real cursor, where an input method opens its window.
      field.focused = this.focused === true;
      const lines = drawPicker(picker, {
        width: Math.max(2, width - 2),
        height: tui.terminal.rows - RESERVED_LINES,
        wrap: wrapTextWithAnsi,
        paint: (style, text) => (style === 'bold' ? theme.bold(text) : theme.fg(style, text)),
        field: (fieldWidth) => field.render(fieldWidth),
      });
      const rule = theme.fg('border', '─'.repeat(width));
      return [rule, ...lines.map((line) => truncateToWidth(` ${line}`, width)), rule];
    },
    invalidate() {},
  };
}
