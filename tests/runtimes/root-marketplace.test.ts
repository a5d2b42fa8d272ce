import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readTree } from '../support/cli.js';
import { canIsolate } from './harness/network.js';
import { claude } from './harness/runtimes/claude.js';
import { codex } from './harness/runtimes/codex.js';
import { copilot } from './harness/runtimes/copilot.js';
import { gemini } from './harness/runtimes/gemini.js';
import { pi } from './harness/runtimes/pi.js';
import { sandbox } from './harness/sandbox.js';

const KILN = {
  '.claude-plugin/plugin.json': '{"name":"kiln"}',
  '.claude-plugin/marketplace.json':
    '{"name":"pottery","owner":{"name":"Kiln"},"plugins":[{"name":"kiln","source":"./"}]}',
  'skills/fire/SKILL.md': '---\ndescription: Plans a firing\n---\nUse AskUserQuestion to ask which cone.\n',
};
const TARGETS = 'copilot,codex,gemini,pi,agents';

/** Publishes the plugin from its root. For git in this sandbox, `github.com/potter/kiln` then leads to the project. */
async function published(runtime) {
  const box = await sandbox(runtime, KILN);
  runtime.enablePlugins?.(box);
  await box.mustRunLine('git remote add origin git@github.com:potter/kiln.git');
  const flags = ['--target', TARGETS, '--layout', 'plugin', '--out', 'ports', '--root-marketplace', '--json'];
  const { steps } = JSON.parse((await box.askconv('.', ...flags)).stdout);
  mkdirSync(join(box.root, 'user'));
  await box.mustRunLine(
    `git add . && git -c user.name=test -c user.email=test@example.com commit -qm Port &&
    git clone -q --bare . ../hub/potter/kiln.git &&
    git config --global url."file://${box.root}/hub/".insteadOf https://github.com/ &&
    git rm -qr .`,
  );
  const line = (id) => steps.find(({ target }) => target === id).text.replace(/^.*?: /, '');
  return { box, line };
}

/** The text of each copy of the skill that a runtime has put under `folder`. */
const installedSkills = (folder) =>
  Object.entries(readTree(folder)).flatMap(([path, text]) => (path.endsWith('fire/SKILL.md') ? text : []));

for (const [runtime, id, folder] of [
  [copilot, 'copilot', '.copilot/installed-plugins'],
  [codex, 'codex', '.codex/plugins/cache'],
  [gemini, 'gemini', '.gemini/extensions'],
  [copilot, 'agents', '.copilot/installed-plugins'],
]) {
  test.skipIf(!canIsolate)(`the line printed for ${id} installs the port from the repository`, async () => {
    const { box, line } = await published(runtime);
    // Gemini asks before it installs.
    await box.mustRunLine(`cd ../user && yes | { ${line(id)}; }`);
    expect(installedSkills(join(box.home, folder))).toEqual([expect.not.stringContaining('AskUserQuestion')]);
    expect((await box.prompt('Hello')).text).toMatch(/\bfire\b.*(?:Plans a firing|SKILL\.md)/s);
  });
}

test.skipIf(!canIsolate)('the line printed for pi installs the port from the repository', async () => {
  const { box, line } = await published(pi);
  await box.mustRunLine(`cd ../user && ${line('pi')}`);
  expect((await box.prompt('Hello')).text).toContain('user/kiln/ports/pi/skills/');
});

test.skipIf(!canIsolate)('Claude Code still installs the source', async () => {
  const { box } = await published(claude);
  await box.mustRunLine('claude plugin marketplace add potter/kiln && claude plugin install kiln@pottery');
  expect((await box.prompt('/kiln:fire')).text).toContain('Use AskUserQuestion to ask which cone.');
});

test.each([
  ['a port in the working folder', []],
  ['a port outside it', ['--out', '../built']],
  ['a repository with no remote', ['--out', 'ports', '--root-marketplace']],
])('Copilot takes the line printed for %s', async (_, flags) => {
  const box = await sandbox(copilot, KILN);
  const { steps } = JSON.parse(
    (await box.askconv('.', '-t', 'copilot', '--layout', 'plugin', '--json', ...flags)).stdout,
  );
  await box.mustRunLine(steps[0].text.replace(/^.*?: /, ''));
  box.model.script(copilot.loadSkill('fire'));
  expect((await box.prompt('Fire it')).text).toContain('Ask the user which cone.');
});
