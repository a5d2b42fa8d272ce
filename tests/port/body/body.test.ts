import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { authorsPart, port } from '../support.js';

const kiln = {
  '.claude-plugin/plugin.json': '{"name":"kiln"}',
  'commands/fire.md': 'Heat slowly.',
  'agents/glaze-mixer.md': 'Mix the glaze.',
  'agents/potter.md': 'Throw the pot.',
  'skills/wedge/SKILL.md': 'Wedge the clay.',
  'skills/wedge/tips.md': 'Press.',
  'core/steps.md': 'Step.',
};
const guide = (text, target, options) => port({ ...kiln, 'commands/guide.md': text }, target, options);
const wholeBody = (...args) => {
  const result = guide(...args);
  return result.entry(result.names.find((name) => name.endsWith('guide'))).body;
};
const body = (...args) => authorsPart(wholeBody(...args));

describe('references', () => {
  test.each([
    ['Run /fire, (/fire) or **/kiln:fire**.', 'Run $kiln-fire, ($kiln-fire) or **$kiln-fire**.'],
    ['**From /kiln:fire:** then `/wedge hard`', '**From $kiln-fire:** then `$kiln-wedge hard`'],
    ['次に/kiln:fireを実行', '次に$kiln-fireを実行'],
    ['```bash\n/kiln:fire --hot\n```', '```bash\n$kiln-fire --hot\n```'],
    [
      'Task(subagent_type="potter") Skill(skill="kiln:fire")',
      'Task(subagent_type="kiln-potter") Skill(skill="kiln-fire")',
    ],
    [
      'Ask `glaze-mixer`, the potter agent or @agent-potter.',
      'Ask `kiln-glaze-mixer`, the kiln-potter agent or @kiln-potter.',
    ],
  ])('%j', (text, ported) => {
    expect(body(text, 'codex')).toBe(ported);
  });

  test.each([
    'POST /fire, the `/fire` endpoint, cd /fire',
    '[docs](/fire) src/**/fire /fire.md /fire/ /fire-* /fire?x=1 <fire></fire> ~/fire "$A"/fire {dir}/fire',
    'A potter may `fire` a wedge. See potter.md and $potter.',
    '```js\napp.get("/fire", potter)\n```',
  ])('%j stays', (text) => {
    expect(body(text, 'codex')).toBe(text);
  });

  test('a script keeps a name, and a note gives the new one', () => {
    const script = '```sh\necho "Run /kiln:fire"\n```';
    expect(body(script, 'codex')).toBe(script);
    expect(wholeBody(script, 'codex')).toContain('`/kiln:fire` is `$kiln-fire`');
  });

  test('a description is ported too', () => {
    expect(guide('---\ndescription: After /kiln:fire\n---\nx', 'codex').entry('kiln-guide').fields.description).toBe(
      'After $kiln-fire',
    );
  });
});

describe('arguments', () => {
  const text = '---\narguments: [pot, heat]\n---\n$0 $ARGUMENTS[1] $heat $ARGUMENTS $potter';
  test.each([
    ['opencode', '$1 $2 $2 $ARGUMENTS $potter'],
    ['pi', '$1 $2 $2 $ARGUMENTS $potter'],
    ['copilot', '$0 $1 $1 $ARGUMENTS $potter'],
    ['gemini', '$0 $ARGUMENTS[1] $heat {{args}} $potter'],
  ])('on %s', (target, ported) => {
    expect(body(text, target)).toBe(ported);
  });

  test('one that stays is defined before its first use, even in the title', () => {
    expect(wholeBody(text, 'gemini')).toContain('number 2 is `$heat`');
    expect(wholeBody('# Fire $ARGUMENTS\n', 'codex')).toMatch(/^[^$]*The arguments, `\$ARGUMENTS`/);
  });

  test.each(['It costs $5, or $1 per pot, or $1.20.', '```sh\nf() { echo $1; }\n```', '```sql\nid = $1\n```'])(
    '%j has none',
    (text) => {
      expect(body(text, 'copilot')).toBe(text.replaceAll('$', '\\$'));
    },
  );

  test('a supporting file keeps its own, which the command defines', () => {
    const result = port({ 'commands/a.md': 'See ../x/b.md', 'x/b.md': 'Fire $ARGUMENTS' }, 'gemini');
    expect(result.texts['.gemini/support/x/b.md']).toBe('Fire $ARGUMENTS');
    expect(result.entry('a').body).toContain('the variable ARGUMENTS is the text');
  });

  test('a $1 with no $0 is reported, since its author may mean the first', () => {
    expect(guide('Fire $1', 'codex').warnings).toEqual(['second-argument']);
    expect(guide('Fire $0 at $1', 'codex').warnings).toEqual([]);
  });
});

