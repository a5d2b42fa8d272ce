import { createHash } from 'node:crypto';
import { chmodSync, mkdirSync, renameSync, rmSync, statSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isWindows, MANIFEST, project, QUESTION } from '../../support/project.js';

const MIRROR = 'src -t copilot --layout mirror -o out';

async function expectRefusal({ askconv, tree }, command, message) {
  const before = tree();
  expect(await askconv(command)).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
  expect(tree()).toEqual(before);
}

function claim(source, layout, files) {
  const hashes = Object.entries(files).map(([path, text]) => [path, createHash('sha256').update(text).digest('hex')]);
  return JSON.stringify({
    version: 1,
    outputs: [{ source, target: 'copilot', layout, files: Object.fromEntries(hashes) }],
  });
}

test("a clash with the user's own skill changes nothing, for any target", async () => {
  const folder = project({
    'src/skills/soup/SKILL.md': '---\nname: soup\ndescription: Plan a soup\n---\n\nGenerated recipe.\n',
    '.codex/skills/soup/SKILL.md': 'Hand-written recipe.\n',
    '.codex/config.toml': '# mine\n',
  });
  await expectRefusal(folder, 'src -t copilot,codex', /^\.codex\/skills\/soup\/SKILL.md.*\[foreign-file\]/);
  await expectRefusal(folder, 'src -t codex --dry-run', /foreign-file/);
  expect((await folder.askconv('src -t codex --check')).code).toBe(1);
  expect((await folder.askconv('src -t codex --force')).code).toBe(0);
  expect(folder.tree()['.codex/skills/soup/SKILL.md']).toContain('Generated');
  expect(folder.tree()['.codex/config.toml']).toBe('# mine\n');
});

test('an edited file is neither replaced nor pruned without --force', async () => {
  const folder = project({ 'src/a.md': 'A', 'src/b.md': 'B' });
  await folder.askconv(MIRROR);
  folder.write({ 'out/a.md': 'Mine' });
  await expectRefusal(folder, MIRROR, /out\/a.md.*edited.*replace/);
  rmSync(join(folder.cwd, 'src/a.md'));
  await expectRefusal(folder, MIRROR, /out\/a.md.*edited.*remove/);
  await folder.askconv(`${MIRROR} --force`);
  expect(folder.paths('out')).toEqual([`out/${MANIFEST}`, 'out/b.md']);
});

test("a file of the user's that happens to be identical stays theirs", async () => {
  const { askconv, paths } = project({ 'src/a.md': 'A', 'src/LICENSE': 'MIT', 'out/LICENSE': 'MIT' });
  expect(await askconv(MIRROR)).toMatchObject({ code: 0, stderr: expect.stringContaining('[unrecorded-output]') });
  await askconv('uninstall -t copilot -o out');
  expect(paths('out')).toEqual(['out/LICENSE']);
});

test('unchanged files are not rewritten', async () => {
  const { askconv, cwd, write } = project({ 'src/a.md': 'A', 'src/b.md': 'B' });
  await askconv(MIRROR);
  const files = ['out/a.md', `out/${MANIFEST}`].map((path) => join(cwd, path));
  for (const file of files) utimesSync(file, 0, 0);
  await askconv(MIRROR);
  expect(files.map((file) => statSync(file).mtimeMs)).toEqual([0, 0]);
  write({ 'src/b.md': 'C' });
  await askconv(MIRROR);
  expect(statSync(files[0]).mtimeMs).toBe(0);
});

test('a file can become a folder, or change its letter case', async () => {
  const { askconv, cwd, write, paths } = project({ 'src/a.md': 'A', 'src/notes': 'N' });
  await askconv(MIRROR);
  rmSync(join(cwd, 'src/notes'));
  renameSync(join(cwd, 'src/a.md'), join(cwd, 'src/A.md'));
  write({ 'src/notes/b.md': 'B' });
  expect((await askconv(MIRROR)).code).toBe(0);
  expect(paths('out')).toEqual([`out/${MANIFEST}`, 'out/A.md', 'out/notes/b.md']);
});

