import { describe, expect, test } from 'vitest';
import { plugin } from '../../support/layouts.js';
import { authorsPart, port, source } from '../support.js';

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

test.each([
  ['Run /fire.', 'Run $kiln-fire.'],
  ['Run [/kiln:fire](#heat) (/kiln:fire).', 'Run [$kiln-fire](#heat) ($kiln-fire).'],
  ['```js\nSlashCommand("/fire 3")\n```', '```js\nSlashCommand("$kiln-fire 3")\n```'],
  ['```bash\n/fire --hot\n```', '```bash\n$kiln-fire --hot\n```'],
  ['```\n# For a URL\n/fire 3\n```', '```\n# For a URL\n$kiln-fire 3\n```'],
  ['Task(subagent_type="potter")', 'Task(subagent_type="kiln-potter")'],
  ['skill: "wedge"', 'skill: "kiln-wedge"'],
  ['Ask the potter agent.', 'Ask the kiln-potter agent.'],
  ['Follow the wedge skill.', 'Follow the kiln-wedge skill.'],
  ['Follow the kiln wedge skill.', 'Follow the kiln-wedge skill.'],
  ['Delegate to potter agent for mugs.', 'Delegate to kiln-potter agent for mugs.'],
  ['Delegate to glaze-mixer.', 'Delegate to kiln-glaze-mixer.'],
  ['See kiln:wedge.', 'See kiln-wedge.'],
  ['Ask `glaze-mixer`.', 'Ask `kiln-glaze-mixer`.'],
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
  'wood/fire',
  '<!-- /fire -->',
  'Made with [Kiln](/kiln:fire).',
  'POST /fire',
  'Do not use the built-in `/fire`.',
  '乾燥/焼く',
  '```sh\necho "/kiln:fire"\n```',
  '```sh\nmkdir /fire\n```',
  '--glaze-mixer',
  '```json\n{ "skill": "slip-cast" }\n```',
  'Load the wedge.',
  'Read the log to wedge skill scores apart.',
  'Delete the `slip-cast` branch.',
  'Invoke `kiln-log` with no flags.',
  'Then comes glaze-mixer.',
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

test("a skill with the plugin's name may stand before another", () => {
  const more = { 'agents/kiln.md': 'Fire it.' };
  expect(ported('Use Task( kiln wedge skill).', 'codex', more)).toBe('Use Task( kiln kiln-wedge skill).');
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

  test('is explained where a skill of one word stands in a code span', () => {
    expect(whole('See also `wedge`.')).toContain('`wedge` is `kiln-wedge`');
    expect(whole('**wedge**, "wedge" and `fire`')).not.toContain('askconv:notes');
  });

  test.each([
    ['a description', '---\ndescription: Not for casting (use slip-cast)\n---\nThrow it.'],
    ['escaped quotes', 'Pass "{\\"needs\\": \\"slip-cast\\"}".'],
  ])('in %s is explained', (_, text) => expect(whole(text)).toContain('`slip-cast` is `kiln-slip-cast`'));

  test('in a supporting file is explained by the file that leads to it', () => {
    const more = { 'notes/a.md': 'See [b](b.md).', 'notes/b.md': 'clay → glaze-mixer → shelf' };
    expect(whole('Read ../notes/a.md.', 'codex', more)).toContain('`glaze-mixer` is `kiln-glaze-mixer`');
  });

  test("in a page of a skill's folder is explained by that skill", () => {
    const { entry } = port({ ...kiln, 'skills/wedge/next.md': 'Then comes slip-cast.' }, 'codex');
    expect(entry('kiln-wedge').body).toContain('`slip-cast` is `kiln-slip-cast`');
  });

  test('in a data file is explained by the file that leads to it', () => {
    const more = { 'data/line.json': '{ "steps": ["glaze-mixer", "/kiln:fire", "potter"] }' };
    const body = whole('Follow ${CLAUDE_PLUGIN_ROOT}/data/line.json.', 'codex', more);
    expect(body).toContain('`glaze-mixer` is `kiln-glaze-mixer`, `/kiln:fire` is `$kiln-fire`, `potter` is');
  });

  test('that a template builds is explained, if several fit', () => {
    const text = 'Use `slip-{method}`.';
    expect(whole(text)).not.toContain('askconv:notes');
    expect(whole(text, 'codex', { 'skills/slip-trail/SKILL.md': 'Trail it.' })).toContain(
      '`slip-cast` is `kiln-slip-cast`, `slip-trail` is `kiln-slip-trail`.',
    );
  });

  test.each([
    '`**/skills/wedge/*.md`',
    '`**/wedge/clay/*.md`',
    '`$KILN_HOME/skills/wedge/x.sh`',
    'skills/wedge/{clay}.md',
  ])("as a skill's folder in %s is explained", (path) =>
    expect(whole(`Read ${path}.`)).toContain('`skills/wedge` is `.codex/skills/kiln-wedge`.'),
  );

  test('as a folder is not explained where the path was rewritten', () => {
    expect(whole('Begin.\n\nRead skills/wedge/SKILL.md.')).not.toContain('In a path or a glob');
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
