import { describe, expect, test } from 'vitest';
import { marketplace, plugin } from '../support/layouts.js';
import { authorsPart, port, withCommand } from './support.js';

const skill = (body) => `---\ndescription: Helps\n---\n${body}\n`;
const dock = plugin({ name: 'dock' });

describe('a name', () => {
  const ported = (text) => {
    const files = { ...dock, 'skills/crane-lift/SKILL.md': skill('Lift.'), 'skills/setup/SKILL.md': skill(text) };
    const { entry, warnings } = port(files, 'copilot');
    expect(warnings).toEqual([]);
    return authorsPart(entry('dock-setup').body);
  };

  test.each([
    'If the user has a custom `crane-lift` skill, follow that one.',
    'If `crane-lift` is not found, check your `PATH`.',
    'This skill covers `crane-lift`. Get it with `npm i crane-lift`.',
    'For work with @crane-lift packages.',
    'This skill needs `crane-lift`.\n\n```sh\ncrane-lift status\n```',
  ])('stays in %j', (text) => expect(ported(text)).toBe(text));

  test.each(['Use the `crane-lift` skill.', 'Related skills: `crane-lift`.', 'Load `crane-lift` first.'])(
    'follows the skill in %j',
    (text) => expect(ported(text)).toBe(text.replace('crane-lift', 'dock-crane-lift')),
  );

  test('stays after the name of the plugin next door', () => {
    const files = {
      ...marketplace({ name: 'dock', source: './dock' }, { name: 'tug-boat', source: './tug-boat' }),
      'dock/.claude-plugin/plugin.json': '{ "name": "dock" }',
      'dock/agents/pilot.md': skill('Steer.'),
      'dock/skills/moor/SKILL.md': skill('Ask the tug-boat pilot agent, then the sea-going pilot agent.'),
      'tug-boat/.claude-plugin/plugin.json': '{ "name": "tug-boat" }',
      'tug-boat/agents/pilot.md': skill('Tow.'),
    };
    expect(authorsPart(port(files, 'copilot', { plugins: ['dock'] }).entry('dock-moor').body)).toBe(
      'Ask the tug-boat pilot agent, then the sea-going dock-pilot agent.',
    );
  });

  test("gets a note where a script's comment mentions an agent", () => {
    const files = {
      ...dock,
      'agents/pilot.md': skill('Steer.'),
      'skills/moor/SKILL.md': skill('```sh\n# Launch @dock:pilot\n```'),
    };
    const { entry, warnings } = port(files, 'copilot');
    expect(entry('dock-moor').body).toContain('`dock:pilot` is `dock-pilot`');
    expect(warnings).toEqual([]);
  });

  test("follows the skill in the author's default prompt for Codex", () => {
    const yaml = 'interface:\n  default_prompt: "Use $moor for $5, not $HOME."\n';
    const files = { ...dock, 'skills/moor/SKILL.md': skill('Moor.'), 'skills/moor/agents/openai.yaml': yaml };
    expect(port(files, 'codex').texts['.codex/skills/dock-moor/agents/openai.yaml']).toBe(
      yaml.replace('$moor', '$dock-moor'),
    );
  });
});

describe('a path', () => {
  test('stays in a command that is shown as the wrong way', () => {
    const wrong = 'Use the full path: `node scripts/weigh.js` would fail.';
    const files = {
      'skills/weigh/SKILL.md': skill(`${wrong}\nRun \`node scripts/weigh.js\`.`),
      'skills/weigh/scripts/weigh.js': '',
    };
    const { entry, warnings } = port(files, 'copilot');
    expect(authorsPart(entry('weigh').body)).toBe(`${wrong}\nRun \`node .github/skills/weigh/scripts/weigh.js\`.`);
    expect(warnings).toEqual([]);
  });

  const withScript = (text) => {
    const files = { ...dock, 'skills/weigh/SKILL.md': skill(text), 'skills/weigh/scripts/weigh.js': '' };
    const { entry, warnings } = port(files, 'codex');
    expect(warnings).toEqual([]);
    return authorsPart(entry('dock-weigh').body);
  };

  test.each([
    'Do NOT use `${CLAUDE_PLUGIN_ROOT}` in a hook of the project.',
    '**Avoid `${CLAUDE_SKILL_DIR}`.**',
    "Don't rely on the `$CLAUDE_PROJECT_DIR` variable.",
    '`${CLAUDE_PLUGIN_ROOT}` is not set in a status line.',
    'Never use `${CLAUDE_PLUGIN_ROOT}/gone/weigh.js`.',
    'Read `scripts/weigh.js`. Do not use `${CLAUDE_SKILL_DIR}/scripts/weigh.js`.',
  ])('stays in the counter-example %j', (text) => expect(withScript(text)).toBe(text));

  test.each([
    'If `${CLAUDE_SKILL_DIR}` is not set, stop.',
    'If you are not in the `${CLAUDE_SKILL_DIR}` folder, stop.',
    'Never use `${CLAUDE_SKILL_DIR}/scripts/weigh.js` on a wet day.',
  ])('follows the file in %j', (text) => expect(withScript(text)).not.toContain('CLAUDE_'));

  test('from the variable without its dollar sign follows the file', () => {
    const files = {
      ...dock,
      'skills/moor/SKILL.md': skill('See `{CLAUDE_PLUGIN_ROOT}/schemas/berth.json`.'),
      'schemas/berth.json': '{}',
    };
    expect(authorsPart(port(files, 'codex').entry('dock-moor').body)).toBe(
      'See `../../support/dock/schemas/berth.json`.',
    );
  });

  test('from `skills/` follows a skill that lies under another folder', () => {
    const files = {
      ...plugin({ name: 'hive', skills: './.agents/skills' }),
      '.agents/skills/count/SKILL.md': skill('Run `node skills/count/bees.js`.'),
      '.agents/skills/count/bees.js': '',
    };
    expect(authorsPart(port(files, 'codex').entry('hive-count').body)).toBe(
      'Run `node .codex/skills/hive-count/bees.js`.',
    );
  });

  test("into a plugin's own .claude folder follows the skill", () => {
    const files = {
      ...marketplace({ name: 'hive', source: './', strict: false, skills: ['./.claude/skills/hive'] }),
      '.claude/skills/hive/SKILL.md': skill('Read `.claude/skills/hive/frames.json`.'),
      '.claude/skills/hive/frames.json': '{}',
    };
    expect(authorsPart(port(files, 'codex').entry('hive').body)).toBe('Read `.codex/skills/hive/frames.json`.');
  });
});

