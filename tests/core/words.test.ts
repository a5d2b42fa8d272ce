import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchesIn } from '../../src/core/pattern.js';
import { indexOfWord, matchesOpenedBy } from '../../src/core/words.js';

const textOf = (parts, minLength = 0) =>
  fc.array(fc.constantFrom(...parts), { minLength, maxLength: 12 }).map((all) => all.join(''));

test('a word is found where `indexOf` finds it, wherever its rarest character stands', () => {
  const parts = ['e', 'k', 'Q', '窯', 'eeeee'];
  fc.assert(
    fc.property(textOf(parts), textOf(parts, 1), textOf(parts), fc.nat(20), (before, word, after, from) => {
      const text = before + word.slice(1) + word + after;
      expect(indexOfWord(text, word, from)).toBe(text.indexOf(word, from));
    }),
    { numRuns: 2000 },
  );
});

test('the matches at given openings are those of a search of the whole text', () => {
  const pattern = /\b(?:Kiln(?: Log)?|Log\()/;
  const places = (matches) => Array.from(matches, ({ 0: text, index }) => [index, text]);
  fc.assert(
    fc.property(textOf(['Kiln', 'Log', ' ', '(', 'x']), (text) => {
      const found = matchesOpenedBy(text, ['Log', 'Kiln', 'Kil'], new RegExp(pattern, 'y'));
      expect(places(found)).toEqual(places(matchesIn(text, new RegExp(pattern, 'g'))));
    }),
    { numRuns: 2000 },
  );
});
