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
};
