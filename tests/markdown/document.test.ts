import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { rewriteQuestions } from '../../src/convert/rewrite.js';
import { parseDocument } from '../../src/markdown/document.js';
import { standInFor } from '../../src/markdown/paragraph.js';
import { respell } from '../../src/markdown/respell.js';

vi.mock('../../src/markdown/paragraph.js', async (load) => {
  const original = await load();
  return { ...original, standInFor: vi.fn(original.standInFor) };
});
vi.mock('../../src/markdown/respell.js', { spy: true });

const NAMES = { paragraph: 'p', listItem: 'item', blockquote: 'quote', code: 'fence' };

/** The tree in one line: containers by their type, and leaves by their text. */
function shape(at) {
  const inner = at.children().map(shape).join(' ');
  if (at.node.type === 'section') return inner;
  return at.text ? `<${at.text}>` : `${NAMES[at.node.type] ?? at.node.type}(${inner})`;
}

test.each([
  ['a sentence that wraps', 'Pitch the\ntent.\nSleep.', 'p(<Pitch the> <tent.>) p(<Sleep.>)'],
  ['a closing tag under an item', '- Dome\n</step>', 'list(item(p(<Dome>))) p(<</step>>)'],
  ['an opening tag over a list', '<step>\n- Dome', 'p(<<step>>) list(item(p(<Dome>)))'],
  ['a new sentence under an item', '- Dome\nIf wet, stop', 'list(item(p(<Dome>))) p(<If wet, stop>)'],
  ['an unindented wrap of an item', '- Dome, which is\nroomy', 'list(item(p(<Dome, which is> <roomy>)))'],
  ['a key under a nested list', '- a:\n  - b\n  c: d', 'list(item(p(<a:>) list(item(p(<b>))) p(<c: d>)))'],
  ['letters', 'A) Dome\nB) Ridge', 'list(item(p(<A) Dome>)) item(p(<B) Ridge>)))'],
  ['bullets that change', '• Dome\n* Ridge', 'list(item(p(<Dome>)) item(p(<Ridge>)))'],
  ['two spaces under a number', '10. Tent\n  - Dome', 'list(item(p(<Tent>) list(item(p(<Dome>)))))'],
  ['a label that opens like a block', '- > 4 walkers\n- - - x', 'list(item(p(<> 4 walkers>)) item(p(<- - x>)))'],
  ['indented prose', 'Then:\n\n    Sleep.', 'p(<Then:>) p(<Sleep.>)'],
  ['a fence in a fence of its length', '```md\n```sh\nls\n```\n```\nEnd.', 'fence(fence(<ls>)) p(<End.>)'],
  ['a fence with too little indent', '- Run:\n  ```\nls\n  ```', 'list(item(p(<Run:>) fence(p(<ls>))))'],
  ['a fence in a quote', '> ```\n> - a\n> ```', 'quote(fence(quote(list(item(p(<a>))))))'],
  ['JSON, which has only lines', '```\n{\n  "a": 1\n}\n```', 'fence(<{> <"a": 1> <}>)'],
  ['a table and the line under it', 'a | b\n-|-\nc | d\nEnd.', 'table(<a | b> <c | d>) p(<End.>)'],
  ['frontmatter', '---\nname: a\n---\n# Camp', '<# Camp>'],
])('the tree has the boundaries that an author means by %s', (_case, text, expected) => {
  expect(parseDocument(text).sections.map(shape).join(' ')).toBe(expected);
});

test('the tree is the same whether remark gets the words of each line or their stand-in', () => {
  const margin = fc.constantFrom('', '', '  ', '    ', '\t', '> ', '- ', '  - ', '1. ', 'A) ', '> - ', '## ');
  const word = fc.constantFrom(...'Dome|tent|é|天|.|:|。|**|_|-|---|#|<a>|`|```|\\| |\u3000'.split('|'), '|');
  const line = fc.tuple(margin, fc.array(word, { maxLength: 4 })).map((parts) => parts.flat().join(''));
  const shapeOf = (lines) => parseDocument(lines.join('\n')).sections.map(shape).join(' ');
  fc.assert(
    fc.property(fc.array(line, { maxLength: 8, size: 'max' }), (lines) => {
      const abridged = shapeOf(lines);
      standInFor.withImplementation(
        (words) => words,
        () => expect(abridged).toBe(shapeOf(lines)),
      );
    }),
    { numRuns: 1000 },
  );
  expect(standInFor).toHaveReturnedWith('A.');
});

test('only the sections around a mention are parsed', () => {
  const elsewhere = '## Pack\n\n- Take the rope.\n- Take the axe.\n\n'.repeat(50);
  respell.mockClear();
  rewriteQuestions(`${elsewhere}## Ask\n\nUse AskUserQuestion to confirm.\n\n${elsewhere}`, 'input.md');
  const parsed = respell.mock.calls.map(([text, { start, end }]) => text.slice(start, end)).join('\n');
  expect(parsed).toContain('Use AskUserQuestion');
  expect(parsed).not.toContain('rope');
});

test('a line of megabytes is past the limit, although its stand-in would not be', () => {
  const { sections } = parseDocument('Pitch the tent '.repeat(200_000));
  expect(sections.map(shape)).toEqual(['unparsed()']);
});

test('a file of countless headings is cut into no more sections than memory holds, and none of it is left out', () => {
  const text = '# a\n'.repeat(150_000);
  const { sections } = parseDocument(text);
  expect([sections.length, sections.at(-1).end]).toEqual([100_001, text.length]);
});
