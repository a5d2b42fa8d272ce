import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineEnd, lineStart, locator } from '../../src/core/position.js';

test('offsets get their lines and columns in whatever order they are asked for', () => {
  const texts = fc.string({ unit: fc.constantFrom('a', '\n') });
  fc.assert(
    fc.property(texts, fc.array(fc.nat()), (text, picks) => {
      const locate = locator(text);
      for (const offset of picks.map((pick) => pick % (text.length + 1))) {
        const lines = text.slice(0, offset).split('\n');
        expect(locate(offset)).toEqual({ line: lines.length, column: lines.at(-1).length + 1 });
      }
    }),
  );
});

test.each([
  [0, ''],
  [1, 'rye'],
  [4, 'rye'],
  [5, 'oat'],
  [8, 'oat'],
])('offset %i lies in the line %j', (offset, line) => {
  const text = '\nrye\noat';
  expect(text.slice(lineStart(text, offset), lineEnd(text, offset))).toBe(line);
});
