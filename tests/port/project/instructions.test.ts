import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isWindows, project, QUESTION } from '../../support/project.js';

const ORCHARD = {
  'CLAUDE.md': 'Prune first. See @docs/rows.md, or ask @keeper.\n\n<!-- HIDDEN -->\n`@docs/code.md`\n',
  'docs/rows.md': 'Rows run north.',
  'docs/code.md': 'HIDDEN',
  '.claude/CLAUDE.md': 'Water at dawn.',
  '.claude/rules/tone.md': '---\ndescription: HIDDEN\n---\nName each tree.',
  '.claude/rules/code/types.md': '---\npaths: "src/**/*.{ts,tsx}, *.css"\n---\nType every graft.',
  'press/CLAUDE.md': 'Rinse the press.',
};
const SENTENCES = [
  'Prune first',
  'Rows run north',
  'Water at dawn',
  'Name each tree',
  'Type every graft',
  'Rinse the press',
];

/** The text of all that a run adds or changes, and the run. */
async function port(files, command) {
  const { askconv, tree, cwd } = project(files);
  const { stdout } = await askconv(`${command} --json`, { env: { HOME: join(cwd, 'home') } });
  const written = Object.fromEntries(Object.entries(tree()).filter(([path, text]) => files[path] !== text));
  const report = JSON.parse(stdout);
  return {
    written,
    text: Object.values(written).join('\n'),
    codes: report.diagnostics?.map(({ code }) => code),
    report,
  };
}

const found = (text) => SENTENCES.flatMap((sentence) => Array(text.split(sentence).length - 1).fill(sentence));

