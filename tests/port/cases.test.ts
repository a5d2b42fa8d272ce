import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { targets } from '../../src/targets/index.js';
import { readTree, repository, run, tempFolder } from '../support/cli.js';
import { authorsPart, port, sourceAt } from './support.js';

const everyTarget = targets.map((target) => target.id);
const converting = everyTarget.filter((id) => id !== 'claude');
const between = (text, from, to) => text.slice(text.indexOf(from), text.indexOf(to));
const textOf = (source, path) => source.files.find((file) => file.path === path).bytes.toString();

/** Each gets a function that ports its case, and the case's source. */
const cases = {
  'arguments-placeholder'(on) {
    for (const id of ['codex', 'copilot']) {
      const [definition] = on(id)
        .entry('price')
        .body.match(/^.*\$ARGUMENTS.*$/m);
      expect(definition).toContain('the text that the user gave');
    }
    expect(on('gemini').entry('price').body).toContain('Find the price of {{args}}.\nIf {{args}} is empty');
    expect(on('copilot').entry('price').body).toContain("`awk '{print \\$2}' fruit.txt`. Delivery costs \\$4.50.");
    for (const id of everyTarget.filter((each) => each !== 'copilot')) {
      expect(Object.values(on(id).texts).join()).toContain("`awk '{print $2}' fruit.txt`. Delivery costs $4.50.");
      expect(on(id).warnings).toEqual([]);
    }
  },

  'at-include-holds-question'(on) {
    for (const id of everyTarget) {
      const result = on(id);
      expect(result.names).toHaveLength(1);
      const { body, path, kind } = result.entry(result.names[0]);
      const [written] = body.match(/[\w./-]+steps\.md/);
      const steps = result.texts[kind === 'skill' ? posix.join(path, '..', written) : written];
      expect(steps).toContain(id === 'claude' ? '"label": "Tarp"' : '2. **Tarp** — Lighter');
      for (const text of [steps, body]) expect(text).toContain('## User interaction');
      expect(body).not.toContain('@$');
      expect(body).toContain('Install @scope/pkg and tell desk@example.org.');
    }
  },

  'bang-command-context'(on) {
    const greeting = 'Greet with `Ahoy!` and then `summarise`.';
    for (const id of ['copilot', 'codex']) {
      expect(authorsPart(on(id).entry('tides').body)).toBe(
        `Rows on file: (run \`wc -l tides.csv\` now and use its output here)\n\n${greeting}`,
      );
    }
    expect(on('gemini').entry('tides').body.trim()).toBe(`Rows on file: !{wc -l tides.csv}\n\n${greeting}`);
    expect(
      on('opencode')
        .entry('tides')
        .body.match(/!`[^`]+`/g),
    ).toEqual(['!`wc -l tides.csv`']);
  },

  'claude-agent-frontmatter'(on) {
    expect(on('gemini').entry('map-reader').fields).toEqual({
      name: 'map-reader',
      description: 'Reads trail maps',
      tools: ['read_file', 'grep_search', 'activate_skill', 'mcp_atlas_lookup'],
    });
    const { fields } = on('opencode').entry('map-reader');
    expect(Object.keys(fields)).toEqual(['description', 'mode', 'permission']);
    expect(fields.permission).toMatchObject({ edit: 'deny', bash: 'deny', atlas_lookup: 'allow' });
    const report = (id) =>
      on(id)
        .diagnostics.map(({ message }) => message)
        .join('\n');
    for (const id of ['gemini', 'opencode']) {
      for (const key of ['model', 'color', 'permissionMode']) expect(report(id)).toContain(`"${key}"`);
    }
    expect(report('gemini')).toContain('Gemini CLI: Task.');
  },

  'claude-path-is-data'(on, source) {
    for (const id of ['codex', 'copilot']) {
      const { path } = on(id).entry('hive');
      expect(on(id).texts[path]).toBe(textOf(source, 'skills/hive/SKILL.md'));
      const script = on(id).files.find((file) => file.path === posix.join(path, '../scripts/hive.sh'));
      expect(script).toMatchObject({ bytes: source.files[1].bytes, executable: process.platform !== 'win32' });
    }
  },

  'codex-required-choice'(on) {
    const { body } = on('codex').entry('bake');
    expect(body).toMatch(/1\. \*\*Sourdough.*\n2\. \*\*Rye.*\n3\. \*\*Spelt.*\n4\. \*\*Barley/);
    const preamble = between(body, '## User interaction', '<!-- /askconv:preamble');
    for (const words of [/Never answer for the user/, /end your turn/, /in one sentence, if a list is refused/]) {
      expect(preamble).toMatch(words);
    }
  },

  'flattened-name-collision'(on) {
    for (const id of ['codex', 'copilot']) {
      const result = on(id);
      expect(Object.fromEntries(result.names.map((name) => [name, result.entry(name).body.trim()]))).toEqual({
        'boat-wash': 'MARK-C',
        'boat-wash-command': 'MARK-B',
        'boat-wash-2': 'MARK-A',
      });
      expect(result.said('renamed')).toHaveLength(2);
    }
  },

  'gate-near-byte-limit'(on) {
    expect(on('codex').texts['.codex/skills/cellar/SKILL.md'].slice(0, 1000)).toContain('## User interaction');
    const paths = Object.keys(on('codex', { layout: 'plugin' }).texts);
    expect(paths).toContain('codex/.codex-plugin/plugin.json');
    expect(paths).not.toContain('codex/plugin.json');
  },

  'hooks-not-silently-lost'(on) {
    expect(on('codex').said('not-ported')).toMatchObject([
      { path: 'src/hooks/hooks.json', severity: 'warning', message: expect.stringContaining('PreToolUse') },
    ]);
  },

  'implicit-other-option'(on) {
    for (const id of ['copilot', 'pi']) {
      const menu = between(on(id).entry('pizza').body, 'Ask the user', 'If they pick Other');
      expect(menu).toMatch(/select one or more.*Which toppings\?.*type your own answer/s);
    }
  },

  'lenient-yaml-description'(on) {
    for (const id of everyTarget) {
      expect(on(id).entry('tune').fields.description).toBe('Tune a piano: pitch first, then unisons');
      expect(on(id).entry('voice').fields.description).toBe('[draft] Voice the hammers');
    }
  },

  'manual-only-skill'(on) {
    expect(parse(on('codex').texts['.codex/skills/drain-pond/agents/openai.yaml'])).toEqual({
      policy: { allow_implicit_invocation: false },
    });
    expect(on('copilot').entry('drain-pond').fields['disable-model-invocation']).toBe(true);
    expect(on('copilot').said('manual-unreachable')[0].message).toContain('not possible under');
    expect(on('gemini').entry('drain-pond').kind).toBe('command');
    expect(on('kiro').names).toEqual([]);
    expect(on('kiro').warnings).toEqual(['ban-not-enforced']);
  },

  'overlong-description'(on) {
    const { description } = on('codex').entry('birds').fields;
    expect(description).toMatch(/^Identify birds.{900,}at dawn\.$/);
    expect(description.length).toBeLessThanOrEqual(1024);
    expect(on('codex').warnings).toEqual(['description-cut']);
  },

  'plugin-root-script'(on) {
    for (const options of [{}, { layout: 'plugin' }, { global: true }]) {
      const result = on('codex', options);
      const { body, path } = result.entry(result.names[0]);
      expect(body).not.toContain('CLAUDE_PLUGIN_ROOT');
      const [, written] = body.match(/Run `"(.*)"`/);
      const script = options.layout ? posix.join(path, '..', written) : written.replace('$HOME/.codex/', '');
      expect(result.texts[script]).toContain('../data/phases.txt');
      expect(result.texts[posix.join(script, '../../data/phases.txt')]).toBe('new\nfull\n');
    }
  },

  'shell-vars-in-gemini-agent'(on) {
    const { body } = on('gemini').entry('ring-counter');
    expect(body).not.toMatch(/\$\{\w+\}/);
    const env = { PATH: process.env.PATH, TREE: 'oak' };
    expect(execFileSync('sh', ['-c', body.match(/^echo .*/m)[0]], { env }).toString()).toBe('oak_log 4\n');
  },

  'slash-lookalikes'(on, source) {
    expect(on('codex').entry('kiln-guide').body).toContain('NEXT run $kiln-fire and then `$kiln-fire-log`.');
    expect(on('pi').entry('kiln-guide').body).toContain('NEXT run /kiln-fire and then `/kiln-fire-log`.');
    const kept = (text) => text.match(/^KEEP.*/gm);
    for (const id of converting) {
      expect(kept(on(id).entry('kiln-guide').body)).toEqual(kept(textOf(source, 'commands/guide.md')));
    }
  },

  'stop-before-write'(on) {
    for (const id of ['codex', 'copilot']) {
      const { body, path } = on(id).entry('seat');
      expect(between(body, 'Which table shape?', 'Write seating.md')).toContain("Wait for the user's answer");
      expect(body).toMatch(/empty, skipped, timed-out.*no answer/);
      expect(on(id).texts[path]).not.toContain('AskUserQuestion');
    }
  },

  'subagent-asks-user'(on) {
    expect(on('copilot').entry('fence-checker').fields.tools).toEqual(['Read']);
    expect(on('codex').entry('fence-checker').fields).not.toHaveProperty('tools');
    expect(on('gemini').entry('fence-checker').fields.tools).toEqual(['read_file', 'ask_user']);
    expect(on('opencode').entry('fence-checker').fields.permission.question).toBe('allow');
    for (const id of converting) {
      expect(on(id).entry('fence-checker').body).toMatch(/return the question.*caller and stop.*Repaint\*\*.*Leave/s);
      expect(on(id).entry('inspect').body).toContain('If an agent returns a question, put it to the user');
      expect(on(id).said('agent-asks')).toMatchObject([{ path: 'src/agents/fence-checker.md' }]);
    }
  },

  async 'user-files-in-output'() {
    const folder = join(repository, 'fixtures/cases/user-files-in-output');
    const existing = readTree(join(folder, 'existing'));
    const out = tempFolder(existing);
    const { code, stderr } = await run([join(folder, 'src'), '--target', 'codex', '--out', out]);
    expect(code).toBe(2);
    expect(stderr).toMatch(/soup.SKILL\.md/);
    expect(readTree(out)).toEqual(existing);
  },
};

const folders = readdirSync(join(repository, 'fixtures/cases')).filter((name) => name !== 'README.md');

test.each(folders)('%s', async (name) => {
  const source = sourceAt(`fixtures/cases/${name}/src`);
  await cases[name]((target, options) => port(source, target, options), source);
});
