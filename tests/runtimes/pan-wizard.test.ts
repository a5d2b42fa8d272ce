import { cpSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { repository } from '../support/cli.js';
import { DONE } from './harness/model.js';
import { pathTo } from './harness/paths.js';
import { ported } from './harness/ported.js';
import { copilot } from './harness/runtimes/copilot.js';
import { runtimes } from './harness/runtimes/index.js';

const panWizard = join(repository, 'node_modules/pan-wizard');
const namesIn = (folder) => readdirSync(join(panWizard, folder)).map((file) => basename(file, '.md'));
const PROFILE_MENU =
  /\*\*\[Model\] Which model profile for agents\?\*\*\s+1\. \*\*Quality\*\*.*\s+2\. \*\*Balanced\*\* \(recommended\)/;

function copyPlugin(to) {
  for (const folder of ['commands', 'agents', 'pan-wizard-core']) {
    cpSync(join(panWizard, folder), join(to, folder), { recursive: true });
  }
}

describe.each(runtimes)('$id', (runtime) => {
  test('loads all 59 commands and 24 agents of pan-wizard', async () => {
    const box = await ported(runtime, copyPlugin);
    const names = [...namesIn('commands/pan').map((name) => `pan-${name}`), ...namesIn('agents')];
    const loaded = await runtime.loaded(box);
    expect(names).toHaveLength(59 + 24);
    expect(names.filter((name) => !loaded.includes(name.replace('_', '-')))).toEqual([]);
  });

  test("sends a command's preamble and arguments, and leads the model to its workflow's menu", async () => {
    const box = await ported(runtime, copyPlugin);
    const hasWorkflow = (text) => text.includes('Which model profile');
    box.model.script(({ text }) =>
      hasWorkflow(text)
        ? { text: DONE }
        : runtime.shell(`cp ${pathTo('workflows/settings.md', text, 'pan-settings')} seen.txt`),
    );
    const { text } = await box.invoke('pan-settings', 'thriftily');
    expect(text).toContain('## User interaction');
    // This command has no placeholder.
    expect(text).toContain('thriftily');
    const seen = hasWorkflow(text) ? text : box.written('seen.txt');
    expect(seen.replace(/^\d+: ?/gm, '')).toMatch(PROFILE_MENU);
    expect(seen).not.toContain('AskUserQuestion');
  });

  test.skipIf(runtime.cannotRunAgents)('runs an agent whose text is full of shell variables', async () => {
    const box = await ported(runtime, copyPlugin);
    const { text } = await box.runAgent('pan-executor', 'You are a PAN plan executor');
    expect(text).toMatch(/\$\{?PHASE\b/);
  });
});

test("Copilot loads each of pan-wizard's workflows as a skill, and sends one's menu and preamble", async () => {
  const box = await ported(copilot, join(panWizard, 'pan-wizard-core/workflows'));
  expect(await copilot.loaded(box)).toEqual(expect.arrayContaining(namesIn('pan-wizard-core/workflows')));
  box.model.script(copilot.loadSkill('settings'));
  const { text } = await box.prompt('Change the settings');
  expect(text).toContain('## User interaction\n\n`ask_user` below is your `ask_user` tool');
  expect(text).toMatch(PROFILE_MENU);
});
