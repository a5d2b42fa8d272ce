import { pin, platform } from '../../../../scripts/install-pinned.js';
import { captures } from '../captures.js';

const pinned = pin('opencode', 'opencode-ai', '1.19.5', `opencode-${platform}/bin/opencode`);

export const opencode = {
  id: 'opencode',
  pinned,
  command: [pinned.path],
  headless: (prompt) => ['run', '--title', 'test', prompt],
  setup: ({ url }) => ({
    env: {
      OPENCODE_DISABLE_AUTOUPDATE: '1',
      OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
      OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_PURE: '1',
      // OpenCode installs its plugin kit from npm at start.
      npm_config_offline: 'true',
    },
    home: {
      '.config/opencode/opencode.json': JSON.stringify({
        model: 'scripted/model',
        small_model: 'scripted/model',
        enabled_providers: ['scripted'],
        provider: {
          scripted: {
            npm: '@ai-sdk/openai-compatible',
            options: { baseURL: `${url}/v1`, apiKey: 'none' },
            models: { model: {} },
          },
        },
        autoupdate: false,
        share: 'disabled',
        snapshot: false,
        lsp: false,
        formatter: false,
      }),
    },
  }),

  interactive: (prompt) => ['--prompt', prompt],
  invoke(box, line) {
    const [command, ...args] = line.split(' ');
    return box.mustRun('run', '--title', 'test', '--command', command.slice(1), ...args);
  },
  async loaded(box) {
    const { command = {} } = JSON.parse(await box.runToFile('debug', 'config'));
    const { text } = await box.prompt('Hello');
    return [...Object.keys(command), ...captures(text, /<name>(\S+)<\/name>/g), ...captures(text, /^- (\S+): /gm)];
  },
  loadSkill: (name) => ({ tool: 'skill', args: { name } }),
  shell: (command) => ({ tool: 'bash', args: { command } }),
  delegate: (agent) => [{ tool: 'task', args: { subagent_type: agent, description: 'A job', prompt: 'Go' } }],
};
