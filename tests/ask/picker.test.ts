import { PassThrough } from 'node:stream';
import { wrapAnsi } from 'fast-wrap-ansi';
import { describe, expect, test } from 'vitest';
import { Picker } from '../../src/ask/picker.js';
import { drawPicker } from '../../src/ask/picker-view.js';
import { pickerAsker } from '../../src/ask/prompt.js';
import { readRequest } from '../../src/ask/request.js';

const [UP, DOWN, LEFT, ENTER, BACKSPACE] = ['\x1b[A', '\x1b[B', '\x1b[D', '\r', '\x7f'];
const turnOf = (fields, place = {}) => ({
  question: readRequest({ questions: [{ question: 'Which way?', options: ['Fast', 'Deep'], ...fields }] })[0],
  index: 0,
  total: 1,
  ...place,
});

/** The answer after these keys, or cancelled if the picker is still open when they run out. */
function press(turn, keys) {
  const input = new PassThrough();
  const answer = pickerAsker({ input, output: new PassThrough().resume(), colour: false })(
    turn,
    new AbortController().signal,
  );
  input.end(keys.join(''));
  return answer;
}

describe('keys', () => {
  const multi = { multiSelect: true };
  test.each([
    ['Enter takes the current row', {}, [DOWN, ENTER], [1]],
    ['a line feed is Enter too', {}, [DOWN, '\n'], [1]],
    ['the recommended row is current at first', { options: ['Fast', 'Deep (Recommended)'] }, [ENTER], [1]],
    ['a typed label chooses', {}, ['deep', ENTER], [1]],
    ['a refused reply can be mended', {}, ['23', ENTER, BACKSPACE, ENTER], [1]],
    ['an option can be chosen after typing', {}, ['slow', UP, ENTER], [1]],
    ['typed words are an own answer', {}, ['go slw', LEFT, 'o', ENTER], [], 'go slow'],
    ['on its own row a number is an own answer', {}, [UP, ENTER, '2', ENTER], [], '2'],
    ['Space ticks and unticks', multi, [' ', DOWN, ' ', UP, ' ', ENTER], [1]],
    ['nothing ticked is no answer', multi, [ENTER, ENTER, '2,1', ENTER], [0, 1]],
    ['ticks and own words go together', multi, [' ', UP, 'and rest', ENTER], [0], 'and rest'],
    ['ticking leaves the text alone', multi, [UP, 'rest', UP, ' ', DOWN, 's', ENTER], [1], 'rests'],
  ])('%s', async (_name, fields, keys, picks, custom) => {
    expect(await press(turnOf(fields), keys)).toEqual({ status: 'answered', picks, custom });
  });

  test.each([['\x03'], ['\x04'], ['']])('%j cancels', async (key) => {
    expect(await press(turnOf({}), [DOWN, key, key && ENTER])).toEqual({ status: 'cancelled' });
  });

  test('empty free text is a skip only in a series', async () => {
    expect(await press(turnOf({ options: [] }, { total: 2 }), [ENTER])).toEqual({ status: 'skipped' });
    expect((await press(turnOf({ options: [] }), [ENTER, 'rye', ENTER])).custom).toBe('rye');
  });
});

describe('drawing', () => {
  const draw = (picker, width, height) =>
    drawPicker(picker, {
      width,
      height,
      wrap: (text, columns) => wrapAnsi(text, columns, { hard: true }).split('\n'),
      paint: (_style, text) => text,
      field: () => [picker.text],
    });

  test('text wraps under its own row', () => {
    const options = [{ label: 'Rye (Recommended)', description: 'Dense, slow and best on the second day' }, '黒ごま'];
    const picker = new Picker(turnOf({ options, header: 'Loaf', multiSelect: true }, { index: 1, total: 3 }));
    picker.toggle();
    expect(draw(picker, 36, 24).join('\n')).toMatchInlineSnapshot(`
      "Question 2 of 3 · Loaf
      Which way?

      ❯ [x] 1. Rye (recommended)
               Dense, slow and best on the
               second day
        [ ] 2. 黒ごま
        Type your own answer

      ↑↓ move · Space tick · Enter submit
      Esc cancel"
    `);
  });

  test('a low screen shows every label before any other description', () => {
    const options = ['Rye', 'Spelt', 'Oat', 'Corn'].map((label) => ({ label, description: `All ${label}` }));
    expect(draw(new Picker(turnOf({ options })), 60, 9).join('\n')).toMatchInlineSnapshot(`
      "Which way?
      ❯ 1. Rye
           All Rye
        2. Spelt
        3. Oat
        4. Corn
        Type your own answer
      ↑↓ move · Enter choose · Esc cancel"
    `);
  });

  test('a long list scrolls within the screen and keeps the current row in view', () => {
    const options = Array.from({ length: 30 }, (_, index) => ({
      label: `Loaf ${index}`,
      description: 'x '.repeat(index * 9),
    }));
    const picker = new Picker(turnOf({ options }));
    for (const { label } of options) {
      const lines = draw(picker, 40, 14);
      expect(lines.length).toBeLessThanOrEqual(14);
      expect(lines.find((line) => line.startsWith('❯'))).toContain(label);
      expect(lines.join()).toMatch(/↓ \d+ more|Type your own answer/);
      picker.move(1);
    }
  });
});
