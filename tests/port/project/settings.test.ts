import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tempFolder } from '../../support/cli.js';
import { project } from '../../support/project.js';

const skill = (text) => `---\ndescription: Does a job\n---\n${text}`;
const json = JSON.stringify;
const HOOKS = { Stop: [{ hooks: [{ type: 'command', command: 'echo turned-off' }] }] };

async function port(files, command) {
  const { askconv, tree, cwd, write } = project();
  write(
    Object.fromEntries(
      Object.entries(files).map(([path, text]) => [path, text.replaceAll('{cwd}', json(cwd).slice(1, -1))]),
    ),
  );
  const before = tree();
  const run = await askconv(`${command} --json --verbose`, { env: { HOME: join(cwd, 'home') } });
  const written = Object.fromEntries(Object.entries(tree()).filter(([path, text]) => before[path] !== text));
  const report = JSON.parse(run.stdout);
  const said = (wanted) =>
    report.diagnostics.flatMap(({ code, message }) => (code === wanted ? message : [])).join('\n');
  return { ...run, written, text: Object.values(written).join('\n'), report, said };
}

const withSettings = (settings, more = {}) => ({
  'p/.claude/skills/tea/SKILL.md': skill('Make tea.'),
  'p/.claude/settings.json': json(settings),
  ...more,
});

describe('what is off', () => {
  const servers = { 'p/.mcp.json': json({ mcpServers: { prod: { command: 'prod-db' }, db: { command: 'test-db' } } }) };
  const off = { disableAllHooks: true, disabledMcpjsonServers: ['prod'] };

  test.each([
    ['p', withSettings({ ...off, hooks: HOOKS }, servers)],
    ['p/.claude', withSettings({ ...off, hooks: HOOKS }, servers)],
    [
      'p',
      withSettings(
        { hooks: HOOKS },
        { ...servers, 'p/.claude/settings.local.json': json(off), 'p/.gitignore': '*.local.json' },
      ),
    ],
  ])('stays off in %s, and the other server is ported (%#)', async (source, files) => {
    const { text, written } = await port(files, `${source} -t codex -o app --with hooks,mcp`);
    expect(written['app/.codex/config.toml']).toContain('test-db');
    expect(text).not.toMatch(/prod-db|turned-off/);
  });
});

