import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { plugin, world } from '../support/origins.js';
import { codex } from './harness/runtimes/codex.js';
import { copilot } from './harness/runtimes/copilot.js';
import { sandbox } from './harness/sandbox.js';
import { WAYS } from './hooks-support.js';

const hooks = {
  SessionStart: [{ hooks: [{ type: 'command', command: 'sh "${CLAUDE_PLUGIN_ROOT}/hooks/greet.sh"' }] }],
};
const release = (word) => ({
  ...plugin('kit', '1.0.0', { bake: `Bake the ${word} loaf.` }),
  'hooks/hooks.json': JSON.stringify({ hooks }),
  'hooks/greet.sh': `echo "The ${word} oven is warm."\n`,
});

test.each([copilot, codex])('$id runs what install restored from the manifest alone', async (runtime) => {
  const author = await world();
  author.commit('ann/kit', release('reviewed'));
  await author.askconv('add ann/kit -t copilot,codex --with hooks');
  author.commit('ann/kit', release('later'));

  const box = await sandbox(runtime, { '.askconv-manifest.json': author.tree()['.askconv-manifest.json'] });
  cpSync(join(author.home, '.gitconfig'), join(box.home, '.gitconfig'));
  await box.askconv('install', '--with', 'hooks');
  const [{ ports }] = JSON.parse((await box.askconv('list', '--json')).stdout).installs;
  await runtime.invoke(box, ports.find(({ target }) => target === runtime.id).invocations[0]);
  expect(box.model.requests.at(-1).text).toContain('Bake the reviewed loaf.');
  await box.mustRun(...runtime.headless('Hello'), ...(WAYS[runtime.id].grants ?? []));
  expect(box.model.requests.at(-1).text).toContain('The reviewed oven is warm.');
});
