import { describe, expect, test } from 'vitest';
import { contextOf } from '../../src/markdown/context.js';
import { nameRules } from '../../src/port/naming/name-rules.js';
import { decide } from '../../src/port/naming/rules.js';
import { slashRules } from '../../src/port/naming/slash-rules.js';
import { plugin } from '../support/layouts.js';
import { authorsPart, port, source } from './support.js';

const kiln = {
  ...plugin(
    { name: 'kiln' },
    'commands/fire.md',
    'commands/焼く.md',
    'commands/pre-heat.md',
    'skills/wedge/SKILL.md',
    'skills/slip-cast/SKILL.md',
    ['agents/potter.md', 'name: potter'],
    ['agents/glaze-mixer.md', 'name: glaze-mixer'],
  ),
  'skills/kiln-log/SKILL.md': 'Keep the log.\n\n```sh\nkiln-log add 900\n```\n',
};

function whole(text, target = 'codex', more = {}) {
  const { entry, names } = port({ ...kiln, 'commands/guide.md': text, ...more }, target);
  return entry(names.find((name) => name.endsWith('guide'))).body;
}
const ported = (...args) => authorsPart(whole(...args));

describe.each([
  ['a slash', slashRules, /\/(?<name>kiln:fire|fire|焼く)/],
  ['a name', nameRules, /(?<name>kiln:wedge|potter|glaze-mixer|wedge|slip-cast|kiln-log)/],
])('the rules for %s', (_, rules, subject) => {
  test.each(rules)('$name decides its example', ({ name: rule, verdict, example }) => {
    const { 0: found, index, groups } = subject.exec(example);
    const token = {
      name: groups.name,
      before: example.slice(0, index),
      after: example.slice(index + found.length),
      inScript: contextOf(example).isScript(index),
      isProgramToo: () => groups.name === 'kiln-log',
    };
    expect(decide(rules, token).rule).toBe(rule);
    expect(ported(example) === example).toBe(['other', 'unsure', 'script'].includes(verdict));
  });
});

test.each([
  ['Have @agent-potter, @agent-kiln:potter or @potter look.', 'Have @kiln-potter, @kiln-potter or @kiln-potter look.'],
  ['- Task kiln:potter(mugs)\n- Task potter: bowls', '- Task kiln-potter(mugs)\n- Task kiln-potter: bowls'],
  ['Task(potter) and Agent("potter", "Go")', 'Task(kiln-potter) and Agent("kiln-potter", "Go")'],
  ['- **subagent_type**: `potter`', '- **subagent_type**: `kiln-potter`'],
  ['```js\nSkill({\n  skill: "wedge" })\n```', '```js\nSkill({\n  skill: "kiln-wedge" })\n```'],
  ['Skill(wedge), then Skill(skill="fire")', 'Skill(kiln-wedge), then Skill(skill="kiln-fire")'],
  ['Load `wedge`, and invoke slip-cast.', 'Load `kiln-wedge`, and invoke kiln-slip-cast.'],
  ['Spawn `potter` and two glaze-mixer agents.', 'Spawn `kiln-potter` and two kiln-glaze-mixer agents.'],
  ['Use the skill `wedge` or the agent **potter**.', 'Use the skill `kiln-wedge` or the agent **kiln-potter**.'],
  ['potter エージェントと wedge 스킬', 'kiln-potter エージェントと kiln-wedge 스킬'],
  ['**/fire** or **/fire [heat]** or */fire*', '**$kiln-fire** or **$kiln-fire [heat]** or *$kiln-fire*'],
  ['Run /kiln-fire, then /kiln:log.', 'Run $kiln-fire, then $kiln-log.'],
])('%j', (text, expected) => {
  expect(ported(text)).toBe(expected);
});

test.each([
  'Skip **/fire and **/wedge.',
  'Skip "**/fire", `*/fire`, `**/fire*` and {a,b}/fire.',
  '```\n**/fire\n**/wedge/**\n```',
  'Write to clay@potter.example, or install potter@2 and @potter/tools.',
  '```python\n@potter\ndef throw(): pass\n```',
  'Run `find . -name "*glaze-mixer*"`.',
  'The `case_id` is always "glaze-mixer".',
  'Run `pre-heat` and `wedge`. The fire agent sleeps.',
  'See #glaze-mixer.',
])('%j stays', (text) => {
  expect(ported(text)).toBe(text);
});

test('Claude Code keeps its own way to address an agent', () => {
  expect(ported('Have @agent-kiln:potter look.', 'claude')).toBe('Have @agent-kiln-potter look.');
});

test('Task before a name gets the glossary', () => {
  expect(whole('Task potter(three mugs)')).toContain('`Task` or `Agent` means');
  expect(whole('Task one (three mugs)')).not.toContain('askconv:notes');
});

describe('a name that keeps its text', () => {
  test('is explained by a note, unless it is an ordinary word or has not changed', () => {
    expect(whole('| glaze-mixer | `potter` | wedge | kiln-log |')).toContain(
      '- As the name of a skill, command or agent, `glaze-mixer` is `kiln-glaze-mixer`, `potter` is `kiln-potter`.\n',
    );
    expect(whole('A potter may wedge.')).not.toContain('askconv:notes');
  });

  test('in a supporting file is explained by the file that leads to it', () => {
    const more = { 'notes/a.md': 'See [b](b.md).', 'notes/b.md': 'clay → glaze-mixer → shelf' };
    expect(whole('Read ../notes/a.md.', 'codex', more)).toContain('`glaze-mixer` is `kiln-glaze-mixer`');
  });

  test('among many is told by the prefix that they share', () => {
    const names = [...'abcdefg'].map((letter) => `${letter}-maker`);
    const more = Object.fromEntries([...names, 'Big_Maker'].map((name) => [`agents/${name}.md`, 'Make it.']));
    expect(whole(`${names.join(', ')}, Big_Maker`, 'codex', more)).toContain(
      '`a-maker` is `kiln-a-maker`, `Big_Maker` is `kiln-big-maker`, and the others likewise start with `kiln-`.',
    );
  });
});

test('each of many plugins finds its own entry of a name that they all have', () => {
  const names = Array.from({ length: 30 }, (_, index) => `p${index}`);
  const sources = names.map((name) =>
    source({ ...plugin({ name }, 'commands/fire.md'), 'commands/guide.md': 'Run /fire.' }, name),
  );
  const { entry } = port(sources, 'codex');
  for (const name of names) expect(authorsPart(entry(`${name}-guide`).body)).toBe(`Run $${name}-fire.`);
});
