import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { project } from '../support/project.js';

const json = JSON.stringify;
const hooks = { PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command: 'echo guard' }] }] };
const SKILL = { '.claude/skills/tea/SKILL.md': '---\ndescription: Makes tea\n---\nBoil.' };
const SERVER = { '.mcp.json': json({ mcpServers: { oven: { command: 'oven' } } }) };
const withSettings = (settings, more = {}) => project({ ...SKILL, '.claude/settings.json': json(settings), ...more });

describe('a rerun without --with', () => {
  test.each(['codex', 'opencode'])('says once what it removes from %s, and how to keep it', async (target) => {
    const { askconv } = withSettings({ hooks }, SERVER);
    const rerun = async (flags) => (await askconv(`.claude -t ${target} ${flags}`)).stdout;
    await rerun('--with hooks,mcp');
    expect(await rerun('--dry-run --with mcp')).toContain(
      'Would remove hooks that an earlier run wrote. To keep them, pass --with mcp,hooks',
    );
    expect(await rerun('')).toContain(
      'Removed hooks and MCP servers that an earlier run wrote. To keep them, pass --with hooks,mcp',
    );
    expect(await rerun('')).not.toContain('earlier run');
  });

  test("says so where askconv's own hook stays for the deny rules", async () => {
    const { askconv } = withSettings({ hooks, permissions: { deny: ['Bash(rm:*)'] } });
    await askconv('.claude -t codex --with hooks');
    expect((await askconv('.claude -t codex')).stdout).toContain('Removed hooks that');
  });

  test('does not speak of hooks that were never ported', async () => {
    const { askconv, write } = withSettings({ hooks, permissions: { deny: ['Bash(rm:*)'] } }, SERVER);
    await askconv('.claude -t codex --with mcp');
    write({ '.claude/settings.json': json({ hooks, permissions: { deny: ['Bash(mv:*)'] } }) });
    expect((await askconv('.claude -t codex')).stdout).toContain('Removed MCP servers that');
  });
});

test("the hint names a project's servers as well as its hooks", async () => {
  const { stdout } = await withSettings({ hooks }, SERVER).askconv('.claude -t codex');
  expect(stdout).toContain('To port the hooks and MCP servers too, pass --with hooks,mcp');
});

test.each([
  ['oven', true],
  ['kettle', false],
])("a server %s in Codex's own settings is reported as a duplicate: %s", async (name, isReported) => {
  const { askconv } = withSettings(
    {},
    { ...SERVER, '.codex/config.toml': `[mcp_servers.${name}]\ncommand = "oven"\n` },
  );
  const { code, stderr } = await askconv('.claude -t codex --with mcp');
  expect([code, /has the MCP server oven.* as project_oven/.test(stderr)]).toEqual([0, isReported]);
});

test('the step says that Codex gets the instructions only once the hook is approved', async () => {
  const { askconv } = project({ ...SKILL, 'CLAUDE.md': 'Prune first.', 'AGENTS.md': 'Water first.' });
  expect((await askconv('. -t codex')).stdout).toMatch(/Approve .*CLAUDE\.md.* Until then Codex does not get them/);
});

test('--verbose prints the add line of every enabled plugin, and the default counts the rest', async () => {
  const ids = Array.from({ length: 15 }, (_, n) => [`kit${n}@claude-plugins-official`, true]);
  const { askconv } = withSettings({ enabledPlugins: Object.fromEntries(ids) });
  expect((await askconv('.claude -t pi')).stderr).toContain('--verbose prints 5 more warnings of this kind');
  expect((await askconv('.claude -t pi --verbose')).stderr.match(/Run: askconv add/g)).toHaveLength(15);
});

test.each([
  ['below a .claude folder', SKILL, '', true],
  ['with --out', SKILL, '-o .', false],
  ['in a repository of its own', { ...SKILL, 'src/.git/HEAD': '' }, '', false],
  ['that is a plugin', { ...SKILL, 'src/docs/.claude-plugin/plugin.json': '{"name":"kit"}' }, '', false],
  ['below no project', { '.git/HEAD': '' }, '', false],
])('askconv . in a subfolder %s', async (_, files, flags, isReported) => {
  const { askconv, cwd } = project({ ...files, 'src/docs/commands/bake.md': 'Bake.' });
  const { code, stderr } = await askconv(`. -t pi ${flags}`, { cwd: join(cwd, 'src/docs') });
  expect([code, stderr.includes('subfolder of the project in ../../')]).toEqual([0, isReported]);
});

test("the user's own .claude makes no project of the home folder", async () => {
  const { askconv, cwd } = project({ ...SKILL, 'prompts/bake.md': 'Bake.' });
  const options = { cwd: join(cwd, 'prompts'), env: { HOME: cwd, USERPROFILE: cwd } };
  expect(await askconv('. -t pi', options)).toMatchObject({ code: 0, stderr: '' });
});
