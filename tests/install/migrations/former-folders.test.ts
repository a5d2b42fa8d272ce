import { mkdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { contentHash } from '../../../src/install/hash.js';
import { run, tempFolder } from '../../support/cli.js';
import { pages, plugin, under } from '../../support/layouts.js';
import { MANIFEST, project } from '../../support/project.js';

const kit = under('kit', plugin({}, 'commands/bake.md', 'skills/knead/SKILL.md'));

describe.each([
  ['windsurf', '.windsurf', 'workflows'],
  ['antigravity', '.agents', 'workflows'],
  ['droid', '.factory', 'commands'],
])('what the first release wrote for %s into %s/%s', (target, root, folder) => {
  const manual = pages(['skills/bake/SKILL.md', 'disable-model-invocation: true']);
  const written = `${root}/${folder}/bake.md`;
  const own = `${root}/${folder}/mine.md`;

  function released(source) {
    const files = { [written]: contentHash(Buffer.from('Bake it.\n')) };
    const manifest = { version: 1, outputs: [{ source, target, layout: 'project', files }] };
    return { [MANIFEST]: JSON.stringify(manifest), [written]: 'Bake it.\n', [own]: 'Mine.\n' };
  }

  test.each([
    ['is the project', '.', () => '.', manual],
    ['lies in the project', 'flows', () => 'flows', under('flows', manual)],
    ['lies elsewhere', 'name:flows', () => join(tempFolder(under('flows', manual)), 'flows'), {}],
  ])('gives way to a skill where the source %s', async (_, id, source, files) => {
    const { cwd, paths } = project({ ...files, ...released(id) });
    expect(await run([source(), '-t', target], { cwd })).toMatchObject({ code: 0 });
    expect(paths(`${root}/`).sort()).toEqual([own, `${root}/skills/bake/SKILL.md`].sort());
  });
});

describe.each([
  ['windsurf', 'home/.codeium/windsurf', 'home/.config/devin'],
  ['antigravity', 'home/.gemini/antigravity', 'home/.gemini/config'],
])('what %s has in its former user folder', (id, former, present) => {
  const FILES = [MANIFEST, 'skills/kit-bake/SKILL.md', 'skills/kit-knead/SKILL.md'];

  async function installed(command = `kit -t ${id}`) {
    const folder = project({ ...kit, ...under('other', pages('skills/proof/SKILL.md')) });
    const home = join(folder.cwd, 'home');
    const askconv = (line) => folder.askconv(`${line} --global`, { env: { HOME: home, USERPROFILE: home } });
    expect(await askconv(command)).toMatchObject({ code: 0 });
    mkdirSync(dirname(join(folder.cwd, former)), { recursive: true });
    renameSync(join(folder.cwd, present), join(folder.cwd, former));
    const filesIn = (place) =>
      folder
        .paths(`${place}/`)
        .map((path) => path.slice(place.length + 1))
        .sort();
    return { ...folder, askconv, filesIn };
  }

  test('moves with a re-run, and until then is out of date', async () => {
    const { askconv, filesIn } = await installed();
    expect((await askconv(`kit -t ${id} --check`)).code).toBe(1);
    expect(filesIn(former)).toEqual(FILES);
    const { stdout, stderr } = await askconv(`kit -t ${id}`);
    expect((stdout + stderr).match(/2 skills in .*/g)).toEqual([expect.stringContaining(present)]);
    expect([filesIn(former), filesIn(present)]).toEqual([[], FILES]);
    expect((await askconv(`kit -t ${id} --check`)).code).toBe(0);
  });

  test('moves with an update', async () => {
    const { askconv, filesIn } = await installed(`add ./kit -t ${id} --yes`);
    expect(await askconv('update --yes')).toMatchObject({ code: 0 });
    expect([filesIn(former), filesIn(present)]).toEqual([[], FILES]);
  });

  test('stays where the run is not about it', async () => {
    const { askconv, filesIn } = await installed(`kit other -t ${id}`);
    await askconv(`kit -t ${id} --only bake`);
    expect(filesIn(former)).toEqual([MANIFEST, 'skills/kit-knead/SKILL.md', 'skills/proof/SKILL.md']);
  });

  test('is not lost if the user has edited it', async () => {
    const { askconv, write, tree } = await installed();
    const edited = { [`${former}/skills/kit-bake/SKILL.md`]: 'Mine.\n' };
    write(edited);
    expect((await askconv(`kit -t ${id}`)).stderr).toContain('kit-bake/SKILL.md');
    expect(tree()).toMatchObject(edited);
  });

  test('is listed and uninstalled', async () => {
    const { askconv, filesIn } = await installed();
    expect((await askconv('list')).stdout).toContain('kit');
    await askconv('uninstall kit');
    expect(filesIn(former)).toEqual([]);
  });
});
