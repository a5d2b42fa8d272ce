import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { readTree } from '../../support/cli.js';
import { command, marketplace, plugin, tarball, world } from '../../support/origins.js';
import { isWindows, MANIFEST, QUESTION } from '../../support/project.js';

const KIT = plugin('kit', '1.0.0', { bake: QUESTION, cool: 'Let it cool.' });

describe('add', () => {
  test('writes what convert would, and records the origin and its commit', async () => {
    const here = await world();
    const commit = here.commit('ann/kit', KIT);
    const { code, stdout, stderr } = await here.askconv('add ann/kit -t codex');
    expect([code, stderr]).toEqual([0, 'Fetching https://github.com/ann/kit.git\n']);
    expect(stdout).toContain('$kit-bake');
    const origin = 'https://github.com/ann/kit.git';
    expect(here.records()).toMatchObject([{ name: 'kit', version: '1.0.0', origin, resolved: commit }]);
    expect(here.leftovers()).toEqual([]);

    const converted = join(here.root, 'converted');
    await here.askconv(`${here.folderOf('ann/kit')} -t codex -o ${converted}`);
    expect(readTree(join(here.cwd, '.codex'))).toEqual(readTree(join(converted, '.codex')));
  });

  test('names a package that is no plugin after the package', async () => {
    const here = await world();
    here.publish('@ann/kit', '1.2.0', { 'commands/bake.md': command('Bake.') });
    await here.askconv('add npm:@ann/kit -t codex');
    expect(here.skills()).toEqual(['bake']);
    expect(here.records()).toMatchObject([{ name: '@ann/kit', origin: 'npm:@ann/kit', resolved: '1.2.0' }]);
  });

  test('takes a folder, and an archive whose next version replaces it', async () => {
    const here = await world({
      ...plugin('pot', '1.0.0', { boil: 'Boil.' }, 'vendor/pot/'),
      'kit-1.0.0.tgz': tarball(KIT, 'kit/'),
      'kit-1.1.0.tgz': tarball(plugin('kit', '1.1.0', { bake: 'Bake.' })),
    });
    for (const origin of ['vendor/pot', 'kit-1.0.0.tgz', 'kit-1.1.0.tgz']) await here.askconv(`add ${origin} -t codex`);
    expect(here.skills()).toEqual(['kit-bake', 'pot-boil']);
    expect(here.records().map(({ origin }) => origin)).toEqual(['./kit-1.1.0.tgz', './vendor/pot']);
  });

  test('holds back a secret, and nothing that an ignore file in a package matches', async () => {
    const here = await world({
      'kit.tgz': tarball({
        ...KIT,
        '.gitignore': '*.txt\n',
        'skills/rest/SKILL.md': 'Rest.\n',
        'skills/rest/times.txt': '',
        'skills/rest/.env': '',
      }),
    });
    const shipped = () => Object.keys(readTree(join(here.cwd, '.codex/skills/kit-rest')));
    expect((await here.askconv('add kit.tgz -t codex --verbose')).stderr).toContain(
      'look secret: kit/skills/rest/.env.',
    );
    expect(shipped()).toEqual(['SKILL.md', 'times.txt']);
    await here.askconv('add kit.tgz -t codex --include kit/skills/rest/.env');
    expect(shipped()).toContain('.env');
  });

  test('reads a repository called skills as a whole', async () => {
    const here = await world();
    here.commit('ann/skills', KIT);
    await here.askconv('add ann/skills -t codex');
    expect(here.skills()).toEqual(['kit-bake', 'kit-cool']);
  });

  test('keeps a password out of the manifest and of every message', async () => {
    const here = await world();
    here.commit('ann/kit', KIT);
    here.configureGit(
      `[url "${pathToFileURL(here.folderOf('ann/kit'))}"]\ninsteadOf = https://ann:s3cret@github.com/kit\n`,
    );
    const result = await here.askconv('add https://ann:s3cret@github.com/kit -t codex --json');
    expect(here.records()[0].origin).toBe('https://github.com/kit');
    expect(JSON.stringify([result, here.tree()])).not.toContain('s3cret');
  });

  test.each([
    ['a fork', KIT],
    ['another plugin of its name', plugin('kit', '2.0.0', { bake: 'Another.' })],
  ])('refuses %s from a second origin, and both ways out work', async (_, files) => {
    const here = await world();
    here.commit('ann/kit', KIT);
    here.commit('bob/kit', files);
    await here.askconv('add ann/kit -t codex');
    const before = here.tree();
    expect((await here.askconv('add bob/kit -t codex')).stderr).toContain(
      'kit is already installed from https://github.com/ann/kit.git. To change its origin, run askconv remove kit',
    );
    expect(here.tree()).toEqual(before);
    for (const line of ['remove kit', 'add bob/kit -t codex', 'add ann/kit -t codex --prefix ann', 'update']) {
      expect((await here.askconv(line)).code).toBe(0);
    }
    expect(here.skills()).toEqual(expect.arrayContaining(['ann-bake', 'kit-bake']));
  });

  test('is updated and removed by the origin as it was typed', async () => {
    const here = await world();
    here.commit('ann/kit', KIT);
    await here.askconv('add ann/kit@main -t codex');
    expect((await here.askconv('update ann/kit')).stdout).toContain('up to date');
    expect((await here.askconv('remove bob/kit')).code).toBe(2);
    await here.askconv('remove ann/kit@main');
    expect(here.tree()).toEqual({});
  });

  test('says how to add what Claude Code calls plugin@marketplace', async () => {
    const { stderr } = await (await world()).askconv('add kit@market -t codex');
    expect(stderr).toContain('askconv add <owner/repo> --plugin kit');
  });

  test('warns the first time that it installs below the root of a repository', async () => {
    const here = await world({
      '.git/HEAD': '',
      'src/a/b.txt': '',
      'lib/b.txt': '',
      ...plugin('kit', '1', { a: 'A.' }, 'kit/'),
    });
    const add = async (folder, flags = '') =>
      (await here.askconv(`add ${join(here.cwd, 'kit')} -t codex${flags}`, folder)).stderr;
    expect(await add('src/a')).toMatch(/installs in src\/a, below the root .* --out \.\.\/\.\.\n/);
    expect(here.skills('src/a/.codex')).toEqual(['kit-a']);
    expect([await add('src/a'), await add('lib', ' --out .'), await add('')]).toEqual(['', '', '']);
  });

  test("replaces an earlier add's choices", async () => {
    const here = await world();
    here.commit('ann/kit', KIT);
    await here.askconv('add ann/kit -t codex');
    const { stdout } = await here.askconv('add https://github.com/ann/kit.git#main -t codex --only cool');
    expect(stdout).toContain('remove .codex/skills/kit-bake/SKILL.md');
    expect(here.skills()).toEqual(['kit-cool']);
  });

  test("takes a config's targets, and nothing that it says of the project's own sources", async () => {
    const config = {
      sources: ['mine'],
      targets: ['codex'],
      prefix: 'my',
      only: ['x'],
      include: ['.env'],
      layout: 'mirror',
    };
    const here = await world({ 'askconv.config.json': JSON.stringify(config) });
    here.commit('ann/kit', KIT);
    await here.askconv('add ann/kit');
    expect(here.records()[0].choices).toEqual({ ask: 'auto' });
    expect(here.skills()).toEqual(['kit-bake', 'kit-cool']);
  });

  test('is listed, and removed by name, leaving the folder as it was', async () => {
    const here = await world({ 'notes.md': 'Mine' });
    here.commit('ann/kit', KIT);
    await here.askconv('add ann/kit -t codex,copilot');
    expect((await here.askconv('list')).stdout).toMatch(/^kit +1.0.0 +https:\/\/github.com\/ann\/kit.git/m);
    await here.askconv('remove kit');
    expect(readdirSync(here.cwd)).toEqual(['notes.md']);
  });

  test('changes nothing under --dry-run', async () => {
    const here = await world();
    here.commit('ann/kit', KIT);
    expect((await here.askconv('add ann/kit -t codex --dry-run')).stdout).toContain('create .codex/skills/kit-bake');
    expect(here.tree()).toEqual({});
  });

  test('lists the targets, and those on this machine, before it fetches', async () => {
    const here = await world();
    here.env.PATH = here.home;
    here.env.CODEX_HOME = here.cwd;
    const { code, stderr } = await here.askconv('add ann/kit');
    expect(code).toBe(2);
    expect(stderr).toMatch(/^askconv: error: .* any of: copilot, codex, .*Found on this machine: codex\n$/);
  });

  test.skipIf(isWindows)('warns of a link that leads out, by its path in the plugin', async () => {
    const here = await world();
    here.commit('ann/kit', KIT, (folder) => symlinkSync('../../secret.md', join(folder, 'commands/leak.md')));
    const { stdout, stderr } = await here.askconv('add ann/kit -t codex --verbose');
    expect(stdout).toContain('ported in part');
    expect(stderr).toMatch(/^kit\/commands\/leak.md:1:1: warning: .*link-leaves-source/m);
  });
});

