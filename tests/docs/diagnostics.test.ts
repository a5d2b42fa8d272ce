// `npm run test:update` rewrites the page.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { kinds } from '../../src/core/diagnostics/index.js';
import { repository } from '../support/cli.js';

const INTRODUCTION = `<!-- Generated from src/core/diagnostics/ by tests/docs/diagnostics.test.ts. Run npm run test:update. -->

# Diagnostics

Every message ends with a stable code, and most say how to fix the problem. An error fails the run, a warning fails it
under \`--strict\`, and a note is printed only with \`--verbose\`. A code's impact decides the plugin's
[verdict](cli.md#verdicts):

| Impact | Meaning | Verdict |
|---|---|---|
| lost | A skill, agent, hook or server cannot do its job, or a restriction is gone | Ported in part |
| differs | It works, in a slightly different way | Ported whole |
| advice | Something to improve in the source or the output folder | No effect |

To hide a warning, a note or a lint error, pass \`--accept <code>\` or list it under \`accept\` in the
[config](cli.md#config). That does not change the verdict. Under \`--check\` and \`--diff\`, errors that \`--force\` would
override become notes.
`;

/** The files of src/core/diagnostics/ under each heading. */
const SECTIONS = {
  'Lint rules': ['lint'],
  Questions: ['questions'],
  Reading: ['reading'],
  Porting: ['port', 'names', 'limits', 'listing', 'files'],
  "A project's setup": ['project'],
  'Hooks and MCP servers': ['hooks', 'servers', 'language-servers'],
  'Files and settings': ['source', 'settings'],
  Installing: ['install'],
};

const DOCUMENTED_CODE = /^ {2}\/\*\* (?<meaning>.+) \*\/\n {2}'?(?<code>[a-z-]+)'?:/gm;

function documentedCodes(file) {
  const source = readFileSync(join(repository, `src/core/diagnostics/${file}.ts`), 'utf8');
  return [...source.matchAll(DOCUMENTED_CODE)].map(({ groups }) => groups);
}

function section([heading, files]) {
  const rows = files
    .flatMap(documentedCodes)
    .sort((a, b) => a.code.localeCompare(b.code, 'en'))
    .map(({ code, meaning }) => `| \`${code}\` | ${kinds[code].severity} | ${kinds[code].impact} | ${meaning} |\n`);
  return `## ${heading}\n\n| Code | Severity | Impact | Meaning |\n|---|---|---|---|\n${rows.join('')}`;
}

test('each code has a one-line doc comment, in a file that the page lists', () => {
  const documented = Object.values(SECTIONS).flat().flatMap(documentedCodes);
  expect(documented.map(({ code }) => code).sort()).toEqual(Object.keys(kinds).sort());
});

test('docs/diagnostics.md is generated from the codes', async () => {
  const page = [INTRODUCTION, ...Object.entries(SECTIONS).map(section)].join('\n');
  await expect(page).toMatchFileSnapshot('../../docs/diagnostics.md');
});
