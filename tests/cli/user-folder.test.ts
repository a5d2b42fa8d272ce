import { join } from 'node:path';
import { expect, test } from 'vitest';
import { kit, OVEN } from '../support/consent.js';
import { project } from '../support/project.js';

function home(files) {
  const made = project(files);
  const env = { HOME: made.cwd, USERPROFILE: made.cwd };
  return { ...made, askconv: (line, more) => made.askconv(line, { env: { ...env, ...more } }) };
}

const KIT = kit({ hooks: ['echo baking'], server: OVEN }, 'kit', 'kit/');

test.each([
  ['-t codex --with hooks', 'this is your home folder'],
  ['-t gemini --with mcp', 'this is your home folder'],
  ['-t opencode --with hooks', 'this is your home folder'],
  ['-t codex --with hooks -o .codex', 'the user folder of Codex'],
])('convert %s is refused in the home folder, and writes nothing', async (flags, cause) => {
  const { askconv, tree } = home(KIT);
  const { code, stderr } = await askconv(`kit ${flags}`);
  expect(code).not.toBe(0);
  expect(stderr).toContain(cause);
  expect(tree()).toEqual(KIT);
});

test("so is a port with askconv's own hook, and a user folder that a variable has moved", async () => {
  const limited = home({ 'kit/agents/taster.md': '---\nname: taster\ntools: Read\n---\nTaste the loaf.' });
  expect((await limited.askconv('kit -t codex')).stderr).toContain('pass --global');
  const { askconv, cwd } = home(KIT);
  const { stderr } = await askconv('kit -t codex --with hooks -o work', { CODEX_HOME: join(cwd, 'work/.codex') });
  expect(stderr).toContain('the user folder of Codex');
});

test.each(['', '--with hooks --global', '--with hooks -o work', '--layout plugin'])('%j is not', async (flags) => {
  expect((await home(KIT).askconv(`kit -t codex ${flags}`)).code).toBe(0);
});
