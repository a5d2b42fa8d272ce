import { join } from 'node:path';
import { pin, platform } from '../../../../scripts/install-pinned.js';
import { captures } from '../captures.js';
import { DONE } from '../model.js';

const pinned = pin('copilot', '@github/copilot', '1.0.102', `@github/copilot-${platform}/copilot`);

export const copilot = {
  id: 'copilot',
  pinned,
  command: [pinned.path],
  headless: (prompt) => ['-p', prompt],
  setup: ({ url }) => ({
    env: {
      // Copilot unpacks itself into this folder, which is too slow to repeat for every test.
      XDG_CACHE_HOME: join(pinned.folder, 'cache'),
      COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
      COPILOT_MODEL: 'scripted',
      COPILOT_OFFLINE: 'true',
      COPILOT_AUTO_UPDATE: 'false',
      COPILOT_ALLOW_ALL: 'true',
    },
  }),

  interactive: (prompt) => ['--allow-all', '-i', prompt],
  // Under -p, a slash command stays plain text.
  async invoke(box, line) {
    await (await box.terminal(this.interactive(line))).wait(DONE);
  },
  async loaded(box) {
    const skills = JSON.parse((await box.run('skill', 'list', '--json')).stdout);
    const { text } = await box.prompt('Hello');
    return [...skills.map(({ name }) => name), ...captures(text, /^- \*\*(\S+)\*\*: /gm)];
  },
  installPlugin: (box, folder) => box.mustRun('plugin', 'install', folder),
  loadSkill: (skill) => ({ tool: 'skill', args: { skill } }),
  shell: (command) => ({ tool: 'bash', args: { command, description: 'Run it' } }),
  delegate: (agent) => [
    { tool: 'task', args: { agent_type: agent, name: 'job', description: 'A job', prompt: 'Go', mode: 'sync' } },
  ],
};

const older = pin('copilot-old', '@github/copilot', '1.0.92', `@github/copilot-${platform}/copilot`);

/** It gives a hook fewer variables. */
export const olderCopilot = {
  ...copilot,
  pinned: older,
  command: [older.path],
  setup: (place) => ({ env: { ...copilot.setup(place).env, XDG_CACHE_HOME: join(older.folder, 'cache') } }),
};
