import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseStrictly, port } from '../port/support.js';
import { bin, writeTree } from '../support/cli.js';
import { command, hooksJson } from '../support/hooks.js';
import { commandNamedSkill, layouts, monorepo } from '../support/layouts.js';
import { enableMarketplace, inventory, offered, withUnlisted } from './harness/inventory.js';
import { awkwardPlugin } from './harness/ported.js';
import { claude } from './harness/runtimes/claude.js';
import { sandbox } from './harness/sandbox.js';

const sources = [
  ...layouts.map(({ title, files }) => ({ title, write: (to) => writeTree(to, files) })),
  { title: 'the awkward plugin', write: (to) => cpSync(awkwardPlugin, to, { recursive: true }) },
];

/** A port's names have only lower-case words and hyphens, and an agent's has its sub-folders only beside a namesake. */
function rows(loaded) {
  const short = ({ name, by }) => (by === 'delegation' ? name.replace(/:.*:/, ':') : name);
  const isAlone = (one) => loaded.filter((each) => each.by === one.by && short(each) === short(one)).length === 1;
  return loaded
    .map(
      (each) => `${(isAlone(each) ? short(each) : each.name).toLowerCase().replace(/[^a-z0-9]+/g, '-')} by ${each.by}`,
    )
    .sort();
}

/** What Claude Code loads from the source, given to it as its user would. */
async function original(write) {
  const box = await sandbox(claude);
  const source = join(box.root, 'source');
  write(source);
  const isMarketplace = existsSync(join(source, '.claude-plugin/marketplace.json'));
  const isPlugin = existsSync(join(source, '.claude-plugin')) && !isMarketplace;
  if (isMarketplace) enableMarketplace(box, source);
  else if (!isPlugin) write(box.project);
  const args = isPlugin ? ['--plugin-dir', source] : [];
  return { source, loaded: await withUnlisted(box, await inventory(box, ...args), ...args) };
}

/** What the files of a port for Copilot say, whose frontmatter has both of Claude's switches. */
function declared(box, invocables) {
  return invocables.map(({ kind, name }) => {
    if (kind === 'agent') return { name, by: 'delegation' };
    const path = `.github/skills/${name}/SKILL.md`;
    const { fields } = parseStrictly(path, readFileSync(join(box.project, path), 'utf8'));
    return {
      name,
      by: fields['disable-model-invocation'] ? 'user' : fields['user-invocable'] === false ? 'model' : 'both',
    };
  });
}

test.each(sources)('askconv ports what Claude Code loads: $title', async ({ write }) => {
  const { source, loaded } = await original(write);
  expect(loaded).not.toEqual([]);
  const box = await sandbox(claude);
  const { invocables } = JSON.parse((await box.askconv(source, '--target', 'copilot,claude', '--json')).stdout);
  const forCopilot = invocables.filter(({ target }) => target === 'copilot');
  expect(rows(declared(box, forCopilot))).toEqual(rows(loaded));
  expect(rows(await inventory(box))).toEqual(rows(loaded));
});

test.each([
  ['plain JSON', (json) => json, ['hooks', 'manifest', 'server', 'settings']],
  ['a trailing comma', (json) => json.replace(/}$/, ',}'), []],
  ['a comment', (json) => `// A note\n${json}`, []],
])('askconv ports the hooks and servers that Claude Code runs from files with %s', async (_, save, expected) => {
  const box = await sandbox(claude);
  const mark = (name) => join(box.root, `ran-${name}`);
  const hook = (name) =>
    JSON.stringify({ hooks: { SessionStart: [{ hooks: [{ type: 'command', command: `touch ${mark(name)}` }] }] } });
  writeTree(box.root, {
    'all/a/.claude-plugin/plugin.json': '{"name":"a"}',
    'all/a/skills/go/SKILL.md': 'Go.\n',
    'all/a/hooks/hooks.json': save(hook('hooks')),
    'all/a/.mcp.json': save(JSON.stringify({ mcpServers: { s: { command: 'touch', args: [mark('server')] } } })),
    'all/b/.claude-plugin/plugin.json': save('{"name":"b"}'),
    'all/b/hooks/hooks.json': hook('manifest'),
    'project/.claude/settings.json': save(hook('settings')),
  });
  await box.mustRun('--plugin-dir', '../all/a', '--plugin-dir', '../all/b', ...claude.headless('Hello'));
  const names = ['hooks', 'manifest', 'server', 'settings'];
  expect(names.filter((name) => existsSync(mark(name)))).toEqual(expected);

  const args = [bin, '../all', '.claude', '--target', 'copilot', '--with', 'hooks,mcp'];
  spawnSync(process.execPath, args, { cwd: box.project, env: box.env });
  const files = readdirSync(join(box.project, '.github'), { recursive: true, withFileTypes: true });
  const ported = files.filter((file) => file.isFile()).map((file) => readFileSync(join(file.parentPath, file.name)));
  expect(names.filter((name) => ported.some((bytes) => bytes.includes(mark(name))))).toEqual(expected);
});

