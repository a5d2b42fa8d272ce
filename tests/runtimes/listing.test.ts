import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { targetById } from '../../src/targets/index.js';
import { writeTree } from '../support/cli.js';
import { ported } from './harness/ported.js';
import { runtimes } from './harness/runtimes/index.js';
import { opencode } from './harness/runtimes/opencode.js';
import { sandbox } from './harness/sandbox.js';

const skill = (name, description) => `---\nname: ${name}\ndescription: ${JSON.stringify(description)}\n---\nDo it.\n`;
const portOf = (runtime, files) => ported(runtime, (source) => writeTree(source, files));
const said = ({ report }, code) => report.diagnostics.filter((each) => each.code === code);

const BEDS = Array.from({ length: 400 }, (_, index) => `garden-bed-${100 + index}`);
const about = (bed) => `Sow, thin, feed and water it, or check its rotation against last year. End of ${bed}.`;

describe.each(runtimes)('$id', (runtime) => {
  test('tells the model of 400 skills, or of as many as the warning says', async () => {
    const files = BEDS.map((bed) => [`skills/${bed}/SKILL.md`, skill(bed, about(bed))]);
    const box = await portOf(runtime, Object.fromEntries(files));
    const { text } = await box.prompt('Hello');
    const told = BEDS.filter((bed) => text.includes(runtime.listsNamesOnly ? `- ${bed}:` : about(bed)));
    const [warning] = said(box, 'skill-list-full');
    const fitting = warning ? Number(/room for about (?<count>\d+)/.exec(warning.message).groups.count) : BEDS.length;
    expect(told.length).toBeGreaterThanOrEqual(fitting);
    expect(told.length).toBeLessThanOrEqual(fitting + 2);
  });

  test('loads a skill with control characters in its description, and a nested one only where the port warns', async () => {
    const box = await portOf(runtime, {
      'skills/pack/SKILL.md': skill('pack', 'Pack a parcel\u2028for the courier\u0099 --- and\u007f seal it'),
      'skills/pack/templates/starter/SKILL.md': skill('starter', 'Replace this text'),
    });
    const { text } = await box.prompt('Hello');
    if (runtime.listsNamesOnly) expect(text).toContain('- pack:');
    else expect(text).toMatch(/Pack a parcel.for the courier.? --- and.? seal it/s);
    const isLoaded = text.includes(runtime.listsNamesOnly ? '- starter:' : 'Replace this text');
    expect(said(box, 'nested-skill')).toHaveLength(isLoaded ? 1 : 0);
  });
});

const limited = runtimes.filter(({ id }) => targetById(id).skills.list);

test.each(limited)('$id lists the skills of other folders in the order that the budget assumes', async (runtime) => {
  const { folders, keepsDuplicates } = targetById(runtime.id).skills.list;
  const box = await sandbox(runtime);
  // Later folders get earlier names, so that one sort over all of them would show.
  const all = [...new Set([...folders.flat(), '.claude/skills', '~/.claude/skills'])];
  const namesIn = (folder) => ['a', 'z'].map((letter) => `plot-${letter}${9 - all.indexOf(folder)}`);
  for (const folder of all) {
    const files = [...namesIn(folder), 'plot-twin'].map((name) => [`${name}/SKILL.md`, skill(name, 'Dig')]);
    writeTree(
      folder.startsWith('~') ? folder.replace('~', box.home) : join(box.project, folder),
      Object.fromEntries(files),
    );
  }
  const listed = (await box.prompt('Hello')).text.match(/(?<!\/)plot-\w+/g);
  const expected = folders.flatMap((group) => group.flatMap(namesIn).sort());
  expect(listed.filter((name) => name !== 'plot-twin')).toEqual(expected);
  expect(listed.length - expected.length).toBe(keepsDuplicates ? folders.flat().length : 1);
});

test('OpenCode runs its own /init in place of a skill, as the port warns, but lets a command replace /review', async () => {
  const box = await portOf(opencode, {
    'skills/init/SKILL.md': 'Start a knitting diary.\n\nBuy a blue notebook.\n',
    'commands/review.md': 'Review a chart.\n\nCount the stitches.\n',
  });
  const { text } = await box.invoke('init');
  expect(text).toContain('AGENTS.md');
  expect(text).not.toContain('Buy a blue notebook');
  expect((await box.invoke('review')).text).toContain('Count the stitches');
  expect(said(box, 'command-clash')).toMatchObject([{ file: expect.stringContaining('init') }]);
});