test.each([
  ['src -t copilot --layout mirror -o src'],
  ['src/bake.md -t copilot --layout mirror -o src'],
  ['src -t copilot --layout mirror -o .'],
  ['.claude -t claude'],
  ['src -t copilot --layout mirror -o src/src'],
])('askconv %s --force does not write over its source', async (command) => {
  const folder = project({ 'src/bake.md': QUESTION, 'src/src/bake.md': 'B', '.claude/skills/bake/SKILL.md': QUESTION });
  await expectRefusal(folder, `${command} --force`, /never changes/);
});

describe('a damaged manifest', () => {
  test.each(['', 'null', '{"version":1,"outputs":[null]}', '<<<<<<< HEAD\n{}'])(
    '%j stops a run until --force',
    async (text) => {
      const folder = project({ 'src/a.md': 'A', 'out/a.md': 'A', [`out/${MANIFEST}`]: text });
      await expectRefusal(folder, MIRROR, /is damaged/);
      await expectRefusal(folder, 'uninstall -t copilot -o out --force', /is damaged/);
      await folder.askconv(`${MIRROR} --force`);
      expect(folder.tree()[`out/${MANIFEST}`]).toContain('"a.md"');
    },
  );

  test.each(['../keep', 'x/../../keep', '..\\keep', '/keep', '.git/keep'])('cannot have %s removed', async (path) => {
    const manifest = claim('../src', 'mirror', { [path]: 'K' });
    const folder = project({ 'src/a.md': 'A', keep: 'K', 'out/.git/keep': 'K', [`out/${MANIFEST}`]: manifest });
    await expectRefusal(folder, MIRROR, /is damaged/);
    await folder.askconv(`${MIRROR} --force`);
    expect(folder.tree()).toMatchObject({ keep: 'K', 'out/.git/keep': 'K' });
  });

  test.each(['src -t copilot --force', 'uninstall -t copilot --force'])(
    'cannot have a source removed by %s',
    async (command) => {
      const { askconv, tree } = project({ 'src/a.md': 'A', [MANIFEST]: claim('src', 'project', { 'src/a.md': 'A' }) });
      expect((await askconv(command)).code).toBe(0);
      expect(tree()['src/a.md']).toBe('A');
    },
  );

  test.each([
    ['. -t copilot', MANIFEST],
    ['. -t copilot --layout mirror -o out', `out/${MANIFEST}`],
  ])('in the source of askconv %s is mended by --force', async (command, manifest) => {
    const { askconv, tree, write } = project({ 'bake.md': QUESTION });
    await askconv(command);
    const before = tree();
    write({ [manifest]: '{' });
    expect((await askconv(`${command} --force`)).code).toBe(0);
    expect(tree()).toEqual(before);
  });

  test('is not what a newer one is taken for', async () => {
    await expectRefusal(
      project({ 'src/a.md': 'A', [`out/${MANIFEST}`]: '{"version":3}' }),
      `${MIRROR} --force`,
      /Upgrade/,
    );
  });
});

