import { describe, expect, test } from 'vitest';
import { plugin, under } from '../../support/layouts.js';
import { inManyScripts, spinners } from '../../support/namesakes.js';
import { project } from '../../support/project.js';
import { authorsPart, port } from '../support.js';

const loom = plugin({ name: 'loom' });

describe('a name in another script', () => {
  test.each([
    ['opencode', '/染める', '/織る'],
    ['pi', '/skill:染める', '/skill:織る'],
  ])('is kept on %s', (target, dye, weave) => {
    const { names, entry, diagnostics } = port(inManyScripts, target);
    expect(names.toSorted()).toEqual(['прясть', 'बुनाई', '染める', '織る']);
    expect(authorsPart(entry('織る').body)).toContain(`次に${dye}を実行する。`);
    expect(authorsPart(entry('прясть').body)).toContain(`Потом ${weave}, а не /織るx.`);
    expect(diagnostics).toEqual([]);
  });

  test.each(['codex', 'copilot'])('is changed on %s, with a note, and references follow', (target) => {
    const { invocables, texts, said } = port(inManyScripts, target);
    const holding = (text) => invocables.find(({ path }) => texts[path].includes(text));
    const dye = holding('The vat');
    expect(new Set(invocables.map(({ name }) => name)).size).toBe(4);
    expect(texts[holding('The shuttle').path]).toContain(`次に${dye.invocation}を実行する。`);
    expect(said('renamed')).toHaveLength(4);
    expect(said('renamed').map(({ message }) => message)).toContainEqual(
      expect.stringMatching(new RegExp(`^"染める" .* named "${dye.name}"`)),
    );
  });

  test('is changed where the runtime takes its letters and not their marks', () => {
    expect(port(inManyScripts, 'qwen').said('renamed')).toMatchObject([{ path: 'src/skills/बुनाई/SKILL.md' }]);
  });

  test('is found although its file has the accents apart', () => {
    const files = { [`commands/${'métier'.normalize('NFD')}.md`]: 'Weave.', 'commands/go.md': 'Run /métier.' };
    expect(authorsPart(port(files, 'codex').entry('go').body)).toBe('Run $metier.');
    expect(port(files, 'opencode').names).toContain('métier');
  });

  test('is not cut inside a character', () => {
    const [name] = port({ [`commands/${'𠮷'.repeat(40)}.md`]: 'Weave.' }, 'opencode').names;
    expect(name).toMatch(/^(?:𠮷){28}-[0-9a-f]{6}$/);
  });
});

test.each([
  ['Tie_Off', 'loom-tie-off'],
  ['métier', 'loom-metier'],
  ['v1.2', 'loom-v1-2'],
  ['a'.repeat(62), expect.stringMatching(/^loom-a{52}-\w{6}$/)],
])('the change of %s is reported, and references follow', (written, expected) => {
  const result = port({ ...loom, [`commands/${written}.md`]: 'Knot.', 'commands/z.md': `Run /${written}.` }, 'codex');
  const name = result.names.find((each) => each !== 'loom-z');
  expect(name).toEqual(expected);
  expect(result.diagnostics).toMatchObject([{ code: 'renamed', message: expect.stringContaining(`"${name}"`) }]);
  expect(authorsPart(result.entry('loom-z').body)).toBe(`Run $${name}.`);
});

test("an agent's sub-folder is in its name only beside a namesake", () => {
  const agents = ['silk/carder', 'silk/judge', 'wool/judge'].map((path) => [
    `agents/${path}.md`,
    `name: ${path.slice(5)}`,
  ]);
  const text = '@agent-carder, @agent-loom:carder, Task loom:silk:carder(a), Task loom:wool:judge(b)';
  const { entry } = port({ ...plugin({ name: 'loom' }, ...agents), 'commands/go.md': text }, 'codex');
  expect(authorsPart(entry('loom-go').body)).toBe(
    '@loom-carder, @loom-carder, Task loom-carder(a), Task loom-wool-judge(b)',
  );
});

