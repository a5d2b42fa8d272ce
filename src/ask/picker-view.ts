import { OWN_ANSWER } from '../core/picker-rows.js';
import type { Option } from '../core/question.js';
import type { Picker } from './picker.js';
import { answerSummary, canSkip, caption, optionMarker, questionNotes, questionText } from './wording.js';

export type Style = 'accent' | 'bold' | 'muted' | 'success' | 'warning';

/** What a host lends the picker to draw with. Sizes are in terminal cells. */
export interface Canvas {
  width: number;
  height: number;
  wrap(text: string, width: number): string[];
  paint(style: Style, text: string): string;
  /** The text field with its cursor. */
  field(width: number): string[];
}

export function drawPicker(picker: Picker, canvas: Canvas): string[] {
  const { turn } = picker;
  const block = (style: Style, text: string): string[] =>
    text ? canvas.wrap(canvas.paint(style, text), canvas.width) : [];
  const top = [
    ...block('accent', caption(turn)),
    ...block('bold', questionText(turn.question)),
    ...block('muted', questionNotes(turn.question).join('\n')),
  ];
  const bottom = [...block('warning', picker.problem ?? ''), ...block('muted', keyHelp(picker, canvas))];
  const rows = (shown: (option: Option, index: number) => Option): string[][] => [
    ...turn.question.options.map((option, index) => drawOption(picker, shown(option, index), index, canvas)),
    drawField(picker, canvas),
  ];
  const spacious = [...top, '', ...rows((option) => option).flat(), '', ...bottom];
  if (spacious.length <= canvas.height) return spacious;

  // Short of room, as in the ten lines that Gemini gives a command, only the current option is described.
  const brief = rows((option, index) =>
    index === picker.row ? option : { ...option, description: undefined, details: undefined },
  );
  return [...top, ...scroll(brief, picker.row, canvas.height - top.length - bottom.length, canvas), ...bottom];
}

function drawOption(picker: Picker, option: Option, index: number, canvas: Canvas): string[] {
  const { paint } = canvas;
  const { multiple, options } = picker.turn.question;
  const isCurrent = picker.row === index;
  const box = picker.checked.has(index) ? '[x] ' : '[ ] ';
  const marker = optionMarker(option, index).padStart(String(options.length).length + 1);
  const lead = `${isCurrent ? '❯' : ' '} ${multiple ? box : ''}${marker} `;
  const mark = option.recommended ? ` ${paint('success', '(recommended)')}` : '';
  const below = [option.description ?? [], option.details ?? []].flat().map((line) => paint('muted', line));
  const lines = [(isCurrent ? paint('accent', option.label) : option.label) + mark, ...below];
  const wrapped = lines.flatMap((line) => canvas.wrap(line, Math.max(2, canvas.width - lead.length)));
  return hang(isCurrent ? paint('accent', lead) : lead, lead.length, wrapped);
}

function drawField(picker: Picker, canvas: Canvas): string[] {
  const { paint } = canvas;
  const width = Math.max(2, canvas.width - 2);
  const pointer = picker.inField ? paint('accent', '❯ ') : '  ';
  if (picker.turn.question.options.length === 0) return hang(pointer, 2, canvas.field(width));

  const title = picker.isReply ? 'Your reply' : OWN_ANSWER;
  const lines = picker.inField
    ? [...canvas.wrap(paint('accent', `${title}:`), width), ...canvas.field(width)]
    : canvas.wrap(picker.text ? `${title}: ${picker.text}` : title, width);
  return hang(pointer, 2, lines);
}

function hang(lead: string, indent: number, lines: readonly string[]): string[] {
  return lines.map((line, index) => (index === 0 ? lead : ' '.repeat(indent)) + line);
}

/** The rows around the current one that fit in `height` lines, with a count of those left out. */
function scroll(rows: readonly string[][], current: number, height: number, canvas: Canvas): string[] {
  if (rows.flat().length <= height) return rows.flat();
  const room = Math.max(2, height - 2);
  const lines = rows[current] ?? [];
  const shown = lines.length > room ? [...lines.slice(0, room - 1), '  …'] : [...lines];
  const fits = (row?: string[]): boolean => row !== undefined && shown.length + row.length <= room;
  let [first, last] = [current, current];
  while (fits(rows[first - 1]) || fits(rows[last + 1])) {
    if (fits(rows[first - 1])) shown.unshift(...(rows[--first] ?? []));
    if (fits(rows[last + 1])) shown.push(...(rows[++last] ?? []));
  }
  const more = (arrow: string, count: number): string[] =>
    count > 0 ? [canvas.paint('muted', `  ${arrow} ${count} more`)] : [];
  return [...more('↑', first), ...shown, ...more('↓', rows.length - 1 - last)];
}

/** Lines break between keys, never between a key and its meaning. */
function keyHelp(picker: Picker, { wrap, width }: Canvas): string {
  const { question, timeout } = picker.turn;
  const keys = [
    question.options.length > 0 && '↑↓ move',
    question.multiple && !picker.inField && 'Space tick',
    `Enter ${enterHelp(picker)}`,
    'Esc cancel',
    timeout && `${timeout} s limit`,
  ];
  const lines: string[] = [];
  for (const key of keys.filter((each) => typeof each === 'string')) {
    const longer = `${lines.at(-1)} · ${key}`;
    if (lines.length > 0 && wrap(longer, width).length === 1) lines[lines.length - 1] = longer;
    else lines.push(key);
  }
  return lines.join('\n');
}

function enterHelp(picker: Picker): string {
  const { question } = picker.turn;
  if (canSkip(picker.turn) && !picker.text) return 'skip';
  if (!picker.inField) return question.multiple ? 'submit' : 'choose';
  const selection = picker.isReply ? picker.selection() : undefined;
  return selection?.status === 'answered' && !selection.custom
    ? `choose ${answerSummary(question, selection)}`
    : 'submit';
}
