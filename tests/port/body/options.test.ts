import { describe, expect, test } from 'vitest';
import { port, withCommand } from '../support.js';

describe("a plugin's options", () => {
  const userConfig = {
    cone: { default: 6 },
    clays: { default: ['red', 'white'] },
    fee: { default: '$1 a pot' },
    kiln: {},
    key: { default: 'hush', sensitive: true },
  };

  test.each(['codex', 'claude'])('are their defaults on %s, in commands and agents', (target) => {
    const body = 'Fire ${user_config.clays} to cone ${user_config.cone}, not ${user_config.other}.';
    const result = port({ ...withCommand(body, { userConfig }), 'agents/b.md': body }, target);
    for (const name of result.names) {
      expect(result.entry(name).body).toBe('Fire red,white to cone 6, not ${user_config.other}.');
    }
    expect(result.said('option-default')).toHaveLength(4);
    expect(result.warnings).toEqual([]);
  });

  test('stay with a warning where they have no default, or a secret one', () => {
    const body = '${user_config.clays}\n${user_config.kiln}\n${user_config.key} ${user_config.key} ${CLAUDE_EFFORT}';
    const result = port(withCommand(body, { userConfig }), 'codex');
    expect(result.said('option-unset').map(({ line }) => line)).toEqual([5, 6]);
    expect(result.said('claude-variable')).toMatchObject([{ line: 6, column: 39 }]);
    expect(result.entry('kit-a').body).not.toContain('hush');
  });

  test('do not become placeholders', () => {
    const files = withCommand('Charge ${user_config.fee}.', { userConfig });
    expect(port(files, 'codex').entry('kit-a').body).toBe('Charge $1 a pot.');
    expect(port(files, 'claude').entry('kit:a').body).toBe('Charge \\$1 a pot.');
  });
});

test("each of Claude Code's variables is warned of, and in its own port only a plugin's", () => {
  const files = withCommand('${CLAUDE_EFFORT} ${CLAUDE_SESSION_ID} ${CLAUDE_PLUGIN_DATA} ${CLAUDE_EFFORT}');
  expect(port(files, 'codex').warnings).toEqual(Array(3).fill('claude-variable'));
  expect(port(files, 'claude').warnings).toEqual(['claude-variable']);
});
