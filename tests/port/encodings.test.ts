import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { repository } from '../support/cli.js';
import { port, source, sourceAt } from './support.js';

const cases = readdirSync(join(repository, 'fixtures/cases'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => `cases/${name}`);
const TARGETS = ['copilot', 'gemini', 'claude'];

const clean = (text) => text.replace(/^\ufeff/, '').replaceAll('\r\n', '\n');
const SAVINGS = { CRLF: (text) => clean(text).replaceAll('\n', '\r\n'), 'a BOM': (text) => `\ufeff${clean(text)}` };

function outcome(fixture, save) {
  const resave = (file) => {
    const text = file.bytes.toString();
    const isUtf8Markdown = file.path.endsWith('.md') && file.bytes.equals(Buffer.from(text));
    return isUtf8Markdown ? { ...file, bytes: Buffer.from(save(text)) } : file;
  };
  const { texts, diagnostics, invocables } = port({ ...fixture, files: fixture.files.map(resave) }, TARGETS);
  const loaded = new Set(invocables.map(({ path }) => path));
  // A supporting file stays as it was saved.
  const read = Object.entries(texts).map(([path, text]) => [path, loaded.has(path) ? text : clean(text)]);
  return { texts: Object.fromEntries(read), diagnostics };
}

describe.each(['awkward-plugin', 'dialects', 'sample', ...cases])('the port of %s', (name) => {
  const fixture = sourceAt(`fixtures/${name}`);
  const expected = outcome(fixture, clean);

  test.each(Object.keys(SAVINGS))('is the same when it is saved with %s', (saving) => {
    expect(outcome(fixture, SAVINGS[saving])).toEqual(expected);
  });

  test.each(TARGETS)('to %s is not changed by a second pass', (target) => {
    const { texts } = port(fixture, target);
    expect(port(source(texts), target, { layout: 'mirror' }).texts).toEqual(texts);
  });
});