describe.skipIf(isWindows)('where there are links, run bits and any names', () => {
  test('nothing is written or removed through a link that leaves the output folder', async () => {
    const folder = project({ 'src/a.md': 'A', 'src/deep/b.md': 'B' });
    await folder.askconv(MIRROR);
    renameSync(join(folder.cwd, 'out/deep'), join(folder.cwd, 'elsewhere'));
    symlinkSync('../elsewhere', join(folder.cwd, 'out/deep'));
    folder.write({ 'src/deep/b.md': 'C' });
    await expectRefusal(folder, `${MIRROR} --force`, /out\/deep.*points outside/);
    await expectRefusal(folder, 'uninstall -t copilot -o out --force', /out\/deep.*points outside/);
  });

  test('--force replaces a link, and not what it leads to', async () => {
    const folder = project({ 'src/a.md': 'A', keep: 'K', 'out/other': '' });
    symlinkSync('../keep', join(folder.cwd, 'out/a.md'));
    await expectRefusal(folder, MIRROR, /foreign-file/);
    await folder.askconv(`${MIRROR} --force`);
    expect(folder.tree()).toMatchObject({ keep: 'K', 'out/a.md': 'A' });
  });

  test('a link does not lead a write into the source', async () => {
    const folder = project({ 'src/bake.md': QUESTION });
    mkdirSync(join(folder.cwd, '.github'));
    symlinkSync('../src', join(folder.cwd, '.github/skills'));
    await expectRefusal(folder, 'src -t copilot --force', /never changes/);
  });

  test('a file that a followed link brings in is a source too', async () => {
    const folder = project({ 'src/other.md': '', 'out/bake.md': QUESTION });
    symlinkSync('../out/bake.md', join(folder.cwd, 'src/bake.md'));
    await expectRefusal(folder, `${MIRROR} --follow-symlinks --force`, /never changes/);
  });

  test('two targets do not write over each other through a link', async () => {
    const folder = project({ 'src/bake.md': QUESTION, '.github/keep': '' });
    symlinkSync('.github', join(folder.cwd, '.codex'));
    await expectRefusal(folder, 'src -t copilot,codex --force', /the same file as another/);
  });

  test('the run bit follows the source', async () => {
    const { askconv, cwd } = project({ 'src/a.md': 'A', 'src/go.sh': 'true' });
    await askconv(MIRROR);
    chmodSync(join(cwd, 'src/go.sh'), 0o755);
    expect((await askconv(`${MIRROR} --check --diff`)).stdout).toContain('new mode 100755');
    await askconv(MIRROR);
    expect(statSync(join(cwd, 'out/go.sh')).mode & 0o100).toBe(0o100);
  });

  test.each(['aux.md', 'a:b.md', 'what?.md', 'dot./a.md'])('no output is named %s', async (name) => {
    const { askconv, paths } = project({ [`src/${name}`]: 'A' });
    expect((await askconv(MIRROR)).stderr).toContain('Windows forbids');
    expect(paths('out')).toEqual([]);
  });
});

test('--force names each file that it writes over or removes', async () => {
  const { askconv, write, cwd } = project({ 'src/a.md': 'A', 'src/b.md': 'B', 'src/c.md': 'C' });
  await askconv(MIRROR);
  rmSync(join(cwd, 'src/b.md'));
  write({ 'out/a.md': 'Mine', 'out/b.md': 'Mine', 'src/c.md': 'Newer', 'src/d.md': 'D', 'out/d.md': 'Mine' });
  const { files } = JSON.parse((await askconv(`${MIRROR} --force --dry-run --json`)).stdout);
  expect(files.map(({ forced }) => forced)).toEqual(['edited-output', 'edited-output', undefined, 'foreign-file']);
  expect((await askconv(`${MIRROR} --force`)).stdout.split('\n').slice(0, 4)).toEqual([
    'Overwrote out/a.md, which was edited',
    'Removed out/b.md, which was edited',
    'Overwrote out/d.md, which askconv did not write',
    expect.stringMatching(/^3 files written/),
  ]);
});

test('--diff summarises a file that is too large to show', async () => {
  const { askconv } = project({ 'src/a.md': 'A', 'src/data.csv': '1,2\n'.repeat(300_000) });
  const { stdout } = await askconv(`${MIRROR} --diff`);
  expect(stdout).toMatch(/\+A\n.*b\/out\/data.csv differ \(1200000 bytes, too large to show\)\n$/s);
});

test.each(['skills/pack/SKILL.md', 'commands/pack.md', 'agents/pack.md'])(
  'the port of %s is not pruned when it can no longer be decoded',
  async (path) => {
    const folder = project({ 'src/skills/ship/SKILL.md': 'Ship it.', [`src/${path}`]: 'Pesez à la main.' });
    await folder.askconv('src -t copilot');
    folder.write({ [`src/${path}`]: Buffer.from('Pesez à la main.', 'latin1') });
    for (const flags of ['', '--force --accept undecodable-entry', '--only ship', '--check']) {
      await expectRefusal(folder, `src -t copilot ${flags}`, /pack.*Save it as UTF-8/);
    }
  },
);
