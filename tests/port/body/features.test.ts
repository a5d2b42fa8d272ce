import { describe, expect, test } from 'vitest';
import { pages, plugin, under } from '../../support/layouts.js';
import { authorsPart, port } from '../support.js';

const withCommand = (body, manifest = {}, ...keys) => ({
  ...plugin(manifest),
  'commands/a.md': ['---', 'description: A', ...keys, '---', body].join('\n'),
});

describe("a plugin's options", () => {
  const userConfig = {
    cone: { default: 6 },
    clays: { default: ['red', 'white'] },
    fee: { default: '$1 a pot' },
    kiln: {},
    key: { default: 'hush', sensitive: true },
  };

  test.each(['codex', 'claude'])('are their defaults on %s, in commands and agents', (target) => {
    const body = 'Fire ${user_config.clays} to cone ${user_config.cone}, not ${user_config.other}.';
    const result = port({ ...withCommand(body, { userConfig }), 'agents/b.md': body }, target);
    for (const name of result.names) {
      expect(result.entry(name).body).toBe('Fire red,white to cone 6, not ${user_config.other}.');
    }
    expect(result.said('option-default')).toHaveLength(4);
    expect(result.warnings).toEqual([]);
  });

  test('stay with a warning where they have no default, or a secret one', () => {
    const body = '${user_config.clays}\n${user_config.kiln}\n${user_config.key} ${user_config.key} ${CLAUDE_EFFORT}';
    const result = port(withCommand(body, { userConfig }), 'codex');
    expect(result.said('option-unset').map(({ line }) => line)).toEqual([5, 6]);
    expect(result.said('claude-variable')).toMatchObject([{ line: 6, column: 39 }]);
    expect(result.entry('kit-a').body).not.toContain('hush');
  });

  test('do not become placeholders', () => {
    const files = withCommand('Charge ${user_config.fee}.', { userConfig });
    expect(port(files, 'codex').entry('kit-a').body).toBe('Charge $1 a pot.');
    expect(port(files, 'claude').entry('kit:a').body).toBe('Charge \\$1 a pot.');
  });
});

test("each of Claude Code's variables is warned of, and in its own port only a plugin's", () => {
  const files = withCommand('${CLAUDE_EFFORT} ${CLAUDE_SESSION_ID} ${CLAUDE_PLUGIN_DATA} ${CLAUDE_EFFORT}');
  expect(port(files, 'codex').warnings).toEqual(Array(3).fill('claude-variable'));
  expect(port(files, 'claude').warnings).toEqual(['plugin-variable']);
});

describe('an escaped placeholder', () => {
  const ESCAPED = String.raw`Show \$ARGUMENTS, \$1 and \$who, but \$HOME.`;

  test.each(['codex', 'gemini'])('loses its backslash on %s, as in Claude Code', (target) => {
    const { invocables, entry, warnings } = port(withCommand(ESCAPED, {}, 'arguments: [who]'), target);
    expect(entry(invocables[0].name).body).toBe(String.raw`Show $ARGUMENTS, $1 and $who, but \$HOME.`);
    expect(warnings).toEqual([]);
  });

  test('keeps it, with a note, beside the placeholder itself', () => {
    const { body } = port(withCommand(String.raw`Put $ARGUMENTS for \$ARGUMENTS.`), 'codex').entry('kit-a');
    expect(authorsPart(body)).toBe(String.raw`Put $ARGUMENTS for \$ARGUMENTS.`);
    expect(body).toContain('leave the backslash out');
  });

  test.each(['opencode', 'pi'])('is warned of on %s, which has no escape', (target) => {
    const messages = port(withCommand(ESCAPED), target).said('template-text');
    expect(messages.map(({ message }) => message.split(' ')[0]).sort()).toEqual(['"$1"', '"\\$ARGUMENTS"']);
  });

  test('stays as it is for Claude Code, and in an agent', () => {
    expect(port(withCommand(ESCAPED), 'claude').entry('kit:a').body).toBe(ESCAPED);
    expect(port({ 'agents/b.md': ESCAPED }, 'codex').entry('b').body).toBe(ESCAPED);
  });
});

