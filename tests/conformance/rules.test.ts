// Holds the adapter's reading of permission rules to what Claude Code did with them.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { describe, expect, test } from 'vitest';
import { matchRule } from '../../src/shipped/hooks/permissions/rule.js';
import { ROOT, RULE_GROUPS } from './rules.js';

const folders = { project: `${ROOT}/project`, cwd: `${ROOT}/project`, home: `${ROOT}/home` };

function pairsOf(group) {
  const { rules, calls } = RULE_GROUPS[group];
  const lines = readFileSync(new URL(`outcomes/${group}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n');
  expect(lines).toHaveLength(calls.length);
  return calls.flatMap(({ name, input }, index) => {
    const [, subject, ran] = JSON.parse(lines[index]);
    expect(subject).toBe(Object.values(input)[0] ?? null);
    const call = { name, input: { ...input, file_path: input.file_path && posix.normalize(input.file_path) } };
    return rules.map((rule) => ({ rule, subject, ran: ran.includes(rule), answer: matchRule(rule, call, folders) }));
  });
}

describe.each(Object.keys(RULE_GROUPS))('rules on %s', (group) => {
  const pairs = pairsOf(group);

  test('skip no hook that Claude Code runs', () => {
    expect(pairs.filter(({ ran, answer }) => ran && answer === 'no')).toEqual([]);
  });

  test('run few that it skips', () => {
    const extra = pairs.filter(({ ran, answer }) => !ran && answer !== 'no');
    expect(extra.length / pairs.length).toBeLessThan(0.2);
  });
});

test.each([
  ['Bash(rm *)', 'Bash', { command: 'echo $HOME $(date)' }, 'no'],
  ['Bash(rm *)', 'Bash', { command: "cat > a.txt <<'X'\nrm x\nX" }, 'no'],
  ['Bash(rm *)', 'Bash', { command: '{ sudo rm "$A"; }' }, 'yes'],
  ['Bash(rm *)', 'Bash', { command: '$A x' }, 'unknown'],
  // Claude Code runs no hook for these as an `if`, but obeys them as permission rules.
  ['WebFetch(domain:rival.invalid)', 'WebFetch', { url: 'https://RIVAL.invalid.:8080/' }, 'yes'],
  ['WebFetch(domain:*.rival.invalid)', 'WebFetch', { url: 'https://www.rival.invalid/' }, 'yes'],
  ['WebFetch(domain:rival.invalid)', 'WebFetch', { url: 'https://clay.invalid/rival.invalid' }, 'no'],
  ['Agent(Explore)', 'Agent', { subagent_type: 'Explore' }, 'yes'],
  ['Skill(kit:bake *)', 'Skill', { skill: 'kit:bake' }, 'yes'],
  ['mcp__tide', 'mcp__tide__high', {}, 'yes'],
  ['mcp__tide', 'mcp__tides__high', {}, 'no'],
])('%s, held against %s %j, gives %s', (rule, name, input, expected) => {
  expect(matchRule(rule, { name, input }, folders)).toBe(expected);
});
