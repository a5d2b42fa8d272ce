// `npm run test:update` rewrites the page.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { kinds } from '../../src/core/diagnostics/index.js';
import { lintKinds } from '../../src/core/diagnostics/lint.js';
import { repository } from '../support/cli.js';

const INTRODUCTION = `<!-- Generated from src/core/diagnostics/ by npm run test:update. -->

# Diagnostics

Every message ends with one of these codes, and most say how to fix the problem. An error fails the run, a warning fails it
under \`--strict\`, and a note is printed only with \`--verbose\`.

To hide a warning, a note or a lint error, pass \`--accept <code>\` or list it in the [config](cli.md#config). That does not
change the [verdict](cli.md#verdicts).
`;

/** Each code goes into the first section that takes it. */
const SECTIONS = [
  ['Lint rules', '`askconv lint` checks your questions for these.', ({ code }) => code in lintKinds],
  ['Failures', 'These stop a plugin or the whole run.', ({ severity }) => severity === 'error'],
  ['Losses', 'These have the impact `lost`, so the plugin is ported in part.', ({ impact }) => impact === 'lost'],
  ['Differences', 'These have the impact `differs`. The plugin is still whole.', ({ impact }) => impact === 'differs'],
  ['Advice', 'These have the impact `advice`: something that you could improve.', () => true],
];
const SEVERITIES = { error: 'Errors', warning: 'Warnings', note: 'Notes' };
const DOCUMENTED_CODE = /^ {2}\/\*\* (?<meaning>.+) \*\/\n {2}'?(?<code>[a-z-]+)'?: \w*[kK]ind\b/gm;

const folder = join(repository, 'src/core/diagnostics');
const documented = readdirSync(folder)
  .flatMap((file) => [...readFileSync(join(folder, file), 'utf8').matchAll(DOCUMENTED_CODE)])
  .map(({ groups }) => ({ ...kinds[groups.code], ...groups }))
  .sort((a, b) => a.code.localeCompare(b.code, 'en'));

function section(own) {
  const [heading, lead] = own;
  const codes = documented.filter((each) => SECTIONS.find(([, , takes]) => takes(each)) === own);
  const lists = Object.entries(SEVERITIES).flatMap(([severity, title]) => {
    const items = codes.filter((each) => each.severity === severity);
    const lines = items.map(({ code, meaning }) => `- \`${code}\`: ${meaning}\n`).join('');
    return lines ? `${items.length < codes.length ? `### ${title}\n\n` : ''}${lines}` : [];
  });
  return [`## ${heading}\n\n${lead}\n`, ...lists].join('\n');
}

test('each code has a one-line doc comment', () => {
  expect(documented.map(({ code }) => code).sort()).toEqual(Object.keys(kinds).sort());
});

test('docs/diagnostics.md is generated from the codes', async () => {
  const page = [INTRODUCTION, ...SECTIONS.map(section)].join('\n');
  await expect(page).toMatchFileSnapshot('../../docs/diagnostics.md');
});
