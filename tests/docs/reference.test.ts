import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { targets } from '../../src/targets/index.js';
import { repository, run } from '../support/cli.js';
import { project, QUESTION } from '../support/project.js';

const COMMANDS = ['convert', 'add', 'install', 'update', 'list', 'uninstall', 'lint', 'ask'];
const FLAG = /(?<![\w-])--(?!help)[a-z][a-z-]+/g;

const read = (page) => readFileSync(join(repository, 'docs', page), 'utf8');
const config = /## Config.*?(?=\n## )/s.exec(read('cli.md'))[0];

test.each(COMMANDS)('the manual names every flag of %s', async (command) => {
  const named = new Set(readdirSync(join(repository, 'docs')).flatMap((page) => read(page).match(FLAG)));
  const flags = (await run([command, '--help'])).stdout.match(FLAG);
  expect(flags.filter((flag) => !named.has(flag))).toEqual([]);
});

test('docs/cli.md names every config key', () => {
  const isNamed = (key) => config.includes(`"${key}"`) || config.includes(`\`${key}\``);
  const { properties } = JSON.parse(readFileSync(join(repository, 'dist/schema.json'), 'utf8'));
  expect(Object.keys(properties).filter((key) => !isNamed(key))).toEqual([]);
});

test('the CI steps of docs/publishing.md pass with the config of docs/cli.md, once the output is written', async () => {
  const [, json] = /```json\n(.*?)```/s.exec(config);
  const { askconv } = project({ 'askconv.config.json': json, 'plugin/commands/bake.md': QUESTION });
  const [steps] = /```sh ci\n.*?```/s.exec(read('publishing.md'));
  const commands = [...steps.matchAll(/^npx askconv (.*?) +#/gm)].map(([, command]) => command);
  const exitCodes = () => Promise.all(commands.map(async (command) => (await askconv(command)).code));
  expect(await exitCodes()).toEqual([0, 1]);
  await askconv('');
  expect(await exitCodes()).toEqual([0, 0]);
});

test.each(targets)('docs/targets.md gives the folders of $id, and their variables', (target) => {
  const { path, ...variables } = target.userFolder;
  const start = `| \`${target.id}\` | \`${target.projectFolder}\` | \`~/${path}\``;
  const row = read('targets.md')
    .split('\n')
    .find((line) => line.startsWith(start));
  expect(row).toBeDefined();
  expect(row.match(/[A-Z][A-Z_]{3,}/g) ?? []).toEqual(Object.values(variables));
});
