import { expect, test } from 'vitest';
import { run, tempFolder } from '../support/cli.js';

const verdictOf = async (cwd, ...flags) => {
  const { verdicts, diagnostics } = JSON.parse(
    (await run(['.', '-t', 'codex', '--with', 'mcp', '--json', ...flags], { cwd })).stdout,
  );
  return [verdicts[0].ported, diagnostics.filter(({ severity }) => severity === 'warning').map(({ code }) => code)];
};
const pond = (fish) =>
  tempFolder({
    '.claude/skills/feed/SKILL.md': '---\ndescription: Feeds\n---\nFeed.',
    '.mcp.json': JSON.stringify({ mcpServers: { fish } }),
    'tools/fish.js': '',
  });

test("a server's file in the project is missing only from another project", async () => {
  const cwd = pond({ command: 'node', args: ['tools/fish.js'] });
  expect(await verdictOf(cwd)).toEqual(['whole', []]);
  expect(await verdictOf(cwd, '--out', tempFolder({}))).toEqual(['part', ['server-path']]);
});

test('a server with an empty url is a placeholder, and no loss', async () => {
  expect(await verdictOf(pond({ type: 'http', url: '' }))).toEqual(['whole', []]);
});