describe('templates', () => {
  test('a block of load-time commands becomes an instruction', () => {
    expect(body('```!\nls\n```', 'gemini')).toBe(
      '```sh\nls\n```\n\n(Run the commands above now, and use their output here.)',
    );
  });

  test.each(['echo }', 'cat "$ARGUMENTS"'])('Gemini is not handed %j to run', (command) => {
    expect(body(`!\`${command}\``, 'gemini')).toMatch(/^\(run `/);
  });

  test('text that was never a command does not become one', () => {
    const piece = fc.constantFrom('a!', '{', '}', '`', '@', '{{args}}', '${X}', '${X}_', '$7', ' ', '\n');
    const check = (pieces) => {
      const text = pieces.join('');
      const files = { 'commands/a.md': text, 'agents/b.md': text };
      const on = (target) => port(files, target, { preamble: text });
      expect(on('gemini').entry('a').body).not.toMatch(/!\{|\{\{args\}\}|@\{[^}]*$/);
      expect(on('gemini').entry('b').body).not.toMatch(/\$\{\w+\}/);
      expect(on('opencode').entry('a').body).not.toContain('!`');
      expect(on('copilot').entry('a').body).not.toMatch(/(?<!\\)\$7/);
    };
    fc.assert(fc.property(fc.array(piece, { maxLength: 12, size: 'max' }), check), { seed: 1, numRuns: 300 });
  });

  test('nor does a mark before the arguments', () => {
    expect(body('See @$ARGUMENTS now!$ARGUMENTS', 'gemini')).toBe('See @ {{args}} now! {{args}}');
  });

  test("a Gemini agent's JavaScript keeps its meaning", () => {
    expect(port({ 'agents/a.md': '```js\n`${pot}s`\n```' }, 'gemini').entry('a').body).toContain('`${ pot }s`');
  });

  test("the config's preamble is added, and escaped", () => {
    expect(wholeBody('Use AskUserQuestion to confirm.', 'gemini', { preamble: 'Be brief!{x}' })).toContain(
      'Be brief! {x}',
    );
  });
});

describe('paths', () => {
  const text = 'cat ~/.claude/core/steps.md "$HOME/.claude/core/{n}.md" ${CLAUDE_PLUGIN_ROOT}/skills/wedge/tips.md';
  test.each([
    [
      'gemini',
      {},
      'cat .gemini/support/kiln/core/steps.md ".gemini/support/kiln/core/{n}.md" .gemini/skills/kiln-wedge/tips.md',
    ],
    [
      'pi',
      { global: true },
      'cat ~/.pi/agent/support/kiln/core/steps.md "$HOME/.pi/agent/support/kiln/core/{n}.md" ~/.pi/agent/skills/kiln-wedge/tips.md',
    ],
    ['codex', { layout: 'plugin' }, 'cat ../../support/core/steps.md "../../support/core/{n}.md" ../wedge/tips.md'],
  ])('on %s with %j', (target, options, ported) => {
    expect(body(text, target, options)).toBe(ported);
  });

  test('an agent in a plugin, which is not told where it is, is told where to look', () => {
    const files = { ...kiln, 'agents/potter.md': 'Follow ${CLAUDE_PLUGIN_ROOT}/core/steps.md' };
    const text = port(files, 'copilot', { layout: 'plugin' }).entry('potter').body;
    expect(text).toMatch(/PLUGIN_FOLDER stands for .*"kiln".*Follow PLUGIN_FOLDER\/support\/core\/steps\.md/s);
  });

  test('Gemini is known not to read outside the project', () => {
    const twice = '@~/.claude/core/steps.md\n@~/.claude/core/steps.md';
    expect(guide(twice, ['gemini', 'qwen'], { global: true }).said('outside-workspace')).toMatchObject([
      { line: 1, message: expect.stringMatching(/gemini --include-directories ~\/\.gemini\/support$/) },
    ]);
    expect(guide(twice, 'gemini', { layout: 'plugin' }).warnings).toEqual(['outside-workspace']);
    expect(guide(twice, 'gemini').warnings).toEqual([]);
  });

  test("other .claude paths are the plugin's data", () => {
    const data =
      '~/.claude/settings.json .claude/skills/ ~/.claude/agents/mine.md ~/.claude/cache/x other/.claude/core/steps.md';
    expect(body(data, 'codex')).toBe(data);
    expect(Object.keys(guide(data, 'codex').texts).filter((path) => path.includes('support'))).toEqual([]);
  });

  test('the project folder is the working directory', () => {
    expect(body('ls "$CLAUDE_PROJECT_DIR"/a ${CLAUDE_PROJECT_DIR}/.claude/x', 'codex')).toBe('ls "."/a ./.claude/x');
  });

  test('after a cd it is not, so the variable stays and is defined', () => {
    const script = '```sh\ncd /tmp/work\ncd "$CLAUDE_PROJECT_DIR" && rm -r build\n```';
    expect(body(script, 'codex')).toBe(script);
    expect(wholeBody(script, 'codex')).toContain('CLAUDE_PROJECT_DIR is not set here');
    expect(guide(script, 'codex').warnings).toEqual(['claude-variable']);
  });

  test('a relative path follows its file', () => {
    expect(body('[a](../core/steps.md) [b](fire.md) fire.md', 'codex')).toBe(
      '[a](../../support/kiln/core/steps.md) [b](../kiln-fire/SKILL.md) fire.md',
    );
  });

  test('a cycle of includes ends, and passes on what its files need', () => {
    const result = port(
      {
        'commands/a.md': '@../x/b.md',
        'x/b.md': '@./c.md',
        'x/c.md': '@./b.md\n\nUse AskUserQuestion to confirm, then the TodoWrite tool.',
      },
      'gemini',
    );
    expect(result.entry('a').body).toMatch(/## User interaction.*`TodoWrite`: keep a to-do list/s);
  });

  test('what cannot resolve is kept and reported', () => {
    const missing = '${CLAUDE_PLUGIN_ROOT}/gone/a.sh\n@~/.claude/far/a.md\n@~/.claude/far/b.md\n${CLAUDE_SESSION_ID}';
    expect(body(missing, 'codex')).toBe(missing);
    expect(guide(missing, 'codex').diagnostics.filter(({ severity }) => severity === 'warning')).toMatchObject([
      { code: 'claude-variable', line: 4 },
      { code: 'path-not-found', line: 1 },
      { code: 'path-not-found', line: 2, message: expect.stringContaining('and 1 more') },
    ]);
  });

  test('a script that counts on a variable of Claude Code is reported', () => {
    const script = '# $CLAUDE_SKILL_DIR\n. "$(dirname "$0")/../../core/lib.sh"\ncd "$CLAUDE_PLUGIN_ROOT"\n';
    expect(port({ ...kiln, 'skills/wedge/run.sh': script }, 'codex').diagnostics).toMatchObject([
      { code: 'claude-variable', line: 3 },
    ]);
  });
});

describe('passes that meet', () => {
  test.each([
    ['cat ${CLAUDE_PLUGIN_ROOT:-$ARGUMENTS}/core/steps.md', 'gemini', 'cat .gemini/support/kiln/core/steps.md'],
    ['ls ${CLAUDE_PROJECT_DIR:- /kiln:fire }', 'codex', 'ls .'],
    ['cd a; ls ${CLAUDE_PROJECT_DIR:-$ARGUMENTS}', 'gemini', 'cd a; ls ${CLAUDE_PROJECT_DIR:-{{args}}}'],
    ['!`ls ${CLAUDE_PROJECT_DIR:-`pwd`}`', 'codex', '!`ls .`'],
    [
      '!`cat ~/.claude/core/steps.md /kiln:fire $0`',
      'opencode',
      '!`cat .opencode/support/kiln/core/steps.md /kiln-fire $1`',
    ],
  ])('%j on %s', (text, target, ported) => {
    expect(body(text, target)).toBe(ported);
  });

  test('a command that ends in a bang is closed all the same', () => {
    const { body } = port({ 'skills/a/SKILL.md': '!`echo hot!`' }, 'opencode').entry('a');
    expect(authorsPart(body)).toBe('(run `echo hot! ` now and use its output here)');
  });

  test('no mix of paths, names, arguments, commands and templates makes two edit the same text', () => {
    const paths = ['${CLAUDE_PLUGIN_ROOT', '${CLAUDE_SKILL_DIR', '${CLAUDE_PROJECT_DIR', '$HOME/.claude', '.claude'];
    const rests = ['/core/steps.md', '../core/steps.md', '/skills/wedge', 'fire.md', '](', 'cd x;'];
    const names = ['/fire', 'kiln:fire', '@agent-potter', 'skill="wedge"', 'glaze-mixer', ' agent'];
    const templates = ['$ARGUMENTS', '$0', '$1', '[1]', '$HOME', '$7', '{{args}}', '${X}', '!', '@', '{', '}'];
    const joins = ['!`', '`', '```!\n', '\n```\n', ' ', '\n', '- ', '"'];
    const run = fc.array(fc.constantFrom(...paths, ...rests, ...names, ...templates, ...joins), { maxLength: 4 });
    const plain = run.map((pieces) => pieces.join(''));
    const inDefault = fc.tuple(fc.constantFrom(...paths), plain).map(([path, inner]) => `${path}:-${inner}}`);
    const inCommand = fc.oneof(plain, inDefault).map((inner) => ` !\`${inner}\``);
    const check = (parts) => {
      const text = `---\narguments: [HOME]\n---\n${parts.join('')}`;
      const copies = ['commands/a.md', 'agents/b.md', 'skills/c/SKILL.md', 'skills/c/more.md'].map((path) => [
        path,
        text,
      ]);
      const { invocables } = port({ ...kiln, ...Object.fromEntries(copies) }, [
        'copilot',
        'gemini',
        'opencode',
        'pi',
        'claude',
      ]);
      expect(invocables).toHaveLength(35);
    };
    const parts = fc.array(fc.oneof(plain, inDefault, inCommand), { maxLength: 6 });
    fc.assert(fc.property(parts, check), { seed: 1, numRuns: 200 });
  });
});

test('a supporting file keeps each of its line ends', () => {
  const saved =
    '---\r\ntools: AskUserQuestion\n---\r# Tips\r\nPress.\nUse AskUserQuestion to confirm.\r\nRun /fire.\nRest.\r';
  const text = port({ ...kiln, 'skills/wedge/tips.md': saved }, 'gemini').texts['.gemini/skills/kiln-wedge/tips.md'];
  expect(text.replace(/\r\n<!-- askconv:preamble.*preamble -->\r\n\r\n/s, '')).toBe(
    '---\r\ntools: ask_user\n---\r# Tips\r\nPress.\nAsk the user to confirm.\r\nRun /kiln-fire.\nRest.\r',
  );
});

test('the glossary has only the tools that a file uses, and English words are none', () => {
  expect(wholeBody('Read the Task list. Write it down. Edit(s) welcome.', 'gemini')).not.toContain('askconv:notes');
  const text = wholeBody('Use the Read tool, `Bash` and TaskList.', 'gemini', {
    tools: { gemini: { Bash: 'sandbox' } },
  });
  expect(text).toContain('use your own. `Bash`: run a shell command (`sandbox`); `TaskList`: read your to-do list.');
  expect(text).not.toContain('Write');
});

test('a diagnostic points into the source, past a converted question', () => {
  const question = 'Use AskUserQuestion:\n- question: "Hot?"\n- options:\n  - "Yes"\n  - "No"\n';
  expect(guide(`${question}\nSee @{a.md}.`, 'gemini').said('template-text')).toMatchObject([{ line: 7, column: 5 }]);
});

test('size limits', () => {
  const sized = (length) =>
    port({ 'agents/a.md': 'word '.repeat(length / 5) }, ['copilot', 'gemini', 'codex']).warnings;
  // Copilot documents a limit of 30,000 characters, which its CLI does not apply.
  expect(sized(31_000)).toEqual([]);
  expect(sized(45_000)).toEqual(['large-file']);
  expect(sized(60_000)).toEqual(['large-file']);
});

test('a route in a call is no command', () => {
  const files = { 'commands/health.md': 'Check.', 'commands/a.md': 'Call `app.get("/health")`, then run /health.' };
  expect(port(files, 'codex').entry('a').body).toBe('Call `app.get("/health")`, then run $health.');
});
