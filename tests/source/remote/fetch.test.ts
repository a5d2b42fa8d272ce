import { chmodSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../src/core/limits.js';
import { createFetcher } from '../../../src/source/remote/fetch.js';
import { parseOrigin } from '../../../src/source/remote/parse-origin.js';
import { withFetchSession } from '../../../src/source/remote/session.js';
import { readTree, tempFolder, writeTree } from '../../support/cli.js';
import { serve, tarball, world } from '../../support/origins.js';
import { isWindows } from '../../support/project.js';

/** Fetches, and gives what `inspect` sees while the files are there. */
function fetched({ cwd, env }, origin, inspect = ({ folder }) => readTree(folder)) {
  const host = { cwd, env, canPrompt: false, onFetch() {}, onProgress() {} };
  return withFetchSession(host, async (session) => inspect(await createFetcher(session)(parseOrigin(origin, cwd))));
}

describe('git', () => {
  test('gives the default branch, a branch, a tag, and a commit in full or abbreviated', async () => {
    const here = await world();
    const first = here.commit('ann/kit', { 'a.md': 'one' });
    here.git('ann/kit', 'tag', '--annotate', '--message=One', 'v1');
    here.git('ann/kit', 'branch', 'old');
    const second = here.commit('ann/kit', { 'a.md': 'two' });
    const inspect = ({ folder, resolved }) => [readTree(folder)['a.md'], resolved];
    expect(await fetched(here, 'ann/kit', inspect)).toEqual(['two', second]);
    for (const ref of ['old', 'v1', first, first.slice(0, 8)]) {
      expect(await fetched(here, `ann/kit#${ref}`, inspect)).toEqual(['one', first]);
    }
    expect(here.leftovers()).toEqual([]);
  });

  test('fetches no history', async () => {
    const here = await world();
    const first = here.commit('ann/kit', { 'a.md': 'one' });
    const second = here.commit('ann/kit', { 'a.md': 'two' });
    const objects = await fetched(here, 'ann/kit', ({ folder }) => Object.keys(readTree(join(folder, '..'))).join());
    expect(objects).toContain(second.slice(2));
    expect(objects).not.toContain(first.slice(2));
  });

  test.skipIf(isWindows)('gives files as committed, and runs no filter and no hook', async () => {
    const here = await world();
    const files = { '.gitattributes': '* filter=mark export-ignore text eol=crlf\n', 'a.md': 'one\n', run: '' };
    here.commit('ann/kit', files, (folder) => chmodSync(join(folder, 'run'), 0o755));
    const mark = join(here.root, 'ran');
    writeTree(here.home, { 'hooks/reference-transaction': `#!/bin/sh\ntouch ${mark}\n` });
    chmodSync(join(here.home, 'hooks/reference-transaction'), 0o755);
    here.configureGit(`[core]\nhooksPath = ${here.home}/hooks\n[filter "mark"]\nsmudge = touch ${mark}\n`);
    const short = here.git('ann/kit', 'rev-parse', '--short', 'HEAD');
    const inspect = ({ folder }) => [readTree(folder), statSync(join(folder, 'run')).mode & 0o100];
    expect(await fetched(here, `ann/kit#${short}`, inspect)).toEqual([files, 0o100]);
    expect(existsSync(mark)).toBe(false);
  });

  test.skipIf(isWindows)('leaves out a link that leads out of the repository', async () => {
    const here = await world();
    here.commit('ann/kit', { 'a.md': 'one' }, (folder) => {
      symlinkSync('a.md', join(folder, 'inner.md'));
      symlinkSync(join(here.home, '.gitconfig'), join(folder, 'outer.md'));
    });
    expect(await fetched(here, 'ann/kit', ({ folder }) => readdirSync(folder))).toEqual(['a.md', 'inner.md']);
  });

  test('says what git said of a missing repository or ref', async () => {
    const here = await world();
    here.commit('ann/kit', { 'a.md': 'one' });
    await expect(fetched(here, 'ann/pot')).rejects.toThrow(/cannot fetch https:\/\/github.com\/ann\/pot.git.*fatal/s);
    await expect(fetched(here, 'ann/kit#v9')).rejects.toThrow("couldn't find remote ref v9");
    await expect(fetched(here, 'ann/kit#abcdef1')).rejects.toThrow("couldn't find remote ref abcdef1");
    expect(here.leftovers()).toEqual([]);
  });

  test('asks for no password without a terminal, and repeats none', async () => {
    const url = await serve((_request, response) => response.writeHead(401, { 'www-authenticate': 'Basic' }).end());
    const error = await fetched(await world(), `${url.replace('//', '//s3cret@')}/kit?key=s3cret`).catch(
      (caught) => caught,
    );
    expect(error.message).toContain('terminal prompts disabled');
    expect(error.message).not.toContain('s3cret');
  });

  test('must be installed', async () => {
    const here = await world();
    here.env.PATH = here.home;
    await expect(fetched(here, 'ann/kit')).rejects.toThrow('git, which is not on PATH');
  });
});

describe('npm', () => {
  test('gives the newest version in a range, and runs no script', async () => {
    const here = await world();
    const mark = `node -e "fs.writeFileSync(process.env.HOME + '/ran', '')"`;
    const scripts = Object.fromEntries(['prepack', 'prepare', 'install', 'postinstall'].map((name) => [name, mark]));
    for (const version of ['1.0.0', '1.1.0', '2.0.0'])
      here.publish('@ann/kit', version, { 'a.md': version }, { scripts });
    expect((await fetched(here, 'npm:@ann/kit@^1'))['a.md']).toBe('1.1.0');
    expect(existsSync(join(here.home, 'ran'))).toBe(false);
    expect(here.tree()).toEqual({});
  });

  test('says what npm said of an unknown package', async () => {
    await expect(fetched(await world(), 'npm:kit')).rejects.toThrow(/cannot fetch npm:kit.*404/s);
  });
});

describe('an archive', () => {
  const link = (linkpath, type = 'SymbolicLink') => ({ type, linkpath });
  const unpacked = async (bytes, inspect) => fetched(await world({ 'kit.tgz': bytes }), 'kit.tgz', inspect);

  test('loses the folder that wraps it, and no folder of a plugin', async () => {
    expect(await unpacked(tarball({ 'kit-1.0/a.md': 'one' }))).toEqual({ 'a.md': 'one' });
    expect(await unpacked(tarball({ 'commands/a.md': 'one' }))).toEqual({ 'commands/a.md': 'one' });
  });

  test('gives no .git folder, whose config git would obey', async () => {
    expect(await unpacked(tarball({ 'a.md': 'one', '.git/config': '', '.GIT/config': '' }))).toEqual({ 'a.md': 'one' });
  });

  test.each([
    ['a path upward', { '../a.md': 'one' }, 'leads out of its folder'],
    ['a path upward on Windows', { '..\\a.md': 'one' }, 'leads out of its folder'],
    ['a hard link upward', { 'a.md': link('../b.md', 'Link') }, 'leads out of its folder'],
    ['too large a file', { 'a.bin': { size: LIMITS.fileBytes + 1 } }, 'larger than the limit of 100 MB'],
  ])('is refused for %s', async (_name, entries, message) => {
    await expect(unpacked(tarball(entries))).rejects.toThrow(message);
  });

  test('is refused for an absolute path', async () => {
    const outside = tempFolder();
    await expect(unpacked(tarball({ [join(outside, 'a.md')]: 'one' }))).rejects.toThrow('leads out of its folder');
    expect(readTree(outside)).toEqual({});
  });

  test.each([
    ['runBytes', 10, 'its files pass the limit'],
    ['runFiles', 2, 'more than the limit of 2 files'],
  ])('is refused past the limit %s', async (limit, value, message) => {
    const real = LIMITS[limit];
    LIMITS[limit] = value;
    try {
      await expect(unpacked(tarball({ a: '1234', b: '1234', c: '1234' }))).rejects.toThrow(message);
    } finally {
      LIMITS[limit] = real;
    }
  });

  test.each([
    ['empty', ''],
    ['no archive', 'Not found'.repeat(100)],
    [
      'cut short',
      tarball({ 'a.md': 'one', 'b.md': String(Array.from({ length: 900 }, (_, at) => at)) }).subarray(0, 400),
    ],
  ])('is refused where it is %s', async (_name, bytes) => {
    await expect(unpacked(bytes)).rejects.toThrow('cannot unpack');
  });

  test.skipIf(isWindows)('keeps a link that leads through another', async () => {
    const bytes = tarball({ 'real/a.md': 'one', alias: link('real'), 'deep/b.md': link('../alias/a.md') });
    expect(await unpacked(bytes, ({ folder }) => readFileSync(join(folder, 'deep/b.md'), 'utf8'))).toBe('one');
  });

  test.skipIf(isWindows)('has no link that leads out, alone or with another, and writes through none', async () => {
    const outside = tempFolder();
    const chain = { self: link('.'), chain: link('self/..'), 'chain/deep': link('.') };
    const entries = { out: link(outside), 'out/a.md': 'one', up: link('..'), ...chain };
    const inspect = ({ folder, skippedLinks }) => [readdirSync(folder), skippedLinks.map(({ to }) => to)];
    expect(await unpacked(tarball(entries), inspect)).toEqual([
      ['out', 'self'],
      [outside, '..', 'self/..', '.'],
    ]);
    expect(readTree(outside)).toEqual({});
  });
});
