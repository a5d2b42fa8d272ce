// What only a port can meet, so that Claude Code has no outcome for it.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { port } from '../port/support.js';
import { saying } from '../support/hooks.js';
import { pluginOf } from './scenario.js';
import { ADAPTED, simulate } from './simulate.js';

describe.skipIf(process.platform === 'win32').each(ADAPTED)('$id', (target) => {
  const play = (hooks, more = {}, change?) => simulate(target, { name: '', hooks, ...more }, change);
  const removeScripts = (project) =>
    rmSync(join(project, target.projectFolder, 'support/kit/hooks'), { recursive: true });

  test('a guard whose script is gone denies what it covers, and other hooks only report', async () => {
    const hooks = { 'PreToolUse Bash': 'true', UserPromptSubmit: 'true', Stop: 'true' };
    const { outcome, requests, shown } = await play(
      hooks,
      { calls: ['touch ran-1', { write: 'ran-2' }] },
      removeScripts,
    );
    expect(outcome).toMatchObject({ requests: 3, ran: ['ran-2'] });
    expect(requests.at(-1)).toMatch(/0\.sh is gone\. To repair .* askconv uninstall/);
    expect(shown).toEqual([expect.stringContaining('UserPromptSubmit hook'), expect.stringContaining('Stop hook')]);
  });

  test('a guard denies where there is no shell', async () => {
    const { outcome, requests } = await play({ PreToolUse: 'true', Stop: 'true' }, {}, () =>
      vi.stubEnv('PATH', '/nowhere'),
    );
    expect(outcome).toMatchObject({ requests: 2, ran: [] });
    expect(requests.at(-1)).toContain('Install sh');
  });

  test("a reply has the port's names", async () => {
    const hooks = { SessionStart: 'echo "Run /kit:bake, or load kit:bake. Not /kit:baker or a/kit:bake."' };
    const [{ invocation, name }] = port(pluginOf({ name: '', hooks }), target.id).invocables;
    expect((await play(hooks)).requests[0]).toContain(
      `Run ${invocation}, or load ${name}. Not /kit:baker or a/kit:bake.`,
    );
  });

  test('the rest of a long context is in a file', async () => {
    const additionalContext = `${'a'.repeat(10_000)}z`;
    const { requests } = await play({ SessionStart: saying({ hookSpecificOutput: { additionalContext } }) });
    expect(readFileSync(/is in (\S+)\./.exec(requests[0])[1], 'utf8')).toBe(additionalContext);
  });
});
