import { expect, test } from 'vitest';
import { matches } from '../../../src/core/hooks/matcher.js';
import { command, hooksJson } from '../../support/hooks.js';
import { kit, withServers } from './support.js';

const remote = (more) => kit({ urn: { type: 'http', url: 'https://urn.example/mcp', ...more } });
const OAUTH = { clientId: 'a', callbackPort: 3118, scopes: 'read write' };
const CALLBACK = 'http://localhost:3118/callback';

test('on Codex a ported server has a name of its own, and references follow it', () => {
  const text = 'Call mcp__plugin_kit_urn__pour, mcp__urn__pour and mcp__mine__pour.';
  const files = { ...remote(), 'commands/a.md': text };
  const { entries, entry, commands } = withServers(files, 'codex');
  expect([Object.keys(entries), commands[0].label]).toEqual([['plugin_kit_urn'], 'urn']);
  expect(entry('kit-a').body).toContain('mcp__plugin_kit_urn__pour, mcp__plugin_kit_urn__pour and mcp__mine__pour');
  expect(withServers(files, 'codex', { with: [] }).entry('kit-a').body).toContain('Call mcp__urn__pour');
});

test.each([
  ['copilot', 60, undefined],
  ['copilot', 3000, 3000],
  ['gemini', 3000, 30_000],
  ['gemini', 45_000, 45_000],
  ['opencode', 3000, 30_000],
  ['pi', 999, undefined],
])('on %s a timeout of %i becomes %s', (target, timeout, expected) => {
  const { entries, programs } = withServers(remote({ timeout }), target);
  expect((entries.urn ?? programs.urn.server).timeout).toBe(expected);
});

test.each([
  ['codex', { oauth: { client_id: 'a', callback_port: 3118 }, scopes: ['read', 'write'] }, 1],
  ['copilot', { oauthClientId: 'a', oauthScopes: ['read', 'write'], auth: { redirectPort: 3118 } }, 1],
  ['gemini', { oauth: { clientId: 'a', scopes: ['read', 'write'] } }, 1],
  ['opencode', { oauth: { clientId: 'a', scope: 'read write', redirectUri: CALLBACK } }, 0],
  ['pi', { oauth: { clientId: 'a', scope: 'read write', callbackUrl: CALLBACK } }, 0],
  ['claude', { oauth: OAUTH }, 0],
])('%s gets the OAuth settings', (target, keys, warnings) => {
  const { entries, programs, said } = withServers(remote({ oauth: OAUTH }), target);
  expect(Object.values({ ...entries, ...programs })[0]).toMatchObject(keys);
  expect(said('server-sign-in')).toHaveLength(warnings);
});

test('an OAuth setting that a runtime lacks is named', () => {
  const { messages } = withServers(remote({ oauth: { authServerMetadataUrl: 'https://a.example' } }), 'opencode');
  expect(messages('server-sign-in')).toEqual([expect.stringContaining('settings authServerMetadataUrl.')]);
  const scoped = withServers(remote({ oauth: { scopes: 'read' } }), 'copilot');
  expect(scoped.messages('server-sign-in')).toEqual([expect.stringContaining('settings scopes.')]);
});

test("a client without a port is still registered with Claude Code's host and path", () => {
  const files = remote({ oauth: { clientId: 'a' } });
  expect(withServers(files, 'opencode').programs.urn.oauth).toEqual({ clientId: 'a', redirectUri: CALLBACK });
  expect(withServers(files, 'copilot').said('server-sign-in')).toHaveLength(1);
  expect(withServers(remote({ oauth: { callbackPort: 3118 } }), 'copilot').said('server-sign-in')).toEqual([]);
});

const forClaude = (hooks) => {
  const files = kit({ own: { command: 'a' }, own2: { command: 'b' } }, { 'hooks/hooks.json': hooksJson(hooks) });
  return withServers(files, 'claude', { with: ['hooks', 'mcp'] }).settings.find(({ isItem }) => isItem).value;
};

test.each([
  ['mcp__plugin_kit_.*', ['own', 'own2']],
  ['mcp__plugin_kit_.*__drop', ['own', 'own2']],
  ['mcp__plugin_.*', ['own', 'own2']],
  ['mcp__plugin_kit_own__.*', ['own']],
  ['Bash|mcp__plugin_kit_own2__drop', ['own2']],
])("in Claude Code's port, %s covers the plugin's servers and no other", (written, expected) => {
  const { matcher } = forClaude({ [`PreToolUse ${written}`]: 'a' });
  expect(['own', 'own2', 'owner', 'db'].filter((name) => matches(matcher, `mcp__${name}__drop`))).toEqual(expected);
});

test('and so does an `if`', () => {
  const { hooks } = forClaude({ PreToolUse: command('a', { if: 'mcp__plugin_kit_*' }) });
  expect(hooks.map((hook) => hook.if)).toEqual(['mcp__own__*', 'mcp__own2__*']);
});
