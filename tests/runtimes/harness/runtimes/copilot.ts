import { join } from 'node:path';
import { pin, platform } from '../../../../scripts/install-pinned.js';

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
};
