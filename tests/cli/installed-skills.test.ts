import { expect, test } from 'vitest';
import { run, tempFolder, writeTree } from '../support/cli.js';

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

const byHand = (folder, prefix) =>
  Object.fromEntries(
    [...'abcdefghij'].map((bed) => [
      `${folder}/${prefix}-${bed}/SKILL.md`,
      `---\ndescription: ${'w'.repeat(890)}\n---\nWeed.`,
    ]),
  );

async function install(cwd, name, flags = ['-o', 'out']) {
  const env = { HOME: `${cwd}/home`, USERPROFILE: `${cwd}/home` };
  const { verdicts, diagnostics } = JSON.parse(
    (await run([name, '-t', 'copilot', ...flags, '--json'], { cwd, env })).stdout,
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

test("the project's other skill folders share the budget, where a name counts once", async () => {
  const cwd = tempFolder({ ...beds('south'), ...byHand('out/.claude/skills', 'south') });
  expect(await install(cwd, 'south')).toEqual(['whole']);
  writeTree(cwd, byHand('out/.agents/skills', 'north'));
  expect(await install(cwd, 'south')).toEqual(['part', 'out/.github/skills/south-f/SKILL.md']);
});

test("the user's skills come after the project's, and fail no check", async () => {
  const cwd = tempFolder({ ...beds('south'), ...byHand('home/.agents/skills', 'north') });
  const pushedOff = expect.stringContaining('home/.agents/skills/north-f/SKILL.md');
  expect(await install(cwd, 'south')).toEqual(['whole', pushedOff]);
  expect(await install(cwd, 'south', ['-o', 'out', '--check'])).toEqual(['whole']);
  expect(await install(cwd, 'south', ['-o', 'out', '--strict'])).toEqual(['whole']);
  expect(await install(cwd, 'south', ['--global'])).toEqual(['whole', pushedOff]);
});
