import { node22, pin } from '../../../../scripts/install-pinned.js';

const pinned = pin('qwen', '@qwen-code/qwen-code', '0.24.4', '@qwen-code/qwen-code/cli-entry.js');

export const qwen = {
  id: 'qwen',
  pinned,
  command: [node22.path, pinned.path],
  headless: (prompt) => ['--yolo', '-p', prompt],
  setup: ({ url }) => ({
    env: { OPENAI_BASE_URL: `${url}/v1`, OPENAI_API_KEY: 'none', OPENAI_MODEL: 'scripted' },
    home: {
      '.qwen/settings.json': JSON.stringify({
        security: { auth: { selectedType: 'openai' } },
        general: { enableAutoUpdate: false },
        // These would send the model turns of their own.
        memory: { enableManagedAutoMemory: false, enableManagedAutoDream: false, enableAutoSkill: false },
        ui: { enableFollowupSuggestions: false },
        privacy: { usageStatisticsEnabled: false },
        telemetry: { enabled: false },
      }),
    },
  }),

  interactive: (prompt) => ['--yolo', '-i', prompt],
  invoke: (box, line) => box.prompt(line),
  async loaded(box) {
    const { stdout } = await box.mustRun('--output-format', 'stream-json', ...this.headless('Hello'));
    const { slash_commands, agents } = JSON.parse(stdout.slice(0, stdout.indexOf('\n')));
    return [...slash_commands, ...agents];
  },
  loadSkill: (skill) => ({ tool: 'skill', args: { skill } }),
  shell: (command) => ({ tool: 'run_shell_command', args: { command } }),
  delegate: (agent) => [
    { tool: 'agent', args: { subagent_type: agent, description: 'A job', prompt: 'Go', run_in_background: false } },
  ],
};
