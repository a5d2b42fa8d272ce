import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { serialise } from '../../../src/port/frontmatter/serialise.js';

/** What YAML 1.1 lets a stream hold, without the characters that it takes for line breaks. */
const PRINTABLE = /^[\n\x20-\x7e\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd\u{10000}-\u{10ffff}]*$/u;

const yamlOf = (fields) => serialise(fields, '', {}).slice('---\n'.length, -'---\n'.length);

test.each([
  ['a pasted soft break', 'Pack a parcel\u2028for the courier\u2029'],
  ['mojibake', 'The courier\u00e2\u0080\u0099s box\u0085'],
  ['DEL and an escape', 'Seal\u007f it\u001b[0m'],
  ['a BOM and noncharacters', '\ufeffSeal it\ufffe\uffff'],
  ['half a surrogate pair', 'Seal it \ud83d'],
  ['a tab', 'Seal\tit'],
  ['dashes', 'Pack --- then ------ seal\\---'],
])('frontmatter with %s is printable, and is read back as it was', (_, text) => {
  const fields = { description: text, metadata: { [text]: text }, tools: [text] };
  const yaml = yamlOf(fields);
  expect(yaml).toMatch(PRINTABLE);
  expect(yaml).not.toContain('---');
  for (const version of ['1.1', '1.2']) expect(parse(yaml, { version })).toEqual(fields);
});

test.each(['=', '<<', 'no', '1:30'])('%s, which YAML 1.1 takes for something else, is quoted', (description) => {
  expect(yamlOf({ description })).toBe(`description: "${description}"\n`);
});

test('other text stays plain', () => {
  expect(yamlOf({ description: '黒パン -- café 🍞' })).toBe('description: 黒パン -- café 🍞\n');
});
