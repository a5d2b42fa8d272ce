// How each runtime starts the adapter, and what happens when it cannot.
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { targetById } from '../../src/targets/index.js';
import { writeTree } from '../support/cli.js';
import { hooked } from '../support/hooks.js';
import { copilot, olderCopilot } from './harness/runtimes/copilot.js';
import { runtimes } from './harness/runtimes/index.js';
import { patchOf, WAYS, withHooks } from './hooks-support.js';

const GUARD = 'if grep -q siege; then echo No siege today >&2; exit 2; fi';
const kit = (handlers) => (source) => writeTree(source, hooked(handlers));
const made = (box, names) => names.filter((name) => existsSync(box.at(name)));

const starting = [...runtimes, olderCopilot].filter(({ id }) => targetById(id).hooks?.adapter === 'hooks-command');

test.each(starting)('$id $pinned.version: without its adapter, only what a guard covers is denied', async (runtime) => {
  const others = { SessionStart: 'true', UserPromptSubmit: 'true', PostToolUse: 'true', Stop: 'true' };
  const box = await withHooks(runtime, 'project', kit({ 'PreToolUse Write': GUARD, ...others }));
  rmSync(box.at(`${targetById(runtime.id).projectFolder}/support`), { recursive: true });
  box.model.script(WAYS[runtime.id].write(box.at('written'), 'a\n'), runtime.shell('touch touched'));
  const { code, stderr } = await box.turn('Go');
  expect(code, stderr).toBe(0);
  expect(made(box, ['written', 'touched'])).toEqual(['touched']);
  expect(box.model.requests).toHaveLength(3);
  const { results } = box.model.requests.at(-1);
  expect(results.map((result) => result.includes('askconv uninstall'))).toEqual([true, false]);
});

test.each(['project', 'global', 'plugin'])('an older Copilot runs a guard: %s', async (layout) => {
  const box = await withHooks(olderCopilot, layout, kit({ 'PreToolUse Bash': GUARD }));
  box.model.script(copilot.shell('touch siege'), copilot.shell('touch peace'));
  await box.turn('Go');
  expect(made(box, ['siege', 'peace'])).toEqual(['peace']);
  expect(box.model.requests.at(-1).results[0]).toContain('No siege today');
});

test.each(starting.filter(({ id }) => ['copilot', 'droid'].includes(id)))(
  '$id $pinned.version runs a guard from a folder below the project',
  async (runtime) => {
    const box = await withHooks(runtime, 'project', kit({ 'PreToolUse Bash': GUARD }));
    const below = box.at('keep');
    mkdirSync(below);
    box.model.script(runtime.shell('touch siege'), runtime.shell('touch peace'));
    await box.startBeside('env', '-C', below, ...runtime.command, ...runtime.headless('Go')).finish();
    expect(readdirSync(below)).toEqual(['peace']);
  },
);

test.each([copilot, olderCopilot])(
  'Copilot $pinned.version shows a patch, which can delete, to a guard of the shell',
  async (runtime) => {
    const box = await withHooks(runtime, 'project', kit({ 'PreToolUse Bash': GUARD }));
    rmSync(box.at('.github/support'), { recursive: true });
    Object.assign(box.env, { COPILOT_MODEL: 'gpt-5.4', COPILOT_PROVIDER_WIRE_API: 'responses' });
    box.model.script({ tool: 'apply_patch', input: patchOf('*** Add File: patched', '+a') });
    await box.turn('Patch it');
    expect(box.model.requests.at(-1).results[0]).toContain('askconv uninstall');
  },
);
