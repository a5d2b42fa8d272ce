import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { targetById } from '../../src/targets/index.js';
import { readTree, repository, writeTree } from '../support/cli.js';
import { canIsolate } from './harness/network.js';
import { claude } from './harness/runtimes/claude.js';
import { runtimes } from './harness/runtimes/index.js';
import { sandbox } from './harness/sandbox.js';

const FIXTURE = join(repository, 'fixtures/mcp-plugin');
const MANIFEST = '.claude-plugin/plugin.json';

const TOKEN = 'herring-1066';
const VARIABLES = {
  HARBOUR_NAME: 'Old "Quay" $HARBOUR_SEA',
  HARBOUR_TOKEN: TOKEN,
  HARBOUR_SEA: 'North',
  HARBOUR_COAST: 'east',
  TIDE_TOKEN: 'named only in the code',
  UNDECLARED_DEPTH: '9',
  UNDECLARED_TOKEN: 'x',
};

/** What the fixture's two servers report under Claude Code. */
const WIND = {
  path: '/east',
  authorization: `Bearer ${TOKEN}`,
  'x-sea-name': 'North',
  'x-sea-state': 'calm',
  'x-sea-flag': '!blue',
};
function tides(
  { project },
  { name = VARIABLES.HARBOUR_NAME, undeclared = ['UNDECLARED_DEPTH', 'UNDECLARED_TOKEN'] } = {},
) {
  return {
    args: [name, 'Rye', '${HARBOUR_UNSET}', project, 'it\'s "$HOME" `id` {env:HOME}'],
    key: `key-${TOKEN}`,
    mark: '!echo $HOME',
    inherited: VARIABLES.TIDE_TOKEN,
    table: 'High water is at 04:12.\n',
    hasDataFolder: true,
    project,
    cwd: project,
    undeclared,
  };
}

/** What they report otherwise, and the warnings that say so. */
const SHORTFALLS = {
  droid: { wind: { path: '/west' }, codes: ['dropped-tool', 'server-differs'] },
  qwen: { wind: { path: '/west', 'x-sea-name': 'Irish' }, codes: Array(3).fill('server-differs') },
  codex: { tides: { undeclared: [] }, wind: { path: '/west' }, codes: ['server-differs', 'server-environment'] },
  gemini: { tides: { name: 'Old "Quay" North', undeclared: ['UNDECLARED_DEPTH'] }, codes: ['server-environment'] },
};

const FLAGS = {
  project: ['--with', 'mcp'],
  global: ['--with', 'mcp', '--global'],
  plugin: ['--layout', 'plugin', '--out', '../built'],
};

const cases = runtimes
  .filter(({ id }) => targetById(id).mcp)
  .flatMap((runtime) =>
    Object.keys(FLAGS)
      .filter((layout) => layout !== 'plugin' || (runtime.installPlugin && (canIsolate || !runtime.pluginsCallOut)))
      .map((layout) => ({ runtime, layout })),
  );

/** A sandbox with the fixture's HTTP server running, and a folder for a source beside the project. */
async function harbour(runtime) {
  const box = await sandbox(runtime, {}, "my $project's");
  const port = await box.startBeside(process.execPath, join(FIXTURE, 'server/http.mjs')).message();
  Object.assign(box.env, VARIABLES);
  // With it, OpenCode loads no scripts.
  delete box.env.OPENCODE_PURE;
  return { ...box, runtime, url: `http://127.0.0.1:${port}`, source: join(box.root, 'source') };
}

function declare({ source }, mcpServers) {
  writeTree(source, { [MANIFEST]: JSON.stringify({ name: 'harbour', version: '1.0.0', mcpServers }) });
}

/** The fixture has its stdio server in `.mcp.json`. The other goes into its manifest, once its port is known. */
function copyFixture(box) {
  cpSync(FIXTURE, box.source, { recursive: true });
  const headers = {
    Authorization: 'Bearer ${HARBOUR_TOKEN}',
    'X-Sea-Name': '${HARBOUR_SEA:-Irish}',
    'X-Sea-State': '${HARBOUR_UNSET:-calm}',
    'X-Sea-Flag': '!blue',
  };
  declare(box, { weather: { type: 'http', url: `${box.url}/\${HARBOUR_COAST:-west}`, headers, timeout: 90_000 } });
}

/** Ports the source, and does what a user then has to. Gives the report, and the codes that concern servers. */
async function install({ runtime, ...box }, layout) {
  const report = JSON.parse((await box.askconv(box.source, '-t', runtime.id, '--json', ...FLAGS[layout])).stdout);
  rmSync(box.source, { recursive: true });
  const written = Object.values(readTree(box.root));
  if (layout === 'plugin') await runtime.installPlugin(box, join(box.root, 'built', runtime.id), 'harbour');
  if (layout === 'project' && report.invocables.length > 0) runtime.trustAgents?.(box);
  const codes = report.diagnostics
    .map(({ code }) => code)
    .filter((code) => /server|not-ported|dropped-tool/.test(code));
  return { invocables: report.invocables, written, codes: codes.sort() };
}

/** Codex's model calls a server's tools from a script. */
function call({ id }, tool) {
  return id === 'codex'
    ? { namespace: 'functions', tool: 'exec', input: `text(JSON.stringify(await tools.${tool}({})))` }
    : { tool };
}

