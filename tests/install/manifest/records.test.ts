import { cpSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readTree, run, tempFolder } from '../../support/cli.js';
import { MANIFEST, project, QUESTION } from '../../support/project.js';

const skills = ({ paths }) => paths('.github/skills').map((path) => path.split('/')[2]);

test('has a fixed format', async () => {
  const { askconv, tree } = project({ 'src/a.md': 'abc' });
  await askconv('src -t pi --layout mirror -o out');
  const files = { 'a.md': 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad' };
  const outputs = [{ name: 'src', source: '../src', target: 'pi', layout: 'mirror', files }];
  expect(tree()[`out/${MANIFEST}`]).toBe(`${JSON.stringify({ version: 2, outputs }, null, 2)}\n`);
});

test('keeps its record of a file with the name of a property of every object', async () => {
  const { askconv, cwd, paths } = project({ 'src/a.md': 'A', 'src/constructor': 'C' });
  await askconv('src -t pi --layout mirror -o out');
  expect(paths('out')).toContain('out/constructor');
  rmSync(join(cwd, 'src/constructor'));
  await askconv('src -t pi --layout mirror -o out');
  expect(paths('out')).toEqual([`out/${MANIFEST}`, 'out/a.md']);
});

test('is the same in any checkout, from any folder and in any order of runs', async () => {
  const files = { 'one/a.md': QUESTION, 'two/b.md': QUESTION };
  const [first, second] = [project(files), project(files)];
  await first.askconv('one two -t copilot,codex');
  await run([join(second.cwd, 'two'), '-t', 'codex,copilot', '-o', second.cwd]);
  await second.askconv('. -t codex,copilot -o ..', { cwd: join(second.cwd, 'one') });
  expect(second.tree()).toEqual(first.tree());
});

test('holds no path to a source that lies far away, and still prunes for it', async () => {
  const out = tempFolder();
  const [first, second] = [tempFolder({ 'flows/a.md': 'A', 'flows/b.md': 'B' }), tempFolder({ 'flows/c.md': 'C' })];
  const convert = (parent) => run([join(parent, 'flows'), '-t', 'copilot', '-o', out]);
  await convert(first);
  await convert(second);
  rmSync(join(first, 'flows/b.md'));
  await convert(first);
  const tree = readTree(out);
  expect(Object.keys(tree)).toEqual([MANIFEST, '.github/skills/a/SKILL.md', '.github/skills/c/SKILL.md']);
  const id = expect.stringMatching(/^name:flows#[0-9a-f]{8}$/);
  expect(JSON.parse(tree[MANIFEST]).outputs.map(({ source }) => source)).toEqual([id, id]);
});

test('a run prunes only for its own sources and targets', async () => {
  const folder = project({ 'one/flows/a.md': 'A', 'one/flows/b.md': 'B', 'two/flows/c.md': 'C' });
  await folder.askconv('one/flows -t copilot,codex');
  await folder.askconv('two/flows -t copilot');
  rmSync(join(folder.cwd, 'one/flows/b.md'));
  await folder.askconv('one/flows -t copilot');
  expect(skills(folder)).toEqual(['a', 'c']);
  expect(folder.paths('.codex')).toHaveLength(2);
});

test("one source takes another's file only by --force, and then keeps it", async () => {
  const folder = project({ 'one/a.md': 'First', 'two/a.md': 'Second' });
  await folder.askconv('one -t copilot');
  expect(await folder.askconv('two -t copilot')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('source, one'),
  });
  await folder.askconv('two -t copilot --force');
  await folder.askconv('uninstall one -t copilot');
  expect(folder.tree()['.github/skills/a/SKILL.md']).toContain('Second');
});

test('a file that two sources give stays until both are uninstalled', async () => {
  const folder = project({ 'one/a.md': 'Same', 'two/a.md': 'Same' });
  await folder.askconv('one -t copilot');
  await folder.askconv('two -t copilot');
  await folder.askconv('uninstall one -t copilot');
  expect(skills(folder)).toEqual(['a']);
  await folder.askconv('uninstall two -t copilot');
  expect(skills(folder)).toEqual([]);
});

test('a file of a source can be converted alone', async () => {
  const folder = project({ 'src/a.md': 'A', 'src/b.md': 'B' });
  await folder.askconv('src -t copilot');
  folder.write({ 'src/a.md': 'Edited' });
  expect((await folder.askconv('src/a.md -t copilot')).code).toBe(0);
  expect((await folder.askconv('src -t copilot --check')).code).toBe(0);
});

test('a source that lies inside another is still another source', async () => {
  const { askconv } = project({ 'commands/help.md': 'Ours', 'vendor/commands/help.md': 'Theirs' });
  await askconv('. -t copilot');
  expect((await askconv('vendor -t copilot')).stderr).toContain('[output-of-other-source]');
});

test('a renamed source keeps its output', async () => {
  const folder = project({ 'old/a.md': 'A', 'old/b.md': 'B', 'old/c.md': 'C' });
  await folder.askconv('old -t copilot');
  renameSync(join(folder.cwd, 'old'), join(folder.cwd, 'new'));
  rmSync(join(folder.cwd, 'new/c.md'));
  folder.write({ 'new/a.md': 'Edited' });
  expect((await folder.askconv('new -t copilot')).code).toBe(0);
  expect(skills(folder)).toEqual(['a', 'b']);
  expect(folder.tree()[MANIFEST]).not.toContain('"old"');
});

test.each(['project', 'mirror'])("git's CRLF checkout of a %s layout is neither drift nor an edit", async (layout) => {
  const original = project({ 'src/bake.md': QUESTION });
  const command = `src -t copilot -o out --layout ${layout}`;
  await original.askconv(command);
  for (const converted of ['out/', 'src/', '']) {
    const clone = project();
    cpSync(original.cwd, clone.cwd, { recursive: true });
    for (const path of clone.paths(converted)) clone.write({ [path]: clone.tree()[path].replaceAll('\n', '\r\n') });
    expect((await clone.askconv(`${command} --check`)).code).toBe(0);
    clone.write({ 'src/bake.md': 'Edited\n' });
    expect((await clone.askconv(command)).code).toBe(0);
  }
});

test('a file that was once converted alone is pruned with its folder', async () => {
  const folder = project({ 'flows/a.md': 'A', 'flows/b.md': 'B' });
  await folder.askconv('flows -t copilot');
  await folder.askconv('flows/a.md -t copilot');
  rmSync(join(folder.cwd, 'flows/a.md'));
  await folder.askconv('flows -t copilot');
  expect(skills(folder)).toEqual(['b']);
});

test('the output of a source that is gone is reported, with the command that removes it', async () => {
  const folder = project({ 'one/a.md': 'A', 'two/b.md': 'B' });
  await folder.askconv('one two -t copilot');
  rmSync(join(folder.cwd, 'two'), { recursive: true });
  const { code, stderr } = await folder.askconv('one -t copilot --check --strict');
  expect([code, skills(folder)]).toEqual([1, ['a', 'b']]);
  await folder.askconv(/askconv (uninstall .* copilot)/.exec(stderr)[1]);
  expect(skills(folder)).toEqual(['a']);
});

test('a change of line ends is no drift, but is written and counted', async () => {
  const { askconv, write } = project({ 'src/a.md': 'A\r\n' });
  const command = 'src -t pi --layout mirror -o out';
  await askconv(command);
  write({ 'src/a.md': 'A\n' });
  expect((await askconv(`${command} --check`)).code).toBe(0);
  expect((await askconv(`${command} --dry-run`)).stdout).toMatch(/^update out\/a\.md\n1 file to write\b/);
});
