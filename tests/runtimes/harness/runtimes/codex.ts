import { stringify } from 'smol-toml';
import { pin, platform } from '../../../../scripts/install-pinned.js';

const pinned = pin('codex', '@openai/codex', '0.177.3', `@openai/codex-${platform}/vendor`);

export const codex = {
  id: 'codex',
  pinned,
  command: [process.execPath, `${pinned.folder}/node_modules/@openai/codex/bin/codex.js`],
  headless: (prompt) => ['exec', prompt],
  setup: ({ url, project }) => ({
    home: {
      '.codex/config.toml': stringify({
        // A name from Codex's catalogue: an unknown model gets other tools and another prompt.
        model: 'gpt-6.3-astra',
        model_provider: 'scripted',
        model_providers: { scripted: { name: 'scripted', base_url: `${url}/v1`, wire_api: 'responses' } },
        projects: { [project]: { trust_level: 'trusted' } },
        check_for_update_on_startup: false,
        analytics: { enabled: false },
        feedback: { enabled: false },
        otel: { metrics_exporter: 'none' },
        features: {
          plugins: false,
          remote_plugin: false,
          apps: false,
          daemon_auto_start: false,
          daemon_updates: false,
        },
      }),
    },
  }),
};