test('askconv ports the hooks that Claude Code runs beside a malformed one', async () => {
  const box = await sandbox(claude);
  const sound = [
    command(''),
    command('true', { unknown: 1 }),
    { type: 'prompt', prompt: 'Safe?' },
    { type: 'agent', prompt: 'Safe?' },
    { type: 'http', url: 'http://127.0.0.1/' },
    { type: 'mcp_tool', server: 'a', tool: 'b' },
  ];
  const wrongFields = [
    { timeout: '5' },
    { timeout: 0 },
    { async: 'yes' },
    { shell: 'zsh' },
    { args: 'a' },
    { once: 1 },
  ];
  const malformed = [
    ...['command', 'prompt', 'agent', 'http', 'mcp_tool', 'other', undefined].map((type) => ({ type })),
    ...wrongFields.map((fields) => command('true', fields)),
  ];
  const lists = [null, {}, [command('true')], ...[...sound, ...malformed].map((hook) => [{ hooks: [hook] }])];
  const tables = ['PreToolUse', 'PermissionRequest', 'PostToolUse'].flatMap((event) =>
    lists.map((list) => ({ [event]: list })),
  );
  const guard = [{ hooks: [command('true')] }];
  const contents = [
    ...tables.map((hooks) => ({ hooks })),
    { hooks: { PreSkillShellCommand: [{}] } },
    { hooks: guard },
    { hooks: {}, PreToolUse: guard },
    { hooks: {}, Stop: guard },
  ];
  const plugins = contents.map((json, index) => {
    const files = {
      '.claude-plugin/plugin.json': JSON.stringify({ name: `kit${index}`, hooks: './more.json' }),
      'skills/go/SKILL.md': 'Go.\n',
      'hooks/hooks.json': JSON.stringify(json),
      'more.json': hooksJson({ SessionStart: `touch ran${index}` }),
    };
    writeTree(join(box.root, `kit${index}`), files);
    return files;
  });
  await box.mustRun(...contents.flatMap((_, index) => ['--plugin-dir', `../kit${index}`]), ...claude.headless('Hello'));
  const ran = contents.filter((_, index) => existsSync(join(box.project, `ran${index}`)));
  const isPorted = (files) =>
    port(files, 'codex', { with: ['hooks'] }).commands?.some(({ label }) => label === 'SessionStart');
  expect(contents.filter((_, index) => isPorted(plugins[index]))).toEqual(ran);
  expect(ran).toHaveLength(lists.length + 2 * (sound.length + 1) + 1);
});

test('Claude Code lets commands/skill.md hide the commands beside it, and loads all three from the port', async () => {
  const { source, loaded } = await original((to) => writeTree(to, commandNamedSkill));
  expect(rows(loaded)).toEqual(['kit-commands by both']);
  const box = await sandbox(claude);
  await box.askconv(source, '--target', 'claude');
  expect(rows(await inventory(box))).toEqual(['kit-skill by both', 'kit-throw by both', 'kit-trim by both']);
});

test("a monorepo's packages give the skills that Claude Code loads once it has worked in each", async () => {
  const stock = { 'apps/shop/stock.txt': 'Nine', 'apps/till/stock.txt': 'Ten' };
  const box = await sandbox(claude, { ...monorepo, ...stock });
  for (const path of Object.keys(stock)) {
    box.model.script({ tool: 'Read', args: { file_path: join(box.project, path) } });
  }
  // The first to be loaded is plain `release`, until the second is.
  const names = offered(await box.prompt('Count')).map(({ id }) => id.replace(/\W/g, '-'));
  const { invocables } = JSON.parse((await box.askconv('.', '--target', 'copilot', '--json')).stdout);
  expect(invocables.map(({ name }) => name).sort()).toEqual(
    [...new Set(names)].filter((name) => /audit|-release/.test(name)).sort(),
  );
});
