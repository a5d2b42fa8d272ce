// With --update, this writes the table anew.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { targets } from '../../src/targets/index.js';

const README = '../../README.md';
const MATRIX = /^\| Runtime \| `--target`.*\n(?:\|.*\n)*/m;
const tick = (feature) => (feature ? '✓' : '');
const COLUMNS = {
  Runtime: ({ name }) => name,
  '`--target`': ({ id }) => `\`${id}\``,
  Commands: ({ commands }) => tick(commands) || 'as skills',
  Agents: ({ agents }) => tick(agents) || 'as skills',
  Hooks: ({ hooks }) => tick(hooks),
  MCP: ({ mcp, plugin }) => tick(mcp) || (plugin?.target?.mcp ? 'in a plugin' : ''),
  LSP: ({ lsp }) => tick(lsp),
  '`CLAUDE.md`': ({ takesInstructions }) => tick(takesInstructions),
  Plugin: ({ plugin }) => tick(plugin),
  Run: ({ evidence }) => (evidence === 'run' ? 'yes' : 'no'),
};

test("the README's support matrix comes from the targets' data", async () => {
  const head = Object.keys(COLUMNS);
  const rows = targets
    .filter(({ isClaudeCode }) => !isClaudeCode)
    .sort((a, b) => b.evidence.localeCompare(a.evidence, 'en'))
    .map((target) => Object.values(COLUMNS).map((cell) => cell(target)));
  const table = [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |\n`).join('');
  const text = readFileSync(new URL(README, import.meta.url), 'utf8');
  expect(text).toMatch(MATRIX);
  await expect(text.replace(MATRIX, table)).toMatchFileSnapshot(README);
});
