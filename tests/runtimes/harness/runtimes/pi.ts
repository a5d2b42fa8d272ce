import { node22, pin } from '../../../../scripts/install-pinned.js';

const name = '@earendil-works/pi-coding-agent';
const pinned = pin('pi', name, '1.10.0', `${name}/dist/bundle/cli.js`);

export const pi = {
  id: 'pi',
  pinned,
  command: [node22.path, pinned.path],
  // Without --approve, pi skips the project's files and says nothing.
  headless: (prompt) => ['--approve', '-p', prompt],
  setup: ({ url }) => ({
    env: { PI_OFFLINE: '1', PI_SKIP_VERSION_CHECK: '1', PI_TELEMETRY: '0' },
    home: {
      '.pi/agent/settings.json': JSON.stringify({
        defaultProvider: 'scripted',
        defaultModel: 'model',
        enableAnalytics: false,
        cacheWarming: 'off',
      }),
      '.pi/agent/models.json': JSON.stringify({
        providers: {
          scripted: { baseUrl: `${url}/v1`, api: 'openai-completions', apiKey: 'none', models: [{ id: 'model' }] },
        },
      }),
    },
  }),

  invoke: (box, line) => box.prompt(line),
  async loaded(box) {
    const rpc = box.start('--approve', '--mode', 'rpc');
    rpc.send({ type: 'get_commands' });
    const { data } = await rpc.message(({ command }) => command === 'get_commands');
    return data.commands.map(({ name }) => name.replace(/^skill:/, ''));
  },
  installPlugin: (box, folder) => box.mustRun('install', folder),
  shell: (command) => ({ tool: 'bash', args: { command } }),
};
