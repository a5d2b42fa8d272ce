import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rewriteQuestions } from '../../src/questions/rewrite.js';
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

/** An undamaged question, which damage further down must not reach. */
const INTACT = 'Use AskUserQuestion:\n- question: "Which peg?"\n- options:\n  - "Steel"\n  - "Wood"\n\n## Damage\n\n';
const REPLY_LINE =
  /(?:Type (?:a|the) (?:number|letter)s? |自由に回答|直接输入|직접 답변).*\n[ >]*(?:Wait for the user's answer|ユーザーの回答を|等待用户|사용자의 답변을)/g;
const count = (text, pattern) => text.match(pattern)?.length ?? 0;

test('damage neither crashes the readers, nor loses a word, nor leaves half a menu', () => {
  let menus = 0;
  const property = fc.property(damaged, (sample) => {
    const text = INTACT + sample;
    const converted = mirror(text);
    // The first word after a fence's opening is its language, which goes with the fence.
    for (const canary of text.match(/(?<!(?:```|~~~) *)canary\d/g) ?? []) expect(converted).toContain(canary);
    expect(converted).toContain('**Which peg?**\n\n1. **Steel**\n2. **Wood**\n\nType a number');

    const offering = rewriteQuestions(text, 'input.md')
      .mentions.flatMap(({ outcome, questions }) => (outcome === 'unreadable' ? [] : questions))
      .filter(({ options, runtimeOptions }) => options.length > 0 || runtimeOptions);
    expect(count(converted, REPLY_LINE) - count(text, REPLY_LINE)).toBe(offering.length);
    menus += offering.length - 1;
  });
  const numRuns = Number(process.env.FUZZ_RUNS ?? 300);
  fc.assert(property, { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns });
  // A reader that gave up at any damage would pass all of the above.
  expect(menus).toBeGreaterThan(2 * numRuns);
});
