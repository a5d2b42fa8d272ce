// A project, and a user's folder, that are ported in place.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readTree, writeTree } from '../support/cli.js';
import { runtimes } from './harness/runtimes/index.js';
import { sandbox } from './harness/sandbox.js';
import { WAYS } from './hooks-support.js';

const TARGETS = ['copilot', 'codex', 'gemini', 'opencode', 'pi'];
const permissions = { deny: ['Bash(touch felled*)', 'Read(vault/**)'], ask: ['Bash(touch pruned *)'] };

const ORCHARD = {
  'CLAUDE.md': 'MARK_root. See @docs/rows.md, or ask @keeper now.',
  'docs/rows.md': 'MARK_import',
  'docs/tone.md': 'MARK_ruleimport',
  '.claude/CLAUDE.md': 'MARK_inner',
  '.claude/rules/tone.md': 'MARK_rule @../../docs/tone.md',
  '.claude/rules/types.md': '---\npaths: ["src/**"]\n---\nMARK_scoped',
  '.claude/settings.json': JSON.stringify({ permissions }),
  'vault/key.txt': 'DENIED_TEXT',
  'src/open.txt': 'OPEN_TEXT',
};
const MARKS = ['import', 'inner', 'root', 'rule', 'ruleimport', 'scoped'];

const marksIn = ({ text }) => [...text.matchAll(/MARK_([a-z]+)/g)].map(([, mark]) => mark).sort();

describe.each(runtimes.filter(({ id }) => TARGETS.includes(id)))('$id', (runtime) => {
  const { read, grants = [] } = WAYS[runtime.id];

  async function open(files) {
    const box = await sandbox(runtime, files);
    // With this, OpenCode loads no plugin.
    delete box.env.OPENCODE_PURE;
    const at = (path) => join(box.project, path);
    return {
      ...box,
      has: (path) => existsSync(at(path)),
      read: (path) => read?.(at(path)) ?? runtime.shell(`cat ${path}`),
      turn: () => box.run(...runtime.headless('Go'), ...grants),
    };
  }

  test('gets the instructions once and obeys the rules, and remove leaves the project as it was', async () => {
    const box = await open(ORCHARD);
    const before = readTree(box.project);
    // Every target at once, since one's files could reach another's model.
    await box.askconv('.', '--target', TARGETS.join());
    await box.askconv('remove', '.');
    expect(readTree(box.project)).toEqual(before);

    await box.askconv('.', '--target', TARGETS.join());
    box.model.script(
      runtime.shell('ls && touch felled'),
      runtime.shell('touch "sown$NOTHING"'),
      box.read('vault/key.txt'),
      runtime.shell('head vault/key.txt'),
      box.read('src/open.txt'),
      // Nobody answers in a headless run, and some runtimes end it then.
      runtime.shell('touch pruned now'),
    );
    await box.turn();
    const last = box.model.requests.at(-1);
    expect(marksIn(last)).toEqual(MARKS);
    expect(last.text).not.toMatch(/DENIED_TEXT|Import failed/);
    expect(last.text).toContain('OPEN_TEXT');
    expect(last.text).toContain('The permission rule Read(vault/**) denies this');
    expect(['felled', 'sown', 'pruned'].filter(box.has)).toEqual(['sown']);
  });

  test("gets the user's instructions and rules, and a project's beside its AGENTS.md", async () => {
    const box = await open({ 'AGENTS.md': 'MARK_agents', 'CLAUDE.md': '@AGENTS.md\n\nMARK_root' });
    writeTree(box.home, {
      '.claude/CLAUDE.md': 'MARK_user',
      '.claude/rules/tone.md': 'MARK_rule',
      '.claude/settings.json': JSON.stringify({ permissions }),
    });
    await box.askconv(join(box.home, '.claude'), '--global', '--target', runtime.id);
    await box.askconv('.', '--target', TARGETS.join());
    box.model.script(runtime.shell('touch felled'), runtime.shell('touch sown'));
    await box.turn();
    // With no port at all, Copilot loads AGENTS.md, and again as an import.
    const own = runtime.id === 'copilot' ? ['agents', 'agents'] : ['agents'];
    expect(marksIn(box.model.requests.at(-1))).toEqual([...own, 'root', 'rule', 'user']);
    expect(['felled', 'sown'].filter(box.has)).toEqual(['sown']);
  });
});
