import { expect, test } from 'vitest';
import { run, tempFolder } from '../support/cli.js';

/** Each takes about 1,000 of Copilot's 15,000 characters. */
const beds = (name, keys = '') => ({
  [`${name}/.claude-plugin/plugin.json`]: JSON.stringify({ name }),
  ...Object.fromEntries(
    [...'abcdefghij'].map((bed) => [
      `${name}/skills/${bed}/SKILL.md`,
      `---\ndescription: ${'w'.repeat(890)}\n${keys}---\nWeed.`,
    ]),
  ),
});

async function install(cwd, name) {
  const { verdicts, diagnostics } = JSON.parse(
    (await run([name, '-t', 'copilot', '-o', 'out', '--json'], { cwd })).stdout,
  );
  const full = diagnostics.filter(({ code }) => code === 'skill-list-full');
  return [verdicts[0].ported, ...full.map(({ file }) => file)];
}

test('the budget counts the skills that are installed already, and each only once', async () => {
  const cwd = tempFolder({ ...beds('north'), ...beds('south') });
  expect(await install(cwd, 'north')).toEqual(['whole']);
  expect(await install(cwd, 'north')).toEqual(['whole']);
  expect(await install(cwd, 'south')).toEqual(['part', 'out/.github/skills/south-f/SKILL.md']);
});

test('a plugin that pushes earlier skills off the list is whole, with a warning about those', async () => {
  const cwd = tempFolder({ ...beds('north'), ...beds('south') });
  await install(cwd, 'south');
  expect(await install(cwd, 'north')).toEqual(['whole', 'out/.github/skills/south-f/SKILL.md']);
});

test('installed manual skills take no room', async () => {
  const cwd = tempFolder({ ...beds('north', 'disable-model-invocation: true\n'), ...beds('south') });
  await install(cwd, 'north');
  expect(await install(cwd, 'south')).toEqual(['whole']);
});