test('the shell lines of `shell: powershell` are given to no other shell', () => {
  const files = withCommand('Now: !`Get-Date`\n\n```!\nGet-Location\n```', {}, 'shell: powershell');
  const { body } = port(files, 'gemini').entry('kit-a');
  expect(body).toContain('(run `Get-Date` in PowerShell now');
  expect(body).toContain('```powershell\nGet-Location\n```\n\n(Run the commands above in PowerShell now');
});

describe("a program of a plugin's bin/", () => {
  const ported = (body, more = {}) =>
    port({ ...withCommand(body), 'bin/kilnctl': '#!/bin/sh\necho kilnctl', 'bin/test': 'x', ...more }, 'codex');

  test.each([
    'Start `PROGRAM heat 6` first.',
    'Run `PROGRAM`.',
    '```sh\nls | PROGRAM log && CONE=6 PROGRAM heat\nx=$(PROGRAM read)\n```',
    'The `kilnctl` tool: `PROGRAM --help`',
  ])('is given by its path, and ships: %s', (text) => {
    const result = ported(text.replaceAll('PROGRAM', 'kilnctl'));
    expect(authorsPart(result.entry('kit-a').body)).toBe(text.replaceAll('PROGRAM', '.codex/support/kit/bin/kilnctl'));
    expect(result.texts).toHaveProperty(['.codex/support/kit/bin/kilnctl']);
    expect(result.warnings).toEqual([]);
  });

  test.each([
    'We like kilnctl.',
    'See `man kilnctl`, `kilnctl.log`, `kilnctl-old x` and `kilnctl=1`.',
    '```js\nkilnctl (6);\n```',
    'Check `test -f x`.',
  ])('is not meant by: %s', (text) => {
    const result = ported(text);
    expect(result.entry('kit-a').body).toBe(text);
    expect(result.warnings).toEqual([]);
  });

  test('is warned of in prose and in a script', () => {
    expect(ported('Then run kilnctl twice.').said('not-on-path')).toMatchObject([{ line: 4 }]);
    const result = ported('Run `kilnctl`.', { 'bin/cool': '#!/bin/bash\n# kilnctl\nkilnctl off' });
    expect(result.said('not-on-path')).toMatchObject([{ path: 'src/bin/cool', line: 3 }]);
  });
});

describe('the other parts of a plugin', () => {
  const said = (files) => port(files, 'codex').diagnostics.filter(({ severity }) => severity === 'warning');

  test.each([
    ['workflows/glaze.js', 'workflow scripts are not ported (glaze.js)'],
    ['output-styles/terse.md', 'output styles are not ported (terse.md)'],
    ['monitors/monitors.json', 'monitors are not ported'],
  ])('%s is warned of', (path, message) => {
    const expected = [{ message: expect.stringContaining(message) }];
    expect(said({ ...withCommand('Go.'), [path]: 'x' })).toMatchObject(expected);
    expect(said(under('.claude', { ...pages('commands/a.md'), [path]: 'x' }))).toMatchObject(expected);
  });

  test("so is a manifest's key, and not a folder of markdown called workflows", () => {
    const files = { ...withCommand('Go.', { outputStyles: './styles' }), 'workflows/steps.md': 'x' };
    expect(said(files)).toMatchObject([{ message: expect.stringContaining('output styles') }]);
  });

  test("so is the agent that a plugin's settings make the main one", () => {
    const files = { ...withCommand('Go.'), 'settings.json': '{"agent":"judge"}' };
    expect(said(files)).toMatchObject([
      { path: 'src/settings.json', message: expect.stringContaining('agent: judge') },
    ]);
  });

  test('so is a dependency that the run lacks', () => {
    const files = {
      ...under('kit', withCommand('Go.', { dependencies: ['clay', { name: 'glaze' }, 'wheel@shop'] })),
      ...under('clay', withCommand('Go.', { name: 'clay' })),
    };
    expect(said(files)).toMatchObject([{ code: 'plugin-needed', message: expect.stringMatching(/glaze.*wheel with/) }]);
  });
});
