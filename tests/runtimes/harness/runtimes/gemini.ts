import { pin } from '../../../../scripts/install-pinned.js';

const pinned = pin('gemini', '@google/gemini-cli', '0.72.0', '@google/gemini-cli/bundle/gemini.js');

export const gemini = {
  id: 'gemini',
  pinned,
  command: [process.execPath, pinned.path],
  // Without --yolo, a headless run has no tool that loads a skill, writes or runs a command.
  headless: (prompt) => ['--yolo', '-p', prompt],
  setup: ({ url }) => ({
    env: {
      GOOGLE_GEMINI_BASE_URL: url,
      GEMINI_API_KEY: 'none',
      GEMINI_CLI_TRUST_WORKSPACE: 'true',
      GEMINI_CLI_NO_RELAUNCH: 'true',
    },
    home: {
      '.gemini/settings.json': JSON.stringify({
        model: { name: 'gemini-2.5-pro' },
        security: { auth: { selectedType: 'gemini-api-key' } },
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        privacy: { usageStatisticsEnabled: false },
        telemetry: { enabled: false },
        tools: { useRipgrep: false },
      }),
    },
  }),
};
