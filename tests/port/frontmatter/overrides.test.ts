import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { repository } from '../../support/cli.js';
import { KIT } from '../../support/overrides.js';
import { project } from '../../support/project.js';
import { port } from '../support.js';

const overriding = (target, overrides, files = KIT) => port(files, target, { overrides: { [target]: overrides } });
const inFolder = (files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [`kit/${path}`, text]));

test("the example in docs/cli.md sets an agent's and a skill's keys, on its target alone", async () => {
  const [, config] = /```json overrides\n(.*?)```/s.exec(readFileSync(join(repository, 'docs/cli.md'), 'utf8'));
  const { askconv, tree } = project({ ...inFolder(KIT), 'askconv.config.json': config });
  const { diagnostics } = JSON.parse((await askconv('kit -t codex,gemini --json')).stdout);
  expect(tree()).toMatchObject({
    '.codex/agents/critic.toml': expect.stringMatching(/model = "gpt-5"\n.*"Assam".*\nmodel_reasoning_effort = "high"/),
    '.codex/skills/kit-brew/SKILL.md': expect.stringMatching(/description: Makes tea.*the critic agent/s),
    '.codex/skills/kit-brew/agents/openai.yaml': 'interface:\n  display_name: Brew\n',
    '.gemini/agents/kit-taster.md': expect.stringContaining('description: Tastes'),
  });
  const dropped = diagnostics.filter(({ code }) => code === 'dropped-model' || code === 'dropped-key');
  expect(dropped.map(({ message }) => /Gemini|Codex/.exec(message)[0])).toEqual(['Gemini', 'Gemini']);
});

test.each([
  ['copilot', 'reasoning-effort'],
  ['opencode', 'reasoningEffort'],
  ['droid', 'reasoningEffort'],
  ['claude', 'effort'],
])('on %s the effort is %s', (target, key) => {
  expect(overriding(target, { taster: { effort: 'high' } }).entry('kit-taster').fields[key]).toBe('high');
});

test.each(['brew', 'kit:brew', 'Kit-Brew', 'skills/brew/SKILL.md', 'kit/skills/brew/SKILL.md'])(
  '%s names the skill',
  (name) => {
    expect(overriding('copilot', { [name]: { name: 'tea' } }).entry('kit-pour').body).toContain('after /tea.');
  },
);

test('a key replaces what the port would write, and null takes it out', () => {
  const fieldsWith = (tools) => overriding('gemini', { taster: { tools } }).entry('kit-taster').fields;
  expect(fieldsWith(['glob']).tools).toEqual(['glob']);
  expect(fieldsWith(null)).not.toHaveProperty('tools');
});

test("a table does not swallow an agent's instructions", () => {
  const servers = { urn: { command: 'urn' } };
  const { fields, body } = overriding('codex', { taster: { mcp_servers: servers } }).entry('kit-taster');
  expect([fields.mcp_servers, body]).toEqual([servers, expect.stringContaining('You taste each pot')]);
});

test("Codex's file keeps the author's keys, and the skill stays manual", () => {
  const files = {
    'skills/brew/SKILL.md': '---\ndescription: Brews\ndisable-model-invocation: true\n---\nBrew.\n',
    'skills/brew/agents/openai.yaml':
      'interface:\n  display_name: Old\n  brand_color: "#112233"\n  icon_small: a.png\n',
  };
  const sections = { interface: { display_name: 'New: #1', icon_small: null } };
  const { texts } = overriding('codex', { brew: { 'agents/openai.yaml': sections } }, files);
  expect(parse(texts['.codex/skills/brew/agents/openai.yaml'])).toEqual({
    interface: { display_name: 'New: #1', brand_color: '#112233' },
    policy: { allow_implicit_invocation: false },
  });
});

test.each([
  ['codex', { tastr: {} }, 'overrides.codex.tastr names no skill, command or agent. Did you mean "taster"?'],
  ['codex', { taster: {}, 'kit:taster': {} }, 'is for the same file as overrides.codex.taster'],
  ['codex', { taster: { sandbox: 'read-only' } }, 'Did you mean "sandbox_mode"?'],
  ['codex', { taster: { color: 'red' } }, 'taster.color is not a key that Codex CLI supports there.'],
  ['codex', { taster: { developer_instructions: 'x' } }, 'is not a key'],
  ['codex', { taster: { sandbox_mode: 'none' } }, 'must be one of read-only, workspace-write'],
  ['codex', { brew: { model: 'gpt-5' } }, 'brew.model is not a key'],
  ['codex', { brew: { effort: 'high' } }, 'brew.effort cannot be set'],
  ['codex', { brew: { name: 'Big Brew' } }, 'Did you mean "big-brew"?'],
  ['codex', { brew: { 'agents/openai.yaml': { interface: { displayname: 'x' } } } }, 'Did you mean "display_name"?'],
  ['gemini', { taster: { tools: 'read_file' } }, 'must be a list of strings for Gemini CLI, not "read_file"'],
  ['opencode', { taster: { color: 'blue' } }, 'must be like "#336699"'],
  ['opencode', { pour: { model: 'sonnet' } }, 'must be like "provider/model"'],
])('on %s, %j is an error', (target, overrides, message) => {
  expect(() => overriding(target, overrides)).toThrow(message);
});

test('a name that fits two files is an error that gives their paths', () => {
  const files = { ...KIT, 'agents/brew.md': '---\nname: brew\ndescription: Brews\n---\nYou brew the tea.\n' };
  expect(() => overriding('codex', { brew: {} }, files)).toThrow(/fits several.*kit\/agents\/brew\.md/);
});
