import { pin, platform } from '../../../../scripts/install-pinned.js';
import { captures } from '../captures.js';

const name = `@factory/cli-${platform}`;
const pinned = pin('droid', name, '0.225.2', `${name}/bin/droid`);
const MODEL = 'custom:scripted-0';
/** A skill, with or without its description, or a droid. */
const LISTED_NAME = /^(?:- )?([\w-]+)(?::|$)/gm;

export const droid = {
  id: 'droid',
  pinned,
  command: [pinned.path],
  callsOut: /^\w+\.factory\.ai:443$/,
  // Its `Task` tool needs a daemon that `exec` does not start.
  cannotRunAgents: true,
  // Its terminal UI wants a login, and is not run.
  headless: (prompt) => ['exec', '--model', MODEL, '--auto', 'high', prompt],
  setup: ({ url }) => ({
    env: { FACTORY_DROID_AUTO_UPDATE_ENABLED: 'false', FACTORY_DISABLE_KEYRING: '1' },
    home: {
      '.factory/settings.json': JSON.stringify({
        cloudSessionSync: false,
        sessionDefaultSettings: { model: MODEL },
        customModels: [
          {
            id: MODEL,
            model: 'scripted',
            displayName: 'scripted',
            provider: 'generic-chat-completion-api',
            baseUrl: `${url}/v1`,
            apiKey: 'none',
          },
        ],
      }),
    },
  }),

  invoke: (box, line) => box.prompt(line),
  /** One turn as a client such as an editor has it, where `exec` would run no hook for the prompt. */
  async converse(box, text) {
    const { rpc, call } = await openSession(box);
    await call('droid.add_user_message', { text });
    await rpc.message(({ params }) => params?.notification?.newState === 'idle');
  },
  async loaded(box) {
    const { text } = await box.prompt('Hello');
    return [...(await commandsOf(box)), ...captures(text, LISTED_NAME)];
  },
  loadSkill: (skill) => ({ tool: 'Skill', args: { skill } }),
  shell: (command) => ({
    tool: 'Execute',
    args: { command, summary: 'Run it', riskLevel: 'low', riskLevelReason: 'It stays in the project' },
  }),
};

async function openSession(box) {
  const rpc = box.start('exec', '--input-format', 'stream-jsonrpc', '--output-format', 'stream-jsonrpc');
  async function call(method, params) {
    rpc.send({ jsonrpc: '2.0', factoryApiVersion: '1.0.0', type: 'request', id: method, method, params });
    const { result, error } = await rpc.message(({ id }) => id === method);
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }
  await call('droid.initialize_session', { machineId: 'test', cwd: box.project, modelId: MODEL });
  return { rpc, call };
}

/** The model is not told of commands, but a client can ask. */
async function commandsOf(box) {
  const { call } = await openSession(box);
  const { commands } = await call('droid.list_commands', {});
  return commands.map((command) => command.name);
}