describe('a command that only calls the skill of its name', () => {
  const call = 'Use the spin skill with $ARGUMENTS.';

  test.each([call, 'Skill(skill="loom:spin", args="$ARGUMENTS")', '# Spin\n\nInvoke `spin` and follow it exactly.'])(
    'by %j becomes one skill',
    (text) => {
      for (const target of ['codex', 'gemini', 'opencode']) {
        const result = port({ ...loom, ...spinners(text) }, target);
        expect(result.invocables).toMatchObject([{ kind: 'skill', name: 'loom-spin' }]);
        expect(result.diagnostics).toMatchObject([{ code: 'command-merged', path: 'src/commands/spin.md' }]);
      }
    },
  );

  test('lets users type the skill, and leaves it its hint and its description', () => {
    const files = { ...loom, ...spinners(call, ['user-invocable: false'], ['argument-hint: <fibre>']) };
    expect(port(files, 'copilot').entry('loom-spin').fields).toEqual({
      name: 'loom-spin',
      description: 'How to spin',
      'argument-hint': '<fibre>',
      metadata: { 'command-description': 'Spin a bobbin' },
    });
  });

  test('with the prefix is reached by the name of the command, even if that is left out', () => {
    const skill = { ...loom, 'skills/loom-ply/SKILL.md': 'Twist. For more, run /loom:ply again.' };
    for (const files of [skill, { ...skill, 'commands/ply.md': 'Run the `loom-ply` skill with $ARGUMENTS.' }]) {
      const { names, entry } = port(files, 'codex');
      expect(names).toEqual(['loom-ply']);
      expect(entry('loom-ply').body).toContain('run $loom-ply again');
    }
  });

  test.each([
    ['says more', spinners('Use the spin skill on flax.')],
    ['passes only some arguments', spinners('Use the spin skill with $1.')],
    ['chooses a model', spinners(call, [], ['model: haiku'])],
    ['does not name it', spinners('Run it.')],
  ])('stays apart if it %s', (_, files) => {
    expect(port({ ...loom, ...files }, 'codex').names).toHaveLength(2);
  });

  test('stays apart on Claude Code if one of them is allowed tools', () => {
    expect(port(spinners(call), 'claude').names).toEqual(['spin']);
    expect(port(spinners(call, [], ['allowed-tools: Bash']), 'claude').names).toHaveLength(2);
    expect(port(spinners(call, ['allowed-tools: Bash']), 'claude').names).toHaveLength(2);
  });
});

describe('of a skill and a command with one name, the one that users reached keeps it', () => {
  const help = { 'commands/help.md': 'Type `/spin`. It loads the spin skill.' };
  const hidden = spinners(undefined, ['user-invocable: false']);

  test.each([
    ['in a plugin, the command', { ...loom, ...spinners(), ...help }, 'loom-', 'Oil', 'spin-skill'],
    ['in a project, the skill', under('.claude', { ...spinners(), ...help }), '', 'Draft', 'spin'],
    ['never a skill that users cannot type', under('.claude', { ...hidden, ...help }), '', 'Oil', 'spin-skill'],
  ])('%s', (_, files, prefix, typed, skill) => {
    const { entry, warnings, said } = port(files, 'copilot');
    expect(entry(`${prefix}spin`).body).toContain(typed);
    expect(entry(`${prefix}${skill}`).body).toContain('Draft');
    expect(authorsPart(entry(`${prefix}help`).body)).toBe(
      `Type \`/${prefix}spin\`. It loads the ${prefix}${skill} skill.`,
    );
    expect([warnings, said('renamed').length]).toEqual([[], 1]);
  });

  test.each(['copilot', 'gemini'])('and the summary for %s offers no skill that users cannot type', async (target) => {
    const { stdout, stderr } = await project(under('src', { ...loom, ...hidden })).askconv(`src -t ${target}`);
    expect(stdout + stderr).toMatch(/To invoke one: \/loom-spin\n/);
  });
});
