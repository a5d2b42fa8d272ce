import { createHash } from 'node:crypto';
import { basename, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pin } from '../../../../scripts/install-pinned.js';
import { readTree, writeTree } from '../../../support/cli.js';
import { captures } from '../captures.js';
import { DONE } from '../model.js';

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

  interactive: (prompt) => ['--yolo', '-i', prompt],
  // Only the terminal UI takes a skill as a slash command.
  async invoke(box, line, kind) {
    if (kind === 'command') return box.prompt(line);
    const terminal = await box.terminal(['--yolo']);
    await enter(terminal, line);
    return terminal.wait(DONE);
  },
  async loaded(box) {
    const { text } = await box.prompt('Hello');
    const terminal = await box.terminal([], { rows: 500 });
    await enter(terminal, '/help');
    const help = await terminal.wait('Keyboard Shortcuts');
    const agents = captures(text, /^- (\S+) -> /gm);
    return [...agents, ...captures(text, /<name>(\S+)<\/name>/g), ...captures(help, /^│ +\/(\S+)/gm)];
  },
  // What its dialog "New Agents Discovered" saves.
  trustAgents({ project, home }) {
    const agents = Object.entries(readTree(join(project, '.gemini/agents')));
    const digest = (text) => createHash('sha256').update(text).digest('hex');
    const trusted = Object.fromEntries(agents.map(([file, text]) => [basename(file, '.md'), digest(text)]));
    writeTree(home, { '.gemini/acknowledgments/agents.json': JSON.stringify({ [project]: trusted }) });
  },
  installPlugin: (box, folder) => box.mustRun('extensions', 'install', folder, '--consent'),
  loadSkill: (name) => ({ tool: 'activate_skill', args: { name } }),
  shell: (command) => ({ tool: 'run_shell_command', args: { command } }),
  delegate: (agent) => [{ tool: 'invoke_agent', args: { agent_name: agent, prompt: 'Go' } }],
};

/** Commands load after the prompt shows, and until then a slash command goes to the model as plain text. */
async function enter(terminal, line) {
  const [command] = line.split(' ');
  const suggestion = new RegExp(`^ +${command.slice(1)} `, 'm');
  await terminal.wait('Type your message');
  await terminal.type(command);
  await terminal.wait(suggestion);
  if (line !== command) {
    await terminal.type(line.slice(command.length));
    await terminal.wait((screen) => screen.includes(line) && !suggestion.test(screen));
  }
  // Gemini takes an Enter within 30 ms of another key for a pasted line break. It has shown that key, so this is no race.
  await setTimeout(200);
  await terminal.key('Enter');
}