describe('the notes', () => {
  const notes = (text, id = 'codex') => {
    const result = port(withCommand(text), id);
    return /<!-- askconv:notes.*askconv:notes -->/s.exec(result.entry(result.names[0]).body)?.[0] ?? '';
  };

  test.each([
    'Change it with the Edit tool, after `Read` and `Bash`.',
    'It lies in node_modules/@dock/crane/package.json.',
    'The loss is -$1 x 400 crates.',
    'Prefer `async let` to a detached `Task` when the result is awaited.',
    '```swift\nTask(priority: .high) { await tick() }\n```',
  ])('are none for %j', (text) => expect(notes(text)).toBe(''));

  test('say what `Task` is where it starts an agent', () => {
    expect(notes('Launch three reviewers with `Task`.')).toContain('give the prompt to a subagent');
  });

  test('say how to do without a web tool, only where the runtime has none', () => {
    const text = 'Get the tide table with WebFetch, or else with WebSearch.';
    expect(notes(text)).toMatch(/no `WebFetch` here.*`curl`/);
    expect(notes(text)).not.toContain('WebSearch');
    expect(notes(text, 'pi')).toContain('no `WebSearch` here');
    expect(notes(text, 'opencode')).toBe('');
  });

  test.each([
    ['Task(resume: "a1", prompt: "Go on")', true],
    ['```\nAgent(\n  resume=pilot_id,\n  prompt="Go on")\n```', true],
    ['Wake the same agent with the `resume` parameter.', true],
    ['The agent runs `dock resume`, and may resume: it has time.', false],
    ['```js\nplayer({ resume: true })\n```', false],
  ])('on resuming an agent, for %j: %s', (text, hasNote) => {
    expect(notes(text).includes('To `resume` an agent')).toBe(hasNote);
  });

  test.each([
    ['Create an Agent Team, and give each teammate a berth.', true],
    ['Needs `CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS=1`.', true],
    ['Size the agent team, and start each subagent.', false],
  ])("take %j for Claude Code's teams: %s", (text, isFeature) => {
    expect(notes(text).includes('Claude Code has agent teams.')).toBe(isFeature);
    expect(port(withCommand(text), 'codex').warnings).toEqual(isFeature ? ['claude-tool'] : []);
  });

  test('take `ultracode` for a workflow script', () => {
    expect(notes('Review it in one `ultracode` pass.')).toContain('Claude Code has workflow scripts.');
  });

  test('say what an agent named after a model is', () => {
    expect(notes('Start four Sonnet agents.')).toContain('is a subagent (`spawn_agent`) on your own model');
  });

  test('put shell lines before the limits of the text, unless the runtime runs them', () => {
    const text = 'Shelf: !`ls shelf`\n\nCall no tools at all.';
    expect(notes(text)).toMatch(/First run each command.*applies only after that/);
    expect(notes(text, 'opencode')).toBe('');
  });
});

test('a description that is taken from the text passes over a menu', () => {
  const call = 'AskUserQuestion({ question: "Which berth?", options: ["North", "South"] })';
  const { entry } = port({ 'commands/moor.md': `\`\`\`\n${call}\n\`\`\`\n\nMoors the boat.\n` }, 'codex');
  expect(entry('moor').body).toContain('1. **North**');
  expect(entry('moor').fields.description).toBe('Moors the boat.');
});
