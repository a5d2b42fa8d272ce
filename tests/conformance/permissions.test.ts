// Holds the adapter's deny and ask rules to what Claude Code did with them.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { readRules } from '../../src/port/project/rules.js';
import { findPermissions } from '../../src/shipped/hooks/permissions/permission.js';
import { targetById } from '../../src/targets/index.js';
import { PERMISSION_CALLS, PERMISSIONS } from './permissions.js';
import { ROOT } from './rules.js';

const project = `${ROOT}/project`;
const locate = (paths) => [posix.resolve(project, ...paths).replace(/link$/, '.env')];
const folders = { project, cwd: project, home: `${ROOT}/home`, locate };

function outcome(permissions, call, { target = 'copilot', isUser = false } = {}) {
  const rules = readRules({ bytes: Buffer.from(JSON.stringify({ permissions })) }, isUser, targetById(target));
  const decisions = findPermissions(rules, call, folders).map(({ decision }) => decision);
  return decisions.includes('deny') ? 'deny' : (decisions[0] ?? 'run');
}

test('deny and ask rules give the outcomes of Claude Code, but for three that it lets slip', () => {
  const lines = readFileSync(new URL('outcomes/permissions.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  const recorded = lines.map((line) => JSON.parse(line));
  expect(recorded.map(([, subject]) => subject)).toEqual(PERMISSION_CALLS.map(({ input }) => Object.values(input)[0]));
  const differing = PERMISSION_CALLS.flatMap((call, index) => {
    const [, subject, claude] = recorded[index];
    const port = outcome(PERMISSIONS, call);
    return port === claude ? [] : { subject, claude, port };
  });
  expect(differing).toEqual([
    { subject: 'fell now', claude: 'ask', port: 'deny' },
    { subject: 'cat a/*.pem', claude: 'run', port: 'deny' },
    { subject: 'cat .env "$A"', claude: 'run', port: 'deny' },
  ]);
});

test('an ask rule about a read covers the shell where a runtime reads no other way', () => {
  const call = { name: 'Bash', input: { command: 'cat diary.txt' } };
  expect(outcome({ ask: ['Read(diary.txt)'] }, call, { target: 'codex' })).toBe('ask');
});

test("one slash in the user's rule starts at the user's folder", () => {
  const read = (file_path) =>
    outcome({ deny: ['Read(/notes/**)'] }, { name: 'Read', input: { file_path } }, { isUser: true });
  expect([read(`${ROOT}/home/.claude/notes/a`), read(`${project}/notes/a`)]).toEqual(['deny', 'run']);
});
