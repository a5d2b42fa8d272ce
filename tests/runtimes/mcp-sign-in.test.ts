// Signing in to an MCP server whose OAuth client is registered with Claude Code's redirect URI, and with no other.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeTree } from '../support/cli.js';
import { claude } from './harness/runtimes/claude.js';
import { codex } from './harness/runtimes/codex.js';
import { copilot } from './harness/runtimes/copilot.js';
import { opencode } from './harness/runtimes/opencode.js';
import { sandbox } from './harness/sandbox.js';

const SERVER = join(import.meta.dirname, 'harness/oauth-server.js');
const REGISTERED = 'http://localhost:3118/callback';

const SIGN_IN = {
  claude: ['--plugin-dir', '../source', 'mcp', 'login', 'plugin:kit:chat'],
  codex: ['mcp', 'login', 'plugin_kit_chat'],
  opencode: ['mcp', 'auth', 'chat'],
  // It signs in as it starts.
  copilot: copilot.interactive('Hello'),
};

/** Gives what the authorization server made of the attempt, and what the port had warned of. */
async function signIn(runtime, ...features) {
  const box = await sandbox(runtime);
  const server = box.startBeside(process.execPath, SERVER, 'harbour', REGISTERED, ...features);
  const url = `http://127.0.0.1:${await server.message()}/mcp`;
  const chat = { type: 'http', url, oauth: { clientId: 'harbour', callbackPort: 3118 } };
  writeTree(box.root, { 'source/.claude-plugin/plugin.json': JSON.stringify({ name: 'kit', mcpServers: { chat } }) });

  // A browser whose user approves at once.
  const browser = join(box.root, 'xdg-open');
  writeFileSync(browser, `#!/bin/sh\nexec node -e 'fetch(process.argv[1])' "$1"\n`, { mode: 0o755 });
  Object.assign(box.env, { PATH: `${box.root}:${box.env.PATH}`, BROWSER: browser, DISPLAY: ':99' });
  // With it, OpenCode loads no scripts.
  delete box.env.OPENCODE_PURE;

  const run = runtime === claude ? undefined : await box.askconv('../source', '-t', runtime.id, '--with=mcp', '--json');
  const warning = run && JSON.parse(run.stdout).diagnostics.find(({ code }) => code === 'server-sign-in')?.message;
  const terminal = await box.terminal(SIGN_IN[runtime.id]);
  return { outcome: await server.message(), warning, terminal };
}

test.each([
  { runtime: claude, done: 'Authenticated with' },
  { runtime: opencode, done: 'Authentication successful' },
])('$runtime.id signs in', async ({ runtime, done }) => {
  const { outcome, warning, terminal } = await signIn(runtime);
  expect([outcome, warning]).toEqual([{ accepted: REGISTERED }, undefined]);
  await terminal.wait(done);
});

test('codex signs in where the authorization server supports RFC 9207', async () => {
  const { outcome, terminal } = await signIn(codex, 'iss');
  expect(outcome).toEqual({ accepted: REGISTERED });
  await terminal.wait('Successfully logged in');
});

test.each([codex, copilot])('$id is refused, and the warning gives the URI that it sends', async (runtime) => {
  const { outcome, warning } = await signIn(runtime);
  const sent = outcome.refused.replace(/(?<=\/callback\/).+/, '<ID>');
  expect(/CLI sends (\S+?)\.? /.exec(warning)[1]).toBe(sent);
});
