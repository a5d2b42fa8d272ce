import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readTree, repository } from '../../support/cli.js';
import { MANIFEST, project } from '../../support/project.js';

const fixture = (name) => project(readTree(join(repository, 'fixtures/manifest-1', name)));
const manifestOf = ({ tree }) => JSON.parse(tree()[MANIFEST]);

describe('a project with a version 1 manifest', () => {
  const COMMAND = 'plugin flows -t codex,copilot';

  test('passes --check, which leaves it as it is', async () => {
    const { askconv, tree } = fixture('project');
    const before = tree();
    expect(await askconv(`${COMMAND} --check --strict`)).toMatchObject({ code: 0, stderr: '' });
    expect(tree()).toEqual(before);
  });

  test('is updated and pruned without --force, and ends as a new one would', async () => {
    const old = fixture('project');
    rmSync(join(old.cwd, 'plugin/skills/old'), { recursive: true });
    old.write({ 'flows/rinse.md': 'Rinse it twice.\n' });
    const fresh = project(Object.fromEntries(Object.entries(old.tree()).filter(([path]) => !path.startsWith('.'))));
    expect((await old.askconv(COMMAND)).code).toBe(0);
    await fresh.askconv(COMMAND);
    expect(old.tree()).toEqual(fresh.tree());
  });

  test('keeps the records that a run does not touch, and still knows an edit', async () => {
    const folder = fixture('project');
    const hashes = () => manifestOf(folder).outputs.flatMap(({ files }) => Object.entries(files));
    const before = hashes();
    await folder.askconv('flows -t codex');
    expect([manifestOf(folder).version, hashes().sort()]).toEqual([2, before.sort()]);
    folder.write({ '.github/skills/kit-tea/SKILL.md': 'Mine' });
    expect((await folder.askconv('plugin -t copilot')).stderr).toContain('[edited-output]');
  });

  test('is uninstalled whole', async () => {
    const { askconv, paths } = fixture('project');
    await askconv('uninstall plugin flows');
    expect(paths('.')).toEqual([]);
  });
});

describe('a user folder whose version 1 manifest has one name for two sources', () => {
  function userFolder() {
    const [sources, out] = [fixture('far-sources'), fixture('user-folder')];
    const env = { HOME: out.cwd, USERPROFILE: out.cwd, CODEX_HOME: out.cwd };
    return {
      ...sources,
      askconv: (command) => sources.askconv(`${command} -t codex --global`, { env }),
      skills: () => out.paths('skills/').map((path) => path.split('/')[1]),
    };
  }

  test.each(['kit/1.0.0', 'pot/1.0.0', 'a/flows', 'b/flows'])('passes --check for %s', async (source) => {
    expect(await userFolder().askconv(`${source} --check`)).toMatchObject({ code: 0, stderr: '' });
  });

  test('takes a new version of one plugin', async () => {
    const { askconv, cwd, write, skills } = userFolder();
    renameSync(join(cwd, 'kit/1.0.0'), join(cwd, 'kit/1.1.0'));
    rmSync(join(cwd, 'kit/1.1.0/skills/old'), { recursive: true });
    write({ 'kit/1.1.0/skills/tea/SKILL.md': 'Brew it longer.\n', 'kit/1.1.0/skills/new/SKILL.md': 'New.\n' });
    expect((await askconv('kit/1.1.0')).code).toBe(0);
    expect(skills()).toEqual(['alpha', 'beta', 'commit', 'kit-new', 'kit-tea', 'pot-tea']);
  });

  test('takes a change to one folder', async () => {
    const { askconv, cwd, write, skills } = userFolder();
    rmSync(join(cwd, 'a/flows/alpha.md'));
    write({ 'a/flows/commit.md': 'Note the price.\n' });
    expect((await askconv('a/flows')).code).toBe(0);
    expect(skills()).toEqual(['beta', 'commit', 'kit-old', 'kit-tea', 'pot-tea']);
  });

  test("refuses one folder the other's file", async () => {
    const { askconv, write, skills } = userFolder();
    write({ 'b/flows/commit.md': 'Note the price.\n' });
    expect((await askconv('b/flows')).stderr).toContain('[output-of-other-source]');
    expect(skills()).toContain('alpha');
  });

  test('uninstalls one source by its path, and none by the name that two have', async () => {
    const { askconv, skills } = userFolder();
    for (const word of ['1.0.0', 'flows', 'gone/flows']) expect((await askconv(`uninstall ${word}`)).code).toBe(2);
    for (const word of ['kit/1.0.0', 'a/flows', 'kit/1.0.0', 'a/flows']) await askconv(`uninstall ${word}`);
    expect(skills()).toEqual(['beta', 'pot-tea']);
  });
});
