import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { rewriteQuestions } from '../../src/questions/rewrite.js';
import { decode } from '../../src/source/decode.js';
import { repository } from '../support/cli.js';
import { mirror, questionsIn } from './convert.js';

const folder = join(repository, 'fixtures/dialects');
const names = readdirSync(folder).filter((name) => name.endsWith('.md'));

const crlf = (text) => text.replaceAll('\n', '\r\n');
const menusOf = (text) =>
  questionsIn(decode(Buffer.from(text)).text).map(({ multiple, options }) => ({
    multiple,
    options: options.map(({ label, recommended }) => [label.replace(/[“”]/g, '"'), recommended]),
  }));

const outsideFences = (change) => (text) =>
  text.replace(/^( *```[\s\S]*?```$)|^.+$/gm, (line, fence) => fence ?? change(line));
const HABITS = {
  'mixed line ends': (text) => text.replace(/\n(.*\n)?/g, '\r\n$1'),
  'no final newline': (text) => text.trimEnd(),
  'trailing spaces': (text) => text.replace(/$/gm, '  '),
  tabs: (text) => text.replace(/^(?: {4})+/gm, (space) => '\t'.repeat(space.length / 4)),
  'non-breaking spaces': (text) => text.replace(/^ +|(?<=[:-]) /gm, (space) => '\u00a0'.repeat(space.length)),
  'curly quotes': outsideFences((line) => (line.includes('<') ? line : line.replace(/"([^"]*)"/g, '“$1”'))),
  'star bullets': outsideFences((line) => line.replace(/^([> ]*)- /, '$1* ')),
  'plus bullets': outsideFences((line) => line.replace(/^([> ]*)- /, '$1+ ')),
};

describe.each(names)('%s', (name) => {
  const source = readFileSync(join(folder, name), 'utf8');
  const converted = mirror(source);

  test('matches its golden file', async () => {
    await expect(converted).toMatchFileSnapshot(join(folder, 'golden', name));
  });

  test('reports its mentions and warnings', async () => {
    const { mentions, diagnostics } = rewriteQuestions(source, name);
    const lines = [
      ...mentions.map(({ line, column, dialect, outcome }) => `${line}:${column} ${dialect} ${outcome}`),
      ...diagnostics.map(
        ({ line, column, severity, message, code }) => `${line}:${column} ${severity}: ${message} [${code}]`,
      ),
    ];
    await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(join(folder, 'golden', name.replace(/md$/, 'txt')));
  });

  test('keeps CRLF and a BOM', () => {
    expect(mirror(crlf(source))).toBe(crlf(converted));
    expect(mirror(`\ufeff${source}`)).toBe(`\ufeff${converted}`);
  });

  test('is not changed by a second pass', () => {
    expect(mirror(converted)).toBe(converted);
  });

  test.each(Object.keys(HABITS))('gives the same menus with %s', (habit) => {
    expect(menusOf(HABITS[habit](source))).toEqual(menusOf(source));
  });
});
