import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SettingsDocument } from '../../../src/install/settings/document.js';

const JSON_FILES = {
  'no text': '',
  'an empty object': '{}',
  'an empty object on two lines': '{\n}\n',
  'only a comment inside': '{\n  // mine\n}\n',
  'one line': '{"theme":"dark","servers":{"mine":{"a":1}},"hooks":{"Stop":[{"c":"x"}]}}',
  tabs: '{\n\t"theme": "dark",\n\t"servers": {}\n}\n',
  'CRLF and a BOM': '\uFEFF{\r\n    "theme": "dark",\r\n    "hooks": {"Stop": []}\r\n}\r\n',
  'mixed line ends': '{\r\n  "a": 1,\n  "b": 2\n}',
  'trailing commas': '{\n  "servers": {\n    "mine": {},\n  },\n  "hooks": { "Stop": [1,], },\n}\n',
  comments:
    '// top\n{\n  "theme": "dark", /* a, b */\n  "servers": {\n    "mine": {} // keep, this\n    // and this\n  } // end\n}\n// tail',
  'numbers and escapes': '{ "n": 1.50, "big": 12345678901234567890, "e": "\\u00e9" }',
};
const TOML_FILES = {
  'no text': '',
  'no last line end': 'model = "x"',
  'a last comment': '[servers.mine]\ncommand = "x"   # keep\n\n# tail',
  'blank lines': '\n\nmodel = "x"\n\n\n',
  CRLF: '# mine\r\n[servers.mine]\r\ncommand = "x"\r\n',
  'a header in a string': 'note = """\n[servers.a]\n"""\nlist = [\n[1],\n]\n',
};
const SERVERS = ['a', 'b.c', 'd e'].map((name) => ({
  keys: ['servers', name],
  value: { run: `"$x" # ${name}`, env: { A: '1' } },
}));
const ITEMS = [1, 2, 3, 4].map((number) => ({
  keys: ['hooks', 'Stop'],
  value: { command: `hook ${number}` },
  isItem: true,
}));
const PARENTS = [['hooks', 'Stop'], ['hooks'], ['servers'], []];

function withEntry(document, { keys, value, isItem }) {
  return document.with(isItem ? [...keys, document.valueAt(keys)?.length ?? 0] : keys, value);
}

function keysIn(document, { keys, value, isItem }) {
  return isItem ? [...keys, document.valueAt(keys).findIndex((item) => item.command === value.command)] : keys;
}

function withoutEntry(document, entry) {
  return document.without([keysIn(document, entry)]);
}

describe.each([
  ['settings.json', JSON_FILES, [...SERVERS, ...ITEMS]],
  ['config.toml', TOML_FILES, SERVERS],
])('%s', (path, files, entries) => {
  test.each(Object.entries(files))('with %s is as it was, in whatever order entries come and go', (_, text) => {
    const order = fc.shuffledSubarray(entries, { minLength: entries.length });
    const start = new SettingsDocument(path, Buffer.from(text));
    fc.assert(
      fc.property(order, order, (coming, going) => {
        const full = coming.reduce(withEntry, start);
        for (const { keys, value } of SERVERS) expect(full.valueAt(keys)).toEqual(value);
        let rest = going.reduce(withoutEntry, full);
        for (const keys of path.endsWith('.json') ? PARENTS : []) {
          if (start.valueAt(keys) === undefined) rest = rest.without([keys]);
        }
        expect(Buffer.from(rest.bytes).toString()).toBe(text);
      }),
      { numRuns: 15, seed: 1 },
    );
  });

  test.each(Object.entries(files))('with %s, entries removed at once leave what one by one would', (_, text) => {
    const full = entries.reduce(withEntry, new SettingsDocument(path, Buffer.from(text)));
    fc.assert(
      fc.property(fc.shuffledSubarray(entries), (going) => {
        const atOnce = full.without(going.map((entry) => keysIn(full, entry)));
        expect(atOnce.bytes).toEqual(going.reduce(withoutEntry, full).bytes);
      }),
      { numRuns: 15, seed: 1 },
    );
  });

  test.each(Object.entries(files))('with %s, keys added at once lie as if added one by one', (_, text) => {
    const start = new SettingsDocument(path, Buffer.from(text));
    const members = SERVERS.map(({ keys, value }) => ({ key: keys[1], value }));
    expect(start.withMembers(['servers'], members).bytes).toEqual(SERVERS.reduce(withEntry, start).bytes);
  });
});

test.each(Object.entries(JSON_FILES))('with %s, items added at once lie as if added one by one', (_, text) => {
  const start = new SettingsDocument('a.json', Buffer.from(text));
  const values = ITEMS.map(({ value }) => value);
  expect(start.withItems(['hooks', 'Stop'], values).bytes).toEqual(ITEMS.reduce(withEntry, start).bytes);
});

test('an entry takes the indent and the line ends of its file', () => {
  const document = new SettingsDocument('a.json', Buffer.from('{\r\n\t"a": 1 // one\r\n}')).with(['b'], { c: 2 });
  expect(Buffer.from(document.bytes).toString()).toBe('{\r\n\t"a": 1, // one\r\n\t"b": {\r\n\t\t"c": 2\r\n\t}\r\n}');
});

test.each([
  ['a.json', '{"servers": []}', 'servers is not an object'],
  ['a.json', '[]', 'its content is not an object'],
  ['a.json', '{"servers": {}, "servers": {}}', 'Give each key on the way once'],
  ['a.toml', 'servers = { mine = {} }', 'not as an inline table'],
])('%s with %s takes no entry', (path, text, reason) => {
  expect(() => new SettingsDocument(path, Buffer.from(text)).with(['servers', 'q'], { a: 1 })).toThrow(reason);
});