describe('a project in place', () => {
  test.each([
    ['codex', SENTENCES],
    ['gemini', SENTENCES],
    ['pi', SENTENCES.slice(1)],
    ['opencode', SENTENCES.slice(1, -1)],
    ['copilot', ['Water at dawn']],
  ])('gives %s what it does not load by itself, once', async (target, expected) => {
    const { text, written, codes } = await port(ORCHARD, `. -t ${target}`);
    expect(found(text)).toEqual(expected);
    expect(text).not.toContain('HIDDEN');
    expect(Object.keys(written).filter((path) => !path.startsWith('.'))).toEqual([]);
    expect(codes).toEqual(['left-out']);
  });

  test('keeps each scope in words, and no import for Gemini to follow', async () => {
    const { written } = await port(ORCHARD, '. -t gemini');
    const text = written['.gemini/askconv-instructions/GEMINI.md'];
    expect(text).toContain('See `docs/rows.md`, or ask `@keeper`.');
    expect(text).toContain('files that match `src/**/*.{ts,tsx}` or `**/*.css`.\n\nType every graft.');
    expect(text).toContain('files that match `press/**`.\n\nRinse the press.');
  });

  test('lists long scoped instructions, in place of sending them at every turn', async () => {
    const { written } = await port({ ...ORCHARD, 'press/CLAUDE.md': 'Rinse. '.repeat(3000) }, '. -t codex');
    expect(written['.codex.md']).toContain('`press/**`, read `.codex/askconv-instructions/press.md`');
    expect(written['.codex.md']).not.toContain('Rinse');
    expect(written['.codex/askconv-instructions/press.md']).toContain('Rinse');
  });

  test('converts questions and names, and says where the runtime reads the original', async () => {
    const files = { 'CLAUDE.md': `${QUESTION}\nThen run /pick.\n`, '.claude/commands/pick.md': 'Pick the apples.' };
    const { written } = await port(files, '. -t codex');
    expect(written['.codex.md']).toMatch(/## User interaction.*1\. \*\*Rye.*\$pick/s);
    expect((await port(files, '. -t copilot')).codes).toContain('instructions-as-written');
  });

  test.each([
    ['codex', { 'AGENTS.md': 'Rows run north.', 'CLAUDE.md': '@AGENTS.md\nPrune first.' }, ['Prune first']],
    ['opencode', { 'AGENTS.md': 'Rows run north.', 'CLAUDE.md': '@AGENTS.md\nPrune first.' }, ['Prune first']],
    ['codex', { 'AGENTS.md': 'Prune first.\r\n', 'CLAUDE.md': 'Prune first.' }, []],
    [
      'codex',
      { '.codex/config.toml': 'project_doc_fallback_filenames = ["CLAUDE.md"]', 'CLAUDE.md': 'Prune first.' },
      [],
    ],
    ['gemini', { 'GEMINI.md': '@./CLAUDE.md', 'CLAUDE.md': 'Prune first.' }, []],
    ['gemini', { '.gemini/settings.json': '{"context":{"fileName":"CLAUDE.md"}}', 'CLAUDE.md': 'Prune first.' }, []],
  ])('leaves to %s what it loads from %j', async (target, files, expected) => {
    const { text, written, report } = await port(files, `. -t ${target}`);
    expect(found(text)).toEqual(expected);
    expect(written).not.toHaveProperty(['AGENTS.md']);
    expect(report.verdicts).toMatchObject([{ ported: 'whole' }]);
  });

  test('ports its .claude beside loose agents, but no copy of them and no template', async () => {
    const agent = (name) => `---\nname: ${name}\ndescription: Tends trees\n---\nTend every tree in the row.`;
    const { written } = await port(
      {
        'agents/tender.md': agent('tender'),
        '.claude/agents/tender.md': agent('tender'),
        '.claude/agents/picker.md': agent('picker'),
        'templates/app/.claude/rules/tone.md': 'Name each tree.',
      },
      '. -t gemini',
    );
    expect(Object.keys(written).filter((path) => path.endsWith('.md'))).toEqual([
      '.gemini/agents/picker.md',
      '.gemini/agents/tender.md',
    ]);
  });

  test('does not tell a skill to write to AGENTS.md, since CLAUDE.md stays the source', async () => {
    const { text } = await port(
      { ...ORCHARD, '.claude/commands/learn.md': 'Add what you learnt to CLAUDE.md.' },
      '. -t codex',
    );
    expect(text).not.toContain('AGENTS.md');
  });

  test('follows four imports, and obeys claudeMdExcludes', async () => {
    const chain = [1, 2, 3, 4, 5].map((step) => [`${step}.md`, `Step ${step} @${step + 1}.md @CLAUDE.md`]);
    const settings = JSON.stringify({ claudeMdExcludes: ['**/rules/tone.md'] });
    const files = { ...ORCHARD, ...Object.fromEntries(chain), 'CLAUDE.md': '@1.md', '.claude/settings.json': settings };
    const { text } = await port(files, '. -t codex');
    expect(text.match(/Step \d|Name each tree/g)).toEqual(['Step 1', 'Step 2', 'Step 3', 'Step 4']);
  });

  test.each(['.', '.claude'])('copies nothing personal or secret from the source %s', async (source) => {
    const files = {
      'CLAUDE.md': 'Prune first. @mine.md @.env @~/notes.md @CLAUDE.local.md',
      '.gitignore': 'mine.md\nhome\nmy-rule.md',
      '.claude/rules/tone.md': 'Name each tree.',
      ...Object.fromEntries(
        ['mine.md', '.env', 'home/notes.md', 'CLAUDE.local.md', '.claude/rules/my-rule.md'].map((path) => [
          path,
          'PRIVATE',
        ]),
      ),
    };
    const { text, codes } = await port(files, `${source} -t codex,gemini,opencode,pi,copilot`);
    expect(text).toContain('Prune first');
    expect(text).not.toContain('PRIVATE');
    expect(codes).toContain('personal-instructions');
  });

  test.skipIf(isWindows)('does not follow a link out of the project', async () => {
    const { askconv, cwd, tree } = project({ 'app/.claude/rules/tone.md': 'Name each tree.', 'mine.md': 'PRIVATE' });
    symlinkSync(join(cwd, 'mine.md'), join(cwd, 'app/CLAUDE.md'));
    await askconv('app -o app -t codex');
    expect(tree()['app/.codex.md']).toBe('# From .claude/rules/tone.md\n\nName each tree.\n');
  });

  test.each([{}, { 'AGENTS.md': 'Ours.', '.codex/config.toml': '# Ours\nmodel = "m"\n\n[a]\nb = 1\n' }])(
    'is kept in step by --check, and restored by remove, beside %j',
    async (more) => {
      const files = {
        ...ORCHARD,
        '.claude/settings.json': '{"permissions":{"ask":["Bash(fell *)"]},"disabledMcpjsonServers":["a"]}',
        ...more,
      };
      const { askconv, tree, write } = project(files);
      const command = '. -t copilot,codex,gemini,opencode,pi';
      expect((await askconv(command)).code).toBe(0);
      expect((await askconv(`${command} --check`)).code).toBe(0);
      write({ 'docs/rows.md': 'Rows run south.' });
      expect((await askconv(`${command} --check`)).code).toBe(1);
      expect((await askconv(command)).code).toBe(0);
      expect((await askconv('remove .')).code).toBe(0);
      expect(tree()).toEqual({ ...files, 'docs/rows.md': 'Rows run south.' });
    },
  );
});

test.each(['. -t codex -o ../none --dry-run', '. -t cursor'])(
  '%s says that instructions stay behind',
  async (command) => {
    const { report, text } = await port({ ...ORCHARD, '.claude/commands/pick.md': 'Pick.' }, command);
    expect(found(text)).toEqual([]);
    expect(report.verdicts).toMatchObject([{ ported: 'part', losses: [{ code: 'instructions-not-ported' }] }]);
  },
);

describe("the user's instructions", () => {
  const HOME = { 'home/.claude/CLAUDE.md': 'Prune first. @~/rows.md', 'home/rows.md': 'Rows run north.' };

  test("go into a block of Codex's AGENTS.md, which remove takes out", async () => {
    const files = { ...HOME, 'home/.codex/AGENTS.md': 'Mine.' };
    const { askconv, tree, cwd } = project(files);
    const env = { HOME: join(cwd, 'home') };
    await askconv('home/.claude -t codex --global', { env });
    expect(tree()['home/.codex/AGENTS.md']).toMatch(/^Mine\.\n<!-- askconv.*Prune first.*Rows run north/s);
    await askconv('remove home/.claude -t codex --global', { env });
    expect(tree()).toEqual(files);
  });

  test('are never written into a project', async () => {
    const { text, codes } = await port({ ...HOME, 'home/.claude/commands/pick.md': 'Pick.' }, 'home/.claude -t codex');
    expect(found(text)).toEqual([]);
    expect(codes).toContain('instructions-not-ported');
  });
});
