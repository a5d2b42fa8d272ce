import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { preambleEdits } from '../../src/questions/preamble.js';
import { repository } from '../support/cli.js';
import { body } from './convert.js';

const EXAMPLE = /(`{3,})markdown before\n([\s\S]*?)\1\n\n(`{3,})markdown after\n([\s\S]*?)\3/g;
const read = (path) => readFileSync(join(repository, path), 'utf8');

test.each(['README.md', 'docs/questions.md'])('the examples in %s are what askconv writes', (path) => {
  const examples = [...read(path).matchAll(EXAMPLE)];
  expect(examples.length).toBeGreaterThan(0);
  for (const [, , before, , after] of examples) expect(body(before)).toBe(after);
});

test('the preamble in docs/questions.md is what askconv writes', () => {
  const [{ text }] = preambleEdits('', { asking: { id: 'test' }, mode: 'menu', isAgent: false });
  expect(read('docs/questions.md')).toContain(text.replace(/<!--.*-->/g, '').trim());
});
