import { execSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { publint } from 'publint';
import { expect, test } from 'vitest';
import { repository, tempFolder } from '../support/cli.js';
import { QUESTION } from '../support/project.js';

const INSTALL = 'npm install --prefer-offline --no-audit --no-fund';
// What `npm test` tells its children would send a nested npm back to this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_config_(?:local_)?prefix$/i.test(name)),
);
const sh = (command, cwd) => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

const USE = `import { convertText, type Conversion } from 'askconv';
const result: Conversion = convertText(${JSON.stringify(QUESTION)}, { target: 'pi' });
// @ts-expect-error
void (() => convertText('', { target: 'pi', ask: 'shout' }));
export const text: string = result.text;
`;

/** A repository of the working tree. Building in the checkout would pull dist from under other tests. */
function cleanRepository() {
  const folder = tempFolder();
  const isSource = (path) => !['.git', 'dist', 'node_modules'].includes(relative(repository, path));
  cpSync(repository, folder, { recursive: true, filter: isSource });
  sh(
    'git init -q && git add -A && git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm test',
    folder,
  );
  return `git+${pathToFileURL(folder).href}`;
}

function expectToWork(spec) {
  const user = tempFolder({ 'package.json': '{"type":"module"}', 'flows/bake.md': QUESTION, 'use.ts': USE });
  sh(`${INSTALL} "${spec}"`, user);
  sh('npx --no-install askconv --target copilot flows', user);
  expect(readFileSync(join(user, '.github/skills/bake/SKILL.md'), 'utf8')).toContain('1. **Rye**');
  sh(`"${join(repository, 'node_modules/.bin/tsc')}" --strict --module nodenext use.ts`, user);
  expect(sh(`node -e "import('./use.js').then(({ text }) => console.log(text))"`, user)).toContain('1. **Rye**');
  return join(user, 'node_modules/askconv');
}

test('runs when installed from a git URL', () => {
  expectToWork(cleanRepository());
});

test('runs when installed from npm pack, with its schema and licences, and passes publint', async () => {
  const folder = tempFolder();
  const tarball = sh(`npm pack --prefer-offline --silent "${cleanRepository()}"`, folder).trim().split('\n').at(-1);
  const installed = expectToWork(join(folder, tarball));
  expect(existsSync(join(installed, 'dist/schema.json'))).toBe(true);
  expect(readFileSync(join(installed, 'dist/cli/THIRD-PARTY-LICENSES.txt'), 'utf8')).toMatch(
    /^commander \d.*\(MIT\)\n\n.*MIT/m,
  );
  expect((await publint({ pkgDir: installed, pack: false })).messages).toEqual([]);
});
