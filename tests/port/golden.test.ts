import { describe, expect, test } from 'vitest';
import { targets } from '../../src/targets/index.js';
import { port, source, sourceAt } from './support.js';

const orchard = sourceAt('fixtures/targets/orchard', 'orchard');

/** What follows the rules in a hook adapter. */
const SHIPPED_CODE = /^ {2}"names": .*/ms;

function listing({ texts, diagnostics }) {
  const files = Object.entries(texts).map(([path, text]) => `===== ${path}\n${text.replace(SHIPPED_CODE, '')}`);
  const said = diagnostics.map(
    ({ path, line = 1, severity, code, message }) => `${path}:${line}: ${severity}: ${message} [${code}]\n`,
  );
  return [...files, `===== diagnostics\n${said.join('')}`].join('\n');
}

function resaved(change) {
  const resave = (file) => (file.path.endsWith('.md') ? { ...file, bytes: change(file.bytes.toString()) } : file);
  return { ...orchard, files: orchard.files.map(resave) };
}

const savings = {
  CRLF: (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
  'a BOM': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
};

describe.each(targets)('$id', ({ id, plugin }) => {
  const result = port(orchard, id);

  test('project', async () => {
    await expect(listing(result)).toMatchFileSnapshot(`../../fixtures/targets/golden/${id}.txt`);
  });

  if (plugin) {
    test('plugin', async () => {
      const text = listing(port(orchard, id, { layout: 'plugin' }));
      await expect(text).toMatchFileSnapshot(`../../fixtures/targets/golden/${id}-plugin.txt`);
    });
  }

  test.each(Object.keys(savings))('saved with %s, it gives the same', (name) => {
    const again = port(resaved(savings[name]), id);
    expect(again.diagnostics).toEqual(result.diagnostics);
    expect(Object.keys(again.texts)).toEqual(Object.keys(result.texts));
    for (const { path, bytes } of again.files) {
      // Supporting markdown stays as it was saved; what a runtime loads is always plain UTF-8.
      const keepsItsForm = path.endsWith('/guides/ripeness.md');
      expect(Buffer.from(bytes)).toEqual((keepsItsForm ? savings[name] : Buffer.from)(result.texts[path]));
    }
  });

  test('a second pass changes nothing', () => {
    expect(port(source(result.texts), id, { layout: 'mirror' }).texts).toEqual(result.texts);
  });

  test('it is the same beside other targets, and wherever the source lies', () => {
    const moved = sourceAt('fixtures/targets/orchard', '/elsewhere/checkout');
    expect(port(moved, ['claude', 'copilot', 'opencode', id]).texts).toMatchObject(result.texts);
  });
});

test.each(['copilot', 'codex', 'opencode', 'agents'])('%s: a ported skill is ported to itself', (id) => {
  const body = 'Price $0 at $4.50 with the Bash tool. Say `Hi!` and use AskUserQuestion to confirm.\n';
  const first = port({ 'skills/price/SKILL.md': body }, id);
  const [text] = Object.values(first.texts);
  expect(text).toContain('askconv:notes');
  expect(port({ 'skills/price/SKILL.md': text }, id).texts).toEqual(first.texts);
});
