import { expect, test } from 'vitest';
import { plugin, world } from '../../support/origins.js';

const bells = (version, text) => ({
  ...plugin('bells', version, { ring: text }),
  'skills/count/SKILL.md': `---\ndescription: ${'It counts one more bell. '.repeat(60)}\ncolor: red\n---\nCount.`,
});

test('add gives each loss, and advice for the author only with --verbose', async () => {
  const here = await world();
  here.commit('ann/bells', bells('1.0.0', `Read \${CLAUDE_PLUGIN_ROOT}/gone.txt, and run \`claude --resume\`.`));
  const { stdout, stderr } = await here.askconv('add ann/bells -t copilot');
  const row = stdout.split('\n').find((line) => line.includes('ported in part'));
  expect(row).toContain('gone.txt is not in the source');
  expect(row).toContain("it uses Claude Code's command line");
  expect(stderr).toContain('--verbose prints 4 findings about the source.');
  expect(stdout + stderr).not.toContain('warning');
  expect((await here.askconv('add ann/bells -t copilot --verbose')).stderr).toContain('Write a shorter one');
});

test('update counts notes, and gives the verdict of a plugin that changed', async () => {
  const here = await world();
  here.commit('ann/bells', bells('1.0.0', 'Ring.'));
  await here.askconv('add ann/bells -t copilot');
  here.commit('ann/bells', bells('1.1.0', 'Ring twice.'));
  const { stdout, stderr } = await here.askconv('update');
  expect(stdout).toContain('  bells  ported whole\n');
  expect(stderr).toContain('--verbose prints 2 findings');
  expect(stderr).not.toContain('dropped-key');
});
