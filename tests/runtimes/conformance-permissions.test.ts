// Records which calls Claude Code refuses, asks about or carries out. With --update, it stores them anew.
import { expect, test } from 'vitest';
import { PERMISSION_CALLS, PERMISSION_FILES, PERMISSIONS } from '../conformance/permissions.js';
import { ROOT } from '../conformance/rules.js';
import { claude } from './harness/runtimes/claude.js';
import { sandbox } from './harness/sandbox.js';

const ASKED = /requested permissions|requires? approval|haven't granted/;
const DENIED = /denied by|has been denied|blocked by|deny rule|denied access|Permission to/;

test('the stored outcomes of deny and ask rules are those of Claude Code', async () => {
  const settings = JSON.stringify({ permissions: PERMISSIONS });
  const box = await sandbox(claude, { ...PERMISSION_FILES, '.claude/settings.json': settings });
  // In this mode only the rules stop a call. Claude Code takes it from root only in a sandbox.
  box.env.IS_SANDBOX = '1';
  const calls = JSON.parse(JSON.stringify(PERMISSION_CALLS).replaceAll(ROOT, box.root));
  box.model.script(...calls.map(({ name, input }) => ({ tool: name, args: input })));
  await box.mustRun('--permission-mode', 'bypassPermissions', '--allowedTools=Grep,Glob', '-p', 'Go');

  const results = box.model.requests.slice(1).map((request) => request.results.at(-1));
  expect(results).toHaveLength(calls.length);
  const lines = PERMISSION_CALLS.map(({ name, input }, index) => {
    const outcome = ASKED.test(results[index]) ? 'ask' : DENIED.test(results[index]) ? 'deny' : 'run';
    return JSON.stringify([name, Object.values(input)[0], outcome]);
  });
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('../conformance/outcomes/permissions.jsonl');
});
