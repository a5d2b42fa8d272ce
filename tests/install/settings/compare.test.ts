import { chmodSync, mkdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { beforeEach, describe, expect, test } from 'vitest';
import { loadSettings } from '../../../src/cli/config/settings.js';
import { report } from '../../../src/cli/report/index.js';
import { readSourcesFor, writePort } from '../../../src/cli/write-port.js';
import { planSources } from '../../../src/port/index.js';
import { plugin } from '../../support/plugins.js';
import { isWindows, MANIFEST, project } from '../../support/project.js';

/** The settings entries of each plugin, by its name. They are simpler than any that a real port has. */
const given = new Map();
beforeEach(() => given.clear());

/** Converts a plugin for Gemini, with its entries from `given` in the plan. */
async function convert(cwd, name, flags) {
  const settings = await loadSettings([name], { target: ['gemini'] }, cwd);
  const reading = await readSourcesFor(settings, []);
  const plan = planSources(reading.sources, settings);
  const { target, source, plugin } = plan.files[0];
  const entries = given.get(name).map((entry) => ({ ...entry, target, source, plugin }));
  const printed = { stdout: '', stderr: '' };
  const stream = (key) => ({
    write(text) {
      printed[key] += text;
    },
  });
  const io = { stdout: stream('stdout'), stderr: stream('stderr'), env: {}, cwd: () => cwd };
  const result = await writePort({ settings, reading, plan: { ...plan, settings: entries } }, flags, io);
  return { code: await report(result, flags, io), ...printed };
}

const FILE = '.gemini/settings.json';
const TOML = '.gemini/config.toml';
const MINE = '{\n  // mine\n  "theme": "dark",\n  "hooks": { "Stop": [{ "command": "my hook" }] }\n}';
const server = (name, command, file = { path: FILE }) => ({ file, keys: ['mcpServers', name], value: { command } });
const hook = (command) => ({
  file: { path: FILE },
  keys: ['hooks', 'Stop'],
  isItem: true,
  value: { command, timeout: 5 },
});

function kitchen(files, ...entries) {
  given.set('kit', entries);
  const here = project({
    ...plugin('kit', { name: 'kit' }, 'tea'),
    ...plugin('pot', { name: 'pot' }, 'tea'),
    ...files,
  });
  return {
    ...here,
    convert: (flags = {}, name = 'kit') => convert(here.cwd, name, flags),
    settings: () => parse(here.tree()[FILE]),
    edit: (from, to) => here.write({ [FILE]: here.tree()[FILE].replace(from, to) }),
  };
}

async function expectRefusal(here, run, text) {
  const before = here.tree();
  expect(await run(here)).toMatchObject({ code: 2, stderr: expect.stringContaining(text) });
  expect(here.tree()).toEqual(before);
}

describe('after remove, all is as it was', () => {
  test.each([
    ['no files', {}],
    ['empty files', { [FILE]: '', [TOML]: '' }],
    ['empty parents', { [FILE]: '{"mcpServers":{},"hooks":{"Stop":[]}}', [TOML]: '[mcpServers]\n' }],
    ["the user's own", { [FILE]: MINE, [TOML]: '# mine\r\nmodel = "x"' }],
  ])('with %s', async (_, files) => {
    const here = kitchen(files, server('q', 'one'), hook('kit hook'), server('q', 'one', { path: TOML }));
    const before = here.tree();
    expect((await here.convert()).code).toBe(0);
    expect(here.settings().mcpServers.q).toEqual({ command: 'one' });
    expect(here.tree()[TOML]).toMatch(/\[mcpServers\.q\]\s+command = "one"/);
    expect((await here.convert({ check: true })).code).toBe(0);
    expect((await here.askconv('remove kit')).code).toBe(0);
    expect(here.tree()).toEqual(before);
  });

  test.each(['kit pot', 'pot kit'])('with two plugins, removed as %s', async (order) => {
    const here = kitchen({}, server('shared', 'one'), hook('kit hook'));
    given.set('pot', [server('shared', 'one'), hook('pot hook')]);
    const before = here.tree();
    for (const name of ['kit', 'pot']) await here.convert({}, name);
    const [first, last] = order.split(' ');
    await here.askconv(`remove ${first}`);
    expect(here.settings()).toEqual({
      mcpServers: { shared: { command: 'one' } },
      hooks: { Stop: [hook(`${last} hook`).value] },
    });
    await here.askconv(`remove ${last}`);
    expect(here.tree()).toEqual(before);
  });

  test('but for what the user has added since', async () => {
    const here = kitchen({}, server('q', 'one'));
    await here.convert();
    here.edit('{\n', '{\n  "theme": "dark",\n');
    await here.askconv('remove kit');
    expect(here.tree()[FILE]).toBe('{\n  "theme": "dark"\n}\n');
  });
});

test('a changed item keeps its position, and a dropped entry goes', async () => {
  const here = kitchen({ [FILE]: MINE }, hook('old'), server('q', 'one'));
  await here.convert();
  const data = here.settings();
  data.hooks.Stop.push({ command: 'my later hook' });
  here.write({ [FILE]: JSON.stringify(data) });
  given.set('kit', [hook('new')]);
  expect((await here.convert()).code).toBe(0);
  expect(here.settings().hooks.Stop.map(({ command }) => command)).toEqual(['my hook', 'new', 'my later hook']);
  expect(here.settings().mcpServers).toBeUndefined();
});

describe('a refusal changes nothing', () => {
  test.each([
    [
      'an entry of the same name',
      { [FILE]: '{"mcpServers":{"q":{"command":"mine"}}}' },
      'mcpServers.q is set here already',
    ],
    ['broken JSON', { [FILE]: '{\n  "theme": \n}' }, `${FILE}:3:1`],
    ['broken TOML', { [TOML]: 'model = ' }, 'it is not valid TOML'],
    ['a comment that the runtime rejects', { 'strict.json': '{} // mine' }, 'allows no comments'],
    ['a folder', { [`${FILE}/x`]: '' }, 'a file is needed here'],
  ])('%s, even with --force', async (_, files, text) => {
    const others = [{ path: TOML }, { path: 'strict.json', isStrict: true }].map((file) => server('q', 'one', file));
    await expectRefusal(kitchen(files, server('q', 'one'), ...others), (here) => here.convert({ force: true }), text);
  });

  test.skipIf(isWindows)('a link', async () => {
    const here = kitchen({ 'dotfiles.json': '{}' }, server('q', 'one'));
    mkdirSync(join(here.cwd, '.gemini'));
    symlinkSync('../dotfiles.json', join(here.cwd, FILE));
    await expectRefusal(here, () => here.convert(), 'not a regular file');
  });

  test("another plugin's entry of the same name", async () => {
    const here = kitchen({}, server('q', 'one'));
    given.set('pot', [server('q', 'two')]);
    await here.convert();
    await expectRefusal(here, () => here.convert({}, 'pot'), 'output-of-other-source');
  });

  test.each([
    ['a value', '"one"', '"mine"'],
    ['an item', '"timeout":5', '"timeout":50'],
    ['a comment', '"one"', '"one" /* why */'],
  ])('an edit of %s, until --force', async (_, from, to) => {
    const here = kitchen({ [FILE]: MINE }, server('q', 'one'), hook('kit hook'));
    await here.convert();
    here.edit(from, to);
    expect((await here.askconv('list')).stdout).toContain(`edited: ${FILE}`);
    await expectRefusal(here, () => here.askconv('remove kit'), 'edited-output');
    expect((await here.askconv('remove kit --force')).stdout).toContain(`${FILE}, which was edited`);
    expect(here.tree()[FILE]).toBe(MINE);
  });
});

test("the user's own entry that says the same stays the user's", async () => {
  const text = '{"mcpServers":{"q":{"command":"one"}}}';
  const here = kitchen({ [FILE]: text }, server('q', 'one'));
  expect((await here.convert()).code).toBe(0);
  await here.askconv('remove kit');
  expect(here.tree()[FILE]).toBe(text);
});

test('--check, --dry-run and --diff name an entry, and write none', async () => {
  const here = kitchen({ [FILE]: MINE }, server('q', 'one'));
  await here.convert();
  given.set('kit', [server('q', 'two'), hook('kit hook')]);
  const before = here.tree();
  const entries = '(change mcpServers.q, add hooks.Stop)';
  expect(await here.convert({ check: true })).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(`changed ${FILE} ${entries}`),
  });
  expect((await here.convert({ dryRun: true })).stdout).toContain(`update ${FILE} ${entries}`);
  expect((await here.convert({ diff: true })).stdout).toMatch(/^- +"command": "one"\n\+ +"command": "two"/m);
  expect(
    JSON.parse((await here.convert({ dryRun: true, json: true })).stdout).files.find(({ file }) => file === FILE)
      .entries,
  ).toEqual([
    { key: 'mcpServers.q', status: 'changed' },
    { key: 'hooks.Stop', status: 'missing' },
  ]);
  expect(here.tree()).toEqual(before);
});

test('list names the entries, and the manifest holds no value', async () => {
  const here = kitchen({}, server('q', 'a command'), hook('kit hook'));
  await here.convert();
  expect((await here.askconv('list')).stdout).toContain(`  in ${FILE}: mcpServers.q, hooks.Stop\n`);
  expect(here.tree()[MANIFEST]).not.toMatch(/a command|kit hook/);
});

test('entries go into the file that hides the usual one, and a bare file stays bare', async () => {
  const file = { path: FILE, hiddenBy: '.mcp.json', mayBeBare: true };
  const here = kitchen({ '.mcp.json': '{"mine":{}}' }, server('q', 'one', file));
  await here.convert();
  expect(here.tree()).toMatchObject({ '.mcp.json': '{"mine":{},"q":{"command":"one"}}' });
  expect(here.paths(FILE)).toEqual([]);
});

test.skipIf(isWindows)('a private file stays private', async () => {
  const here = kitchen({ [FILE]: MINE }, server('q', 'one'));
  chmodSync(join(here.cwd, FILE), 0o600);
  await here.convert();
  expect(statSync(join(here.cwd, FILE)).mode & 0o777).toBe(0o600);
});
