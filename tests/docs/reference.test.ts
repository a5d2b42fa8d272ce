import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { repository, run } from '../support/cli.js';
import { project, QUESTION } from '../support/project.js';

const page = readFileSync(join(repository, 'docs/cli.md'), 'utf8');

const COMMANDS = ['convert', 'add', 'install', 'update', 'list', 'uninstall', 'lint'];

test.each(COMMANDS)('the section of docs/cli.md on %s names its every flag', async (command) => {
  const section = page.split('\n## ').find((each) => each.replace('[', '').startsWith(`\`askconv ${command}`));
  const flags = (await run([command, '--help'])).stdout.match(/--(?!help)[a-z-]+/g);
  expect(flags.filter((flag) => !section.includes(flag))).toEqual([]);
});

test('docs/cli.md names every config key', () => {
  const section = page.slice(page.indexOf('## Config'), page.indexOf('## In CI'));
  const isNamed = (key) => section.includes(`"${key}"`) || section.includes(`\`${key}\``);
  const { properties } = JSON.parse(readFileSync(join(repository, 'dist/schema.json'), 'utf8'));
  expect(Object.keys(properties).filter((key) => !isNamed(key))).toEqual([]);
});

test('the CI step and the hook pass with the config of docs/cli.md, once the output is written', async () => {
  const config = /## Config.*?```json\n(.*?)```/s.exec(page)[1];
  const { askconv } = project({ 'askconv.config.json': config, 'plugin/commands/bake.md': QUESTION });
  const commands = [...page.matchAll(/^ *npx askconv (.*)$/gm)].map(([, command]) => command);
  const exitCodes = () => Promise.all(commands.map(async (command) => (await askconv(command)).code));
  expect(await exitCodes()).toEqual([0, 1, 1]);
  await askconv('');
  expect(await exitCodes()).toEqual([0, 0, 0]);
});
