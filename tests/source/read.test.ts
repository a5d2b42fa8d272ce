import { execFileSync } from 'node:child_process';
import { chmodSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/core/limits.js';
import { ownOutput } from '../../src/install/own-output.js';
import { readSources } from '../../src/source/read.js';
import { readTree } from '../support/cli.js';
import { isWindows, MANIFEST, project, QUESTION } from '../support/project.js';

async function read({ cwd }, source, options = {}) {
  const { sources, diagnostics } = await readSources([source], { cwd, ownOutput: ownOutput(), ...options });
  return {
    paths: sources[0].files.map(({ path }) => path),
    found: diagnostics.map(({ path, code }) => `${path} ${code}`),
  };
}

test('reads dot folders and any name, in one order, but not .git or node_modules', async () => {
  const names = ['.claude/a.md', 'Z.MD', 'a b/crème.md', 'a-b.md', 'a/b.md'];
  const files = [...names, '.git/a.md', 'a/node_modules/a.md'].map((name) => [`node_modules/pack/${name}`, '']);
  expect((await read(project(Object.fromEntries(files)), 'node_modules/pack')).paths).toEqual(names);
});

test.each([
  ['drafts', ['a.md', 'deep/b.md']],
  ['drafts/', ['a.md', 'deep/b.md']],
  ['b.md', ['a.md', 'deep/drafts/c.md']],
  ['deep/**', ['a.md']],
  ['./src/deep/*.md', ['a.md', 'deep/drafts/c.md']],
])('--exclude %s', async (glob, expected) => {
  const folder = project({ 'src/a.md': '', 'src/deep/b.md': '', 'src/deep/drafts/c.md': '' });
  expect((await read(folder, 'src', { exclude: [glob] })).paths).toEqual(expected);
});

test.each([
  '. -t copilot,codex',
  '. -t copilot -o out',
  '. -t copilot --layout mirror -o out',
  '. -t copilot,codex --layout mirror',
  '.github -t copilot',
])('askconv %s does not read its own output', async (command) => {
  const { askconv, tree } = project({ 'bake.md': QUESTION, '.github/bake.md': QUESTION });
  expect((await askconv(command)).code).toBe(0);
  const once = tree();
  expect((await askconv(command)).code).toBe(0);
  expect(tree()).toEqual(once);
});

test('the output of other runs is not read either', async () => {
  const folder = project({ 'bake.md': QUESTION });
  await folder.askconv('. -t copilot');
  await folder.askconv('. -t codex --layout mirror -o dist');
  expect((await read(folder, '.')).paths).toEqual(['bake.md']);
});

test('a mirror can be the source of another, and nothing changes', async () => {
  const { askconv, cwd } = project({ 'src/bake.md': QUESTION, 'src/empty.md': '' });
  await askconv('src -t copilot --layout mirror -o once');
  expect((await askconv('once -t copilot --layout mirror -o twice')).code).toBe(0);
  expect(readTree(join(cwd, 'twice'))).toEqual({ ...readTree(join(cwd, 'once')), [MANIFEST]: expect.any(String) });
});

test.each([
  ['big.md', LIMITS.markdownBytes, /src\/big.md: larger than the limit of \d+ MB for a markdown file/],
  ['big.bin', LIMITS.fileBytes, /src\/big.bin: larger than the limit of \d+ MB for a file/],
])('refuses %s past its limit', async (name, limit, message) => {
  const folder = project({ 'src/a.md': '', [`src/${name}`]: '' });
  truncateSync(join(folder.cwd, 'src', name), limit + 1);
  await expect(read(folder, 'src')).rejects.toThrow(message);
});

describe.skipIf(isWindows)('where there are links and modes', () => {
  function linked(links) {
    const folder = project({ 'src/deep/a.md': 'A', 'src/.git/config': 'token', 'outside/b.md': 'B' });
    for (const [path, to] of Object.entries(links)) symlinkSync(to, join(folder.cwd, path));
    return folder;
  }

  test('follows a link out of the source only when asked', async () => {
    const folder = linked({ 'src/in.md': 'deep/a.md', 'src/out': '../outside', 'src/token': '.git/config' });
    expect(await read(folder, 'src')).toEqual({
      paths: ['deep/a.md', 'in.md'],
      found: ['src/out link-leaves-source', 'src/token link-leaves-source'],
    });
    expect((await read(folder, 'src', { followSymlinks: true })).paths).toContain('out/b.md');
  });

  test('reports cycles, dangling links and pipes', async () => {
    const folder = linked({ 'src/deep/up': '..', 'src/gone.md': 'nowhere', 'src/self': 'self', 'src/top': '..' });
    execFileSync('mkfifo', [join(folder.cwd, 'src/pipe.md')]);
    expect(await read(folder, 'src', { followSymlinks: true })).toEqual({
      paths: ['deep/a.md'],
      found: [
        'deep/up broken-link',
        'gone.md broken-link',
        'pipe.md special-file',
        'self broken-link',
        'top broken-link',
      ].map((finding) => `src/${finding}`),
    });
  });

  test('stops at the limit where links multiply a tree', async () => {
    const levels = Array.from({ length: 24 }, (_, level) => level);
    const folder = project(Object.fromEntries([...levels, 24].map((level) => [`src/${level}/a.md`, ''])));
    for (const level of levels) {
      for (const name of ['x', 'y']) symlinkSync(`../${level + 1}`, join(folder.cwd, `src/${level}/${name}`));
    }
    await expect(read(folder, 'src')).rejects.toThrow(`limit of ${LIMITS.runFiles} files`);
  });

  // macOS refuses such a name.
  test.skipIf(process.platform !== 'linux')('refuses a name that is not UTF-8', async () => {
    const folder = linked({});
    writeFileSync(Buffer.concat([Buffer.from(`${folder.cwd}/src/`), Buffer.from('cr\xe8me.md', 'latin1')]), '');
    await expect(read(folder, 'src')).rejects.toThrow('not valid UTF-8');
  });

  // Nothing is unreadable to root.
  test.skipIf(process.getuid?.() === 0)('refuses an unreadable file, whose output would else be pruned', async () => {
    const folder = linked({});
    chmodSync(join(folder.cwd, 'src/deep/a.md'), 0);
    await expect(read(folder, 'src')).rejects.toThrow('cannot read src/deep/a.md: permission denied');
  });
});