describe('permission rules', () => {
  test('deny rules are ported without consent, and allow rules never', async () => {
    const permissions = { deny: ['Bash(fell *)'], allow: ['Bash(sow *)'] };
    const { text, report, said } = await port(withSettings({ permissions }), 'p -t codex -o app');
    expect(text).toContain('Bash(fell *)');
    expect(text).not.toContain('sow');
    expect(said('setting-left-behind')).toContain('permissions.allow');
    expect(report.verdicts).toMatchObject([{ ported: 'whole' }]);
  });

  test.each([[['a/.claude b']], [['a', 'b/.claude']], [['a --prefix one', 'b --prefix two']]])(
    'those of two projects share an output folder: %j',
    async (runs) => {
      const rules = (name) => json({ permissions: { deny: [`Bash(fell-${name} *)`], ask: [`Bash(sow-${name} *)`] } });
      const { askconv, tree } = project({
        'a/.claude/skills/tea/SKILL.md': skill('Make tea.'),
        'a/.claude/settings.json': rules('a'),
        'b/.claude/skills/pie/SKILL.md': skill('Make pie.'),
        'b/.claude/settings.json': rules('b'),
      });
      for (const each of runs) expect((await askconv(`${each} -t codex,copilot,opencode -o app`)).code).toBe(0);
      const holding = (text) =>
        Object.entries(tree()).filter(([path, each]) => /^app\/\.\w+\//.test(path) && each.includes(text));
      // An adapter for each runtime, and the ask rules of Codex and of OpenCode.
      expect(['fell-a', 'fell-b', 'sow-a', 'sow-b'].map((text) => holding(text).length)).toEqual([3, 3, 5, 5]);
    },
  );

  test.each([
    ['cursor', withSettings({ permissions: { deny: ['Bash(fell *)'] } })],
    ['codex', withSettings({ permissions: { deny: ['WebSearch'] } })],
    ['copilot', withSettings({ permissions: { deny: ['Bash(fell *)'] }, disableAllHooks: true })],
    ['pi', withSettings({}, { 'p/.claude/settings.local.json': json({ permissions: { deny: ['Bash(fell *)'] } }) })],
  ])('one that %s does not get is a loss', async (target, files) => {
    const { report, text } = await port(files, `p -t ${target} -o p`);
    expect(text).not.toContain('fell');
    expect(report.verdicts).toMatchObject([{ ported: 'part', losses: [{ code: 'rule-not-enforced' }] }]);
  });

  test("an ask rule goes into the runtime's own rules where they can say it", async () => {
    const ask = ['Bash(git push:*)', 'Bash(* --force)'];
    const { written, said } = await port(withSettings({ permissions: { ask } }), 'p -t codex -o p');
    expect(written['p/.codex/rules/askconv.rules']).toBe('prefix_rule(pattern=["git","push"], decision="prompt")\n');
    expect(said('rule-cannot-ask')).toMatch(/about Bash\(\* --force\), so/);
  });

  test("OpenCode's ask rules come last, and undo no denial", async () => {
    const { written } = await port(
      withSettings({ permissions: { ask: ['Bash(git push *)', 'Bash(rm *)'] } }),
      'p -t opencode -o p',
    );
    const folder = tempFolder({ 'plugin.mjs': written['p/.opencode/plugins/askconv-ask-rules.js'] });
    const { AskconvAskRules } = await import(join(folder, 'plugin.mjs'));
    const bash = { '*': 'allow', 'rm *': 'deny', 'git push -f *': 'deny' };
    const config = { permission: { bash }, agent: { reader: { permission: { bash: 'deny' } } } };
    await (await AskconvAskRules()).config(config);
    expect(json(config.permission)).toBe(json({ bash, 'bash*': { 'git push *': 'ask', 'git push -f *': 'deny' } }));
    expect(config.agent.reader.permission).toEqual({ bash: 'deny', 'bash*': {} });

    // As another port's script leaves it.
    const second = { permission: { bash: { '*secret*': 'deny' }, 'bash*': { '*secret*': 'deny' } } };
    await (await AskconvAskRules()).config(second);
    expect(Object.keys(second.permission['bash*'])).toEqual(['git push *', 'rm *', '*secret*']);
  });

  test("a project's rules are not put on the user's every project", async () => {
    const { text, said } = await port(withSettings({ permissions: { deny: ['Bash(fell *)'] } }), 'p -t codex --global');
    expect(text).not.toContain('fell');
    expect(said('rule-not-enforced')).toContain('their own project');
  });

  test('settings that are not JSON are a loss', async () => {
    const { report } = await port(withSettings({}, { 'p/.claude/settings.json': '{"permissions":' }), 'p -t pi -o p');
    expect(report.verdicts).toMatchObject([{ ported: 'part', losses: [{ code: 'bad-settings' }] }]);
  });
});

test('every setting that stays behind is named, and each enabled plugin gets its line', async () => {
  const settings = {
    env: { ROWS: '12' },
    sandbox: { enabled: true },
    statusLine: { type: 'command', command: 'date' },
    newFeature: true,
    enabledPlugins: { 'cider@farm': true, 'perry@farm': false },
    extraKnownMarketplaces: { farm: { source: { source: 'github', repo: 'farm/plugins' } } },
  };
  const { said, code, report } = await port(withSettings(settings), 'p/.claude -t codex -o p --strict');
  expect(said('setting-not-ported')).toContain('env, sandbox');
  expect(said('setting-left-behind')).toContain('statusLine, newFeature');
  expect(said('plugin-not-ported')).toMatch(/^[^\n]*Run: askconv add farm\/plugins --plugin cider --target codex$/);
  expect([code, report.verdicts[0].ported]).toEqual([1, 'part']);
});

describe("the user's folder", () => {
  const CACHE = 'home/.claude/plugins/cache/farm';
  const cached = (name, version) => ({
    [`${CACHE}/${name}/${version}/.claude-plugin/plugin.json`]: json({ name, version }),
    [`${CACHE}/${name}/${version}/skills/press/SKILL.md`]: skill(`Recipe ${name} ${version}.`),
    [`${CACHE}/${name}/${version}/hooks/hooks.json`]: json({ hooks: HOOKS }),
  });
  const installed = (name, version) => [{ scope: 'user', version, installPath: `{cwd}/${CACHE}/${name}/${version}` }];
  const HOME = {
    ...cached('cider', '1.0.0'),
    ...cached('cider', '2.0.0'),
    ...cached('perry', '1.0.0'),
    'home/.claude/plugins/installed_plugins.json': json({
      plugins: { 'cider@farm': installed('cider', '2.0.0'), 'perry@farm': installed('perry', '1.0.0') },
    }),
    'home/.claude/settings.json': json({
      enabledPlugins: { 'cider@farm': true, 'perry@farm': false },
      disableAllHooks: true,
    }),
    'home/.claude/skills/diary/SKILL.md': skill('Write.'),
    'home/.claude.json': json({
      userID: 'ACCOUNT',
      mcpServers: {
        plain: { command: 'npx', args: ['-y', '@farm/weather-server'], env: { KEY: '${WEATHER_KEY}' } },
        inEnv: { command: 'a', env: { A: 'HUSH' } },
        inArgs: { command: 'b', args: ['--api-key', 'HUSH'] },
        inAddress: { command: 'c', args: ['postgres://me:HUSH@db.invalid/a'] },
        inQuery: { type: 'http', url: 'https://d.invalid/mcp?k=HUSH' },
        inHeader: { type: 'http', url: 'https://e.invalid/mcp', headers: { Authorization: 'Bearer HUSH' } },
      },
    }),
  };

  test('brings each enabled plugin once, at its installed version, and no server without consent', async () => {
    const { text, written } = await port(HOME, 'home/.claude -t codex --global --with hooks');
    expect(text.match(/Recipe .*/g)).toEqual(['Recipe cider 2.0.0.']);
    expect(written).toHaveProperty(['home/.codex/skills/cider-press/SKILL.md']);
    expect(text).not.toMatch(/turned-off|weather/);
  });

  test('its cache is refused as a source', async () => {
    const { code, stdout } = await port(HOME, 'home/.claude/plugins/cache -t codex --global');
    expect([code, stdout]).toEqual([2, expect.stringContaining('Name home/.claude,')]);
  });

  test('its servers go to the user folder whole, and into a project only without secrets', async () => {
    const global = await port(HOME, 'home/.claude -t gemini --global --with mcp');
    expect(global.text.match(/HUSH/g)).toHaveLength(5);
    expect(global.text).not.toContain('ACCOUNT');
    const { text, said, report } = await port(HOME, 'home/.claude -t gemini -o app --with mcp');
    expect(text).toContain('weather-server');
    expect(text).not.toContain('HUSH');
    expect(said('server-secret').split('\n')).toHaveLength(5);
    expect(report.verdicts[0].ported).toBe('part');
  });
});
