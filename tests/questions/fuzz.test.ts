import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { repository } from '../support/cli.js';
import { mirror } from './convert.js';

const folder = join(repository, 'fixtures/dialects');
const samples = readdirSync(folder)
  .filter((name) => name.endsWith('.md'))
  .map((name) => readFileSync(join(folder, name), 'utf8'));
const allLines = samples.flatMap((sample) => sample.split('\n'));

const NOISE = [
  '"',
  "'",
  '`',
  '```',
  '(',
  ')',
  '[',
  ']',
  '{',
  '}',
  '**',
  '\n',
  '\n\n',
  '  ',
  '> ',
  '- ',
  ': ',
  ',',
  '|',
  '\\',
  '<',
  ' AskUserQuestion ',
];
const change = fc.record({
  at: fc.nat(),
  removes: fc.constantFrom(0, 0, 0, 1, 3, 20),
  adds: fc.oneof(
    fc.constantFrom(...NOISE),
    fc.constantFrom(...allLines).map((line) => `\n${line}\n`),
    fc.constant(null),
  ),
});

/** A fixture with random damage, and with words in it that nothing but the author could have put there. */
const damaged = fc.tuple(fc.constantFrom(...samples), fc.array(change, { maxLength: 8 })).map(([sample, changes]) =>
  changes.reduce((text, { at, removes, adds }, index) => {
    const start = at % text.length;
    return text.slice(0, start) + (adds ?? ` canary${index} `) + text.slice(start + removes);
  }, sample),
);

test('damaged questions neither crash the readers nor lose a word', () => {
  const property = fc.property(damaged, (text) => {
    const converted = mirror(text);
    // The first word after a fence's opening is its language, which goes with the fence.
    for (const canary of text.match(/(?<!(?:```|~~~) *)canary\d/g) ?? []) expect(converted).toContain(canary);
  });
  fc.assert(property, { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 1000) });
});
