import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readReply } from '../../src/ask/reply.js';

const question = (labels, multiple = false) => ({
  multiple,
  options: labels.map((label) => ({ label, recommended: false })),
});
const ways = ['Fast', 'Deep dive', 'Deep clean', 'Run it now', 'Stop, then rest', 'Straße', '黒ごま', 'Node 20'];

test.each([
  ['2', 1],
  ['2.', 1],
  ['#2', 1],
  ['２', 1],
  ['2, 2', 1],
  ['FAST', 0],
  ['Fast (Recommended)', 0],
  ['deep   DIVE', 1],
  ['fa', 0],
  ['lean', 2],
  ['it', 3],
  ['stop, then', 4],
  ['STRASSE', 5],
  ['ごま', 6],
  ['20', 7],
])('%s chooses one option', (reply, pick) => {
  expect(readReply(reply, question(ways))).toEqual({ status: 'answered', picks: [pick] });
});

test.each([
  ['3,1', [0, 2]],
  ['1 3', [0, 2]],
  ['1、3，4', [0, 2, 3]],
  ['1,', [0]],
  ['fast, 3, dive', [0, 1, 2]],
  ['Stop, then rest', [4]],
])('%s chooses several', (reply, picks) => {
  expect(readReply(reply, question(ways, true))).toEqual({ status: 'answered', picks });
});

test.each(['something else', 'fast, but carefully', 'not fast', '1.5', '2 loaves', 'ow', ','.repeat(3)])(
  '%s is an answer in the user’s own words',
  (reply) => {
    expect(readReply(reply, question(ways, true))).toEqual({ status: 'answered', picks: [], custom: reply });
  },
);

test('a short word is not found inside a longer one', () => {
  expect(readReply('no', question(['Run it now', 'Wait'])).custom).toBe('no');
});

test.each([
  ['deep', 'could mean #2 (Deep dive) or #3 (Deep clean)'],
  ['9', 'no option 9. Type a number from 1 to 8'],
  ['0', 'no option 0'],
  ['-1', 'no option -1'],
  ['1,9', 'no option 9'],
  ['1,2', 'only one'],
])('%s is asked again', (reply, reason) => {
  expect(readReply(reply, question(ways))).toEqual({ status: 'retry', reason: expect.stringContaining(reason) });
});

test('a whole label wins over a part of another', () => {
  expect(readReply('yes', question(['Yes to all', 'Yes'])).picks).toEqual([1]);
});

test('a number that is both a position and another option’s label is asked again', () => {
  const sizes = question(['2', '4', '8']);
  expect(readReply('2', sizes).reason).toContain('#1 (2) or #2 (4)');
  expect(readReply('#2', sizes).picks).toEqual([1]);
  expect(readReply('8', sizes).picks).toEqual([2]);
});

test('a lettered option is chosen by its letter', () => {
  const options = [
    { label: 'Bake', letter: 'A', recommended: false },
    { label: 'Age', letter: 'B', recommended: false },
  ];
  expect(readReply('b', { multiple: false, options }).picks).toEqual([1]);
  expect(readReply('A)', { multiple: false, options }).picks).toEqual([0]);
});

test('whatever the labels, each option can be chosen', () => {
  const labels = fc.array(fc.oneof(fc.string({ minLength: 1 }), fc.stringMatching(/^#?[1-3]$/)), { minLength: 1 });
  fc.assert(
    fc.property(labels, (all) => {
      for (const index of all.keys()) expect(readReply(`#${index + 1}`, question(all)).picks).toEqual([index]);
    }),
    { seed: 6 },
  );
});

test.each([
  ['safe', 'Unsafe'],
  ['install', "Don't install"],
  ['no', 'Now'],
])('%s does not choose %s', (reply, label) => {
  expect(readReply(reply, question([label, 'Later']))).toMatchObject({ picks: [], custom: reply });
});