describe('a marketplace', () => {
  async function market(sources = {}) {
    const here = await world();
    const pot = here.commit('bob/pot', plugin('pot', '1.0.0', { boil: 'Boil.' }));
    here.commit('bob/pot', plugin('pot', '2.0.0', { steam: 'Steam.' }));
    here.commit('bob/all', plugin('pan', '1.0.0', { fry: 'Fry.' }, 'tools/pan/'));
    here.publish('jar', '1.0.0', plugin('jar', '1.0.0', { fill: 'Fill.' }));
    const listed = marketplace({
      kit: './plugins/kit',
      pot: { source: 'url', url: 'https://github.com/bob/pot.git', ref: 'main', sha: pot },
      pan: { source: 'git-subdir', url: 'bob/all', path: 'tools/pan' },
      jar: { source: 'npm', package: 'jar' },
      gone: { source: 'github', repo: 'bob/gone' },
      ...sources,
    });
    here.commit('ann/market', { ...listed, ...plugin('kit', '1.0.0', { bake: 'Bake.' }, 'plugins/kit/') });
    return { ...here, pot };
  }

  test('is followed to repositories and packages, for the chosen plugins only', async () => {
    const here = await market();
    const { stderr } = await here.askconv('add ann/market -t codex --plugin kit,p*');
    expect(stderr.match(/\w+(?=\.git)/g)).toEqual(['market', 'pot', 'all']);
    expect(here.requests).toEqual([]);
    await here.askconv('add ann/market -t codex --plugin jar');
    expect(here.skills()).toEqual(['jar-fill', 'kit-bake', 'pan-fry', 'pot-boil']);
    const origin = 'https://github.com/ann/market.git';
    expect(here.records().at(-1)).toMatchObject({ origin, resolved: here.pot, choices: { plugins: ['pot'] } });
  });

  test('is listed where the choice is missing or unknown', async () => {
    const here = await market();
    expect((await here.askconv('add ann/market -t codex')).stderr).toContain('any of: kit, pot, pan, jar, gone');
    expect((await here.askconv('add ann/market -t codex --plugin kitt')).stderr).toContain('Did you mean "kit"?');
    expect(here.tree()).toEqual({});
  });

  test.each([
    ['is gone', { source: 'github', repo: 'bob/gone' }, 'cannot fetch'],
    ['lacks its folder', { source: 'git-subdir', url: 'bob/all', path: 'none' }, 'cannot fetch'],
    ['has a missing folder', './none', 'missing or empty'],
    ['leads out', '../pot.git', 'not a folder in its repository'],
    [
      'leads out of another repository',
      { source: 'url', url: 'bob/all', path: '..' },
      'not a folder in its repository',
    ],
    ['is on this machine', { source: 'url', url: 'file:///none' }, 'may not read'],
    ['has an option for a ref', { source: 'github', repo: 'bob/pot', ref: '--all' }, 'no valid ref'],
    ['runs a command', { source: 'command', command: 'true' }, 'fetches only with git and npm'],
  ])('adds the rest where one entry %s', async (_name, bad, message) => {
    const here = await market({ bad });
    const { code, stderr } = await here.askconv('add ann/market -t codex --plugin kit,bad');
    expect(stderr).toContain(message);
    expect([code, here.skills(), here.leftovers()]).toEqual([1, ['kit-bake'], []]);
  });

  test('gives a plugin that has no manifest its name and its skills', async () => {
    const here = await world();
    here.commit('bob/all', { 'skills/fry/SKILL.md': command('Fry.'), 'skills/other/SKILL.md': command('Other.') });
    const source = { source: 'git-subdir', url: 'bob/all', path: 'skills' };
    const plugins = [{ name: 'pan', source, strict: false, skills: ['./fry'] }];
    here.commit('ann/market', { '.claude-plugin/marketplace.json': JSON.stringify({ plugins }) });
    await here.askconv('add ann/market -t codex');
    expect(here.skills()).toEqual(['pan-fry']);
  });

  test('that lists its own repository keeps to the ref that was given', async () => {
    const here = await world();
    const listed = marketplace({ kit: { source: 'github', repo: 'ann/kit' } });
    const first = here.commit('ann/kit', { ...listed, ...KIT });
    here.commit('ann/kit', { ...listed, ...plugin('kit', '2.0.0', { other: 'Other.' }) });
    await here.askconv(`add ann/kit#${first} -t codex`);
    expect(here.skills()).toEqual(['kit-bake', 'kit-cool']);
  });

  test('is not needed to choose among the plugins of a repository', async () => {
    const here = await world();
    here.commit('ann/all', { ...plugin('a', '1', { x: 'X.' }, 'a/'), ...plugin('b', '1', { y: 'Y.' }, 'b/') });
    expect((await here.askconv('add ann/all -t codex')).stderr).toContain('any of: a, b');
    await here.askconv('add ann/all -t codex --plugin b');
    expect(here.skills()).toEqual(['b-y']);
  });
});

describe('convert', () => {
  test.each([
    'ann/kit',
    'npm:kit@1.0.0',
    'kit.tgz',
    'ssh://git@example.test/kit#kit@1',
    'https://ann:s3cret@github.com/ann/kit.git',
  ])('says to add %s, and fetches nothing', async (origin) => {
    const here = await world({ 'kit.tgz': tarball(KIT) });
    here.commit('ann/kit', KIT);
    here.publish('kit', '1.0.0', KIT);
    const { code, stderr } = await here.askconv(`${origin} -t codex`);
    expect(stderr).toContain(`run: askconv add ${origin.replace('ann:s3cret@', '')}\n`);
    expect(stderr).not.toContain('s3cret');
    expect([code, here.requests, here.tree()[MANIFEST]]).toEqual([2, [], undefined]);
  });

  test('does not take a mistyped path for an origin', async () => {
    const here = await world(plugin('kit', '1', { a: 'A.' }, 'plugins/kit/'));
    expect((await here.askconv('plugins/kitt -t codex')).stderr).toContain('no such file or folder');
  });
});
