import { expect, test } from 'vitest';
import { plugin } from '../../support/layouts.js';
import { port, source } from '../support.js';

const heldBack = [
  { path: 'skills/post/.env', isFolder: false, reason: 'secret' },
  { path: 'skills/post/token.txt', isFolder: false, reason: 'secret' },
  { path: 'skills/post/data', isFolder: true, reason: 'ignored' },
  { path: 'skills/post/node_modules', isFolder: true, reason: 'ignored' },
  { path: 'rates/private.csv', isFolder: false, reason: 'ignored' },
];

function needed(text, path = 'skills/post/SKILL.md') {
  const files = { ...plugin({}), 'skills/post/SKILL.md': 'Post it.', 'rates/public.csv': '', [path]: text };
  return port({ ...source(files), heldBack }, 'codex')
    .said('needs-held-back')
    .map(({ impact, message }) => `${impact} ${/needs (\S+),/.exec(message)[1]}`);
}

test.each([
  ['Look the customer up in `data/customers.csv`.', 'skills/post/data'],
  ['Send the key in token.txt.', 'skills/post/token.txt'],
  ['Load [the settings](.env).', 'skills/post/.env'],
  [`Run \`source \${CLAUDE_SKILL_DIR}/../post/.env\`.`, 'skills/post/.env'],
  ['See ../../rates/private.csv', 'rates/private.csv'],
  [`Read \${CLAUDE_PLUGIN_ROOT}/rates/private.csv.`, 'rates/private.csv'],
])('a skill that says %j has lost a file', (text, path) => {
  expect(needed(text)).toEqual([`lost src/${path}`]);
});

test("so has a command, by a path from the plugin's folder", () => {
  expect(needed('Read rates/private.csv.', 'commands/a.md')).toEqual(['lost src/rates/private.csv']);
  expect(needed('Read data/customers.csv.', 'commands/a.md')).toEqual([]);
});

test.each([
  'Never print token.txt.',
  'Read `data/cache.json` if it exists.',
  'Save the result to `data/out.json`. Then show `data/out.json`.',
  "Read the project's `.env`.",
  'Check the data, and `other/data/a.csv`.',
  'Run `node_modules/.bin/stamp`.',
])('%j loses nothing', (text) => {
  expect(needed(text)).toEqual([]);
});
