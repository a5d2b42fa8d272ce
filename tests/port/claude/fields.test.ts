import { describe, expect, test } from 'vitest';
import { pages, plugin, under } from '../../support/layouts.js';
import { file, studio } from '../../support/permissions.js';
import { port } from '../support.js';

describe('a port for Claude Code', () => {
  const result = port(studio, 'claude');
  const fields = (name) => result.entry(name).fields;

  test("names the port's agents and skills", () => {
    expect(fields('studio-rate').agent).toBe('studio-judge');
    expect(fields('studio-judge')).toMatchObject({ tools: 'Read', skills: ['studio-glazes', 'studio:shapes'] });
    expect(fields('studio-alone')['disallowed-tools']).toEqual([
      'Skill(studio-glazes)',
      'Skill(studio-slips)',
      'Agent(studio-clerk)',
    ]);
    expect(fields('studio-shut')['disallowed-tools']).toEqual(['Skill(studio:gla:*)', 'Skill(studio-glazes)']);
  });

  test('keeps a name that Claude Code does not find, and says so', () => {
    expect(fields('studio-guess').agent).toBe('judge');
    expect(result.said('agent-not-found')).toMatchObject([{ path: 'src/skills/guess/SKILL.md', line: 4 }]);
  });

  test.each([
    [false, 'sh ".claude/support/studio/tools/scale.sh"'],
    [true, 'sh ~/".claude/support/studio/tools/scale.sh"'],
  ])('spells a path alike in a rule and in the body (global: %s)', (global, command) => {
    const { fields, body } = port(studio, 'claude', { global }).entry('studio:quoted');
    expect(fields['allowed-tools']).toEqual([`Bash(${command}:*)`]);
    expect(body).toContain(`!\`${command} slip\``);
  });

  test('does not open the files of the port to edits', () => {
    const rule = 'Edit(${CLAUDE_PLUGIN_ROOT}/**)';
    const files = plugin({}, ['commands/a.md', `allowed-tools: ${rule}`]);
    expect(port(files, 'claude').entry('kit:a').fields['allowed-tools']).toBe(rule);
  });

  test("ships the script of a skill's hook", () => {
    const [{ command }] = fields('studio-guarded').hooks.PreToolUse[0].hooks;
    expect(command).toBe('sh "${CLAUDE_PLUGIN_ROOT}/../../support/studio/hooks/guard.sh"');
    expect(result.texts).toHaveProperty(['.claude/support/studio/hooks/guard.sh']);
  });

  test("warns of a hook's script that is missing, or counts on the plugin's folder", () => {
    const { 'hooks/guard.sh': _, ...without } = studio;
    expect(port(without, 'claude').said('path-not-found')).toMatchObject([{ path: 'src/skills/guarded/SKILL.md' }]);
    const counting = port({ ...studio, 'hooks/guard.sh': 'cat "$CLAUDE_PLUGIN_ROOT/rules"' }, 'claude');
    expect(counting.said('claude-variable')).toMatchObject([{ path: 'src/hooks/guard.sh' }]);
  });

  test("leaves out what a plugin's agent is not granted, and keeps it in a project's", () => {
    const keys = ['name: a', 'permissionMode: acceptEdits', 'hooks: { Stop: [] }', 'mcpServers: [tide]', 'color: red'];
    const ofPlugin = port(plugin({}, ['agents/a.md', ...keys]), 'claude');
    expect(Object.keys(ofPlugin.entry('kit-a').fields)).toEqual(['name', 'description', 'color']);
    expect(ofPlugin.said('ignored-key')).toHaveLength(3);
    const ofProject = port(under('.claude', pages(['agents/a.md', ...keys])), 'claude');
    expect(Object.keys(ofProject.entry('a').fields)).toHaveLength(6);
  });

  test("gives a plugin's agent the project's root, which only a command is still told", () => {
    const text = 'Read ${CLAUDE_PROJECT_DIR}/notes.txt';
    const { entry } = port({ ...plugin({}), 'agents/a.md': text, 'commands/b.md': text }, 'claude');
    expect([entry('kit-a').body, entry('kit:b').body]).toEqual(['Read ./notes.txt', text]);
  });

  test('leaves out a grant that Claude Code could not read', () => {
    expect(fields('studio:broken')).not.toHaveProperty('allowed-tools');
    expect(fields('studio:loose')).toHaveProperty('allowed-tools');
    expect(result.said('unread-frontmatter')).toMatchObject([{ path: 'src/commands/broken.md' }]);
  });
});

describe('context: fork', () => {
  const forked = (target, agent, body = 'Rate it.') => {
    const keys = ['context: fork', ...(agent ? [`agent: ${agent}`] : [])];
    const result = port({ ...plugin({}, 'agents/judge.md'), 'skills/a/SKILL.md': file(keys, body) }, target);
    return { ...result, body: result.entry('kit-a').body };
  };

  test.each([
    ['kit:judge', 'kit-judge'],
    ['Explore', 'explore'],
    ['judge', 'general-purpose'],
    [undefined, 'general-purpose'],
  ])('with the agent %s hands the work to %s', (agent, expected) => {
    const result = forked('copilot', agent);
    expect(result.body).toContain(`This is work for the \`${expected}\` agent.`);
    expect(result.said('dropped-key')).toEqual([]);
    expect(result.warnings).toEqual([]);
  });

  test('warns where the agent is only a skill, or is missing', () => {
    expect(forked('pi', 'kit:judge')).toMatchObject({
      body: expect.stringContaining('First load the skill `kit-judge`'),
      warnings: ['fork-lost'],
    });
    expect(forked('pi', 'Plan')).toMatchObject({
      body: expect.stringContaining('Edit no files'),
      warnings: ['fork-lost'],
    });
  });

  test('stays with the user where it asks and names no agent', () => {
    expect(forked('copilot', undefined, 'Use AskUserQuestion to confirm.').body).not.toContain('This is work for');
  });
});
