// The limits in a frontmatter. Claude Code runs the source, so each expectation is also what it does.
import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { writeTree } from '../support/cli.js';
import { claude } from './harness/runtimes/claude.js';
import { codex } from './harness/runtimes/codex.js';
import { copilot } from './harness/runtimes/copilot.js';
import { runtimes } from './harness/runtimes/index.js';
import { opencode } from './harness/runtimes/opencode.js';
import { sandbox } from './harness/sandbox.js';
import { WAYS, withHooks } from './hooks-support.js';

const file = (fields, body = 'Do the work that you are given.') =>
  `---\n${stringify({ description: 'For the kiln', ...fields })}---\n${body}\n`;
const hook = (command, matcher, more) => [{ matcher, hooks: [{ type: 'command', command, ...more }] }];
const GUARD = hook('if grep -q forbidden; then echo "Not in this kiln" >&2; exit 2; fi', 'Bash');
const made = (box, ...names) => names.filter((name) => existsSync(join(box.project, name)));

const kit =
  (fields = {}) =>
  (folder) =>
    writeTree(folder, {
      '.claude-plugin/plugin.json': '{"name":"kit"}',
      'skills/fire/count.sh': 'echo once >> "$CLAUDE_PROJECT_DIR/count"\n',
      'skills/fire/SKILL.md': file({
        'disallowed-tools': 'Write',
        hooks: {
          PreToolUse: GUARD,
          PostToolUse: hook('sh "${CLAUDE_PLUGIN_ROOT}/skills/fire/count.sh"', 'Bash', { once: true }),
        },
        ...fields,
      }),
    });

const LOADS = {
  claude: () => claude.loadSkill('kit:fire'),
  codex: () => codex.shell('cat .codex/skills/kit-fire/SKILL.md'),
  pi: () => WAYS.pi.read('.pi/skills/kit-fire/SKILL.md'),
};

test.each([claude, ...runtimes])(
  "$id runs a skill's hooks and keeps its ban once the model has loaded it",
  async (runtime) => {
    const box = await withHooks(runtime, runtime === claude ? 'source' : 'project', kit());
    const { write } = WAYS[runtime.id];
    box.model.script(
      runtime.shell('touch forbidden-before'),
      write(box.at('written-before'), 'x\n'),
      LOADS[runtime.id]?.() ?? runtime.loadSkill('kit-fire'),
      runtime.shell('touch forbidden-after'),
      write(box.at('written-after'), 'x\n'),
      runtime.shell('touch free-1'),
      runtime.shell('touch free-2'),
    );
    await box.turn('Go');
    expect(
      made(box, 'forbidden-before', 'written-before', 'forbidden-after', 'written-after', 'free-1', 'free-2'),
    ).toEqual(['forbidden-before', 'written-before', 'free-1', 'free-2']);
    expect(box.model.requests.at(-1).text).toContain('Not in this kiln');
    expect(box.read('count')).toBe('once\n');
  },
);

test.each(runtimes)('$id does so when the user invokes a manual skill', async (runtime) => {
  const box = await withHooks(runtime, 'project', kit({ 'disable-model-invocation': true }));
  const [{ invocation, kind }] = box.report.invocables;
  box.model.script(
    runtime.shell('touch forbidden'),
    WAYS[runtime.id].write(box.at('written'), 'x\n'),
    runtime.shell('touch free'),
  );
  await (runtime === codex ? box.turn(invocation) : runtime.invoke(box, invocation, kind));
  expect(made(box, 'forbidden', 'written', 'free')).toEqual(['free']);
});

test.each([claude, copilot, codex, opencode])("$id runs an agent's hooks for that agent alone", async (runtime) => {
  const stop = hook('echo stopped >> "$CLAUDE_PROJECT_DIR/stops"');
  const agent = file({ name: 'potter', hooks: { PreToolUse: GUARD, Stop: stop } }, 'You are the potter of this test.');
  const box = await sandbox(runtime);
  delete box.env.OPENCODE_PURE;
  // Claude Code ignores the hooks of a plugin's agent, and those of a project that it has not been told to trust.
  writeTree(runtime === claude ? box.home : join(box.root, 'source'), { '.claude/agents/potter.md': agent });
  if (runtime !== claude) await box.askconv('../source/.claude', '--target', runtime.id, '--with', 'hooks');
  const inAgent = (step) => ({ ...step, when: 'You are the potter of this test' });
  box.model.script(
    ...[runtime.shell('touch forbidden-agent'), runtime.shell('touch free'), { text: 'Thrown' }].map(inAgent),
    ...[...runtime.delegate('potter'), runtime.shell('touch forbidden-main')].map((step) => ({
      ...step,
      when: 'Hand it over',
    })),
  );
  await box.run(...runtime.headless('Hand it over'), ...(WAYS[runtime.id].grants ?? []));
  expect(made(box, 'forbidden-agent', 'free', 'forbidden-main', 'stops')).toEqual(['free', 'forbidden-main', 'stops']);
});

test('codex holds an agent to its tool list with no --with, and leaves the main agent free', async () => {
  const box = await sandbox(codex, { 'glaze.txt': 'celadon\n' });
  writeTree(join(box.root, 'source'), {
    'agents/judge.md': file({ tools: 'Read, Grep' }, 'You are the judge of this test.'),
  });
  const { stdout } = await box.askconv('../source', '--target', 'codex');
  expect(stdout).toContain('/hooks');
  const { write, grants } = WAYS.codex;
  const steps = [
    write('patched', 'x'),
    codex.shell('echo x > redirected'),
    codex.shell('rg -n cela glaze.txt | head -1'),
  ];
  box.model.script(
    ...[...steps, codex.delegate('default')[0], { text: 'Judged' }].map((step) => ({
      ...step,
      when: 'You are the judge of this test',
    })),
    ...[...codex.delegate('judge'), write('by-main', 'x')].map((step) => ({ ...step, when: 'Hand it over' })),
  );
  await box.run(...codex.headless('Hand it over'), ...grants);
  expect(made(box, 'patched', 'redirected', 'by-main')).toEqual(['by-main']);
  const { text } = box.model.requests.findLast((request) => request.text.includes('You are the judge of this test'));
  expect(text).toContain('1:celadon');
  for (const tool of ['Write', 'Bash', 'Task']) expect(text).toContain(`does not have the ${tool} tool`);
});

test("codex keeps a ported server apart from the user's server of that name", async () => {
  const box = await sandbox(codex);
  appendFileSync(
    join(box.home, '.codex/config.toml'),
    '\n[mcp_servers.tide]\nurl = "http://127.0.0.1:10/"\nhttp_headers = { X-Mine = "a" }\n',
  );
  const tide = {
    type: 'http',
    url: 'http://127.0.0.1:9/',
    oauth: { clientId: 'a', callbackPort: 3118, scopes: 'read' },
  };
  writeTree(join(box.root, 'source'), {
    '.claude-plugin/plugin.json': JSON.stringify({ name: 'kit', mcpServers: { tide } }),
  });
  await box.askconv('../source', '--target', 'codex', '--with', 'mcp');
  const transport = async (name) => JSON.parse((await box.mustRun('mcp', 'get', name, '--json')).stdout).transport;
  expect(await transport('plugin_kit_tide')).toMatchObject({ url: tide.url, http_headers: null });
  expect(await transport('tide')).toMatchObject({ url: 'http://127.0.0.1:10/' });
});