/** What the servers reported to the model that was given `prompt`. Any other result stays as text. */
function seenBy({ model }, prompt) {
  return model.requests
    .findLast(({ text }) => text.includes(prompt))
    .results.map((result) => {
      const hex = /SEEN_([\da-f]+)/.exec(result)?.[1];
      return hex ? JSON.parse(Buffer.from(hex, 'hex').toString()) : result;
    });
}

/** Has the main agent call both tools by the names that `skill` gives, and the pilot call the one that it lists. */
async function sail(box, skill, pilot, args = []) {
  const { runtime } = box;
  const [toMain, toPilot] = ['Set sail', 'You are the pilot'];
  const calls = [/tide with `(.+?)`/, /wind with `(.+?)`/].map((pattern) => call(runtime, pattern.exec(skill)[1]));
  const handOver =
    pilot.kind === 'agent' && runtime.delegate
      ? runtime.delegate(/(?:--agent |@|the )(\S+)/.exec(pilot.invocation)[1])
      : [];
  const asPilot = ({ text }) => call(runtime, /You are the pilot\. Call `(.+?)`/.exec(text)[1]);
  box.model.script(Object.assign(asPilot, { when: toPilot }));
  box.model.script(...[...calls, ...handOver].map((step) => ({ ...step, when: toMain })));
  await box.mustRun(...args, ...runtime.headless(toMain));
  const [tides, wind] = seenBy(box, toMain);
  if (pilot.kind !== 'agent') await runtime.invoke(box, pilot.invocation);
  return { tides, wind, pilot: runtime.cannotRunAgents ? undefined : seenBy(box, toPilot)[0] };
}

const allowing = (prefix) => ['--allowedTools', `mcp__${prefix}tide-tables,mcp__${prefix}weather`];

test('Claude Code, with the plugin as it is', async () => {
  const box = await harbour(claude);
  copyFixture(box);
  const skill = readTree(FIXTURE)['skills/sail/SKILL.md'];
  const pilot = { kind: 'agent', invocation: '@harbour:pilot' };
  const seen = await sail(box, skill, pilot, ['--plugin-dir', box.source, ...allowing('plugin_harbour_')]);
  expect(seen).toEqual({ tides: tides(box), wind: WIND, pilot: tides(box) });
});

test.each([...cases, { runtime: claude, layout: 'project' }])(
  '$runtime.id, $layout: the servers get what Claude Code gives them, or the port warns',
  async ({ runtime, layout }) => {
    const box = await harbour(runtime);
    copyFixture(box);
    const { invocables, written, codes } = await install(box, layout);
    expect(written.filter((text) => text.includes(TOKEN) || text.includes('Quay'))).toEqual([]);

    const skill = written.find((text) => text.includes('Look up the tide'));
    const pilot = invocables.find(({ name }) => name.endsWith('pilot'));
    const short = SHORTFALLS[runtime.id] ?? {};
    expect(await sail(box, skill, pilot, runtime === claude ? allowing('') : [])).toEqual({
      tides: tides(box, short.tides),
      wind: { ...WIND, ...short.wind },
      pilot: runtime.cannotRunAgents ? undefined : tides(box, short.tides),
    });
    expect(codes).toEqual(short.codes ?? []);
  },
);

test.each(cases.filter(({ runtime, layout }) => layout === (runtime.installPlugin ? 'plugin' : 'project')))(
  '$runtime.id, $layout: a plugin that is only a plain command and an SSE server',
  async ({ runtime, layout }) => {
    const box = await harbour(runtime);
    declare(box, {
      buoy: { command: 'node', args: [join(FIXTURE, 'server/plain.mjs')], timeout: 90_000 },
      radio: { type: 'sse', url: `${box.url}/sse`, headers: { 'X-Sea-Name': '${HARBOUR_SEA}' } },
    });
    const { codes } = await install(box, layout);
    const hasSse = !['codex', 'pi'].includes(runtime.id);
    const { toolName } = targetById(runtime.id).mcp;
    const tools = [
      toolName(runtime.id === 'codex' ? 'plugin_harbour_buoy' : 'buoy', 'position'),
      ...(hasSse ? [toolName('radio', 'wind')] : []),
    ];
    box.model.script(...tools.map((tool) => call(runtime, tool)));
    await box.prompt('Set sail');
    const overSse = hasSse ? [{ path: '/messages', 'x-sea-name': 'North' }] : [];
    expect(seenBy(box, 'Set sail')).toEqual([{ cwd: box.project }, ...overSse]);
    expect(codes.includes('server-not-ported')).toBe(!hasSse);
  },
);

test('Claude Code starts no server that has an empty url or lacks its script, so neither is a loss', async () => {
  const box = await sandbox(claude);
  const source = join(box.root, 'source');
  declare(
    { source },
    {
      buoy: { command: 'node', args: [join(FIXTURE, 'server/plain.mjs')] },
      empty: { type: 'http', url: '' },
      gone: { command: 'node', args: ['${CLAUDE_PLUGIN_ROOT}/scripts/gone.mjs'] },
    },
  );
  box.model.script(...['buoy', 'empty', 'gone'].map((name) => ({ tool: `mcp__plugin_harbour_${name}__position` })));
  await box.mustRun(
    '--plugin-dir',
    source,
    '--allowedTools',
    'mcp__plugin_harbour_buoy',
    ...claude.headless('Set sail'),
  );
  const unknown = expect.stringContaining('No such tool');
  expect(seenBy(box, 'Set sail')).toEqual([{ cwd: box.project }, unknown, unknown]);
});
