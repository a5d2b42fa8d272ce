import { expect, test } from 'vitest';
import { kit, MANIFEST, withServers } from '../port/mcp/support.js';
import { project } from '../support/project.js';

const SCHEMAS = 'https://agent-plugins.org/schemas/1.0.0';

function packaged(servers, more) {
  const plan = withServers(kit(servers, more), 'agents', { layout: 'plugin' });
  return { ...plan, json: (name) => JSON.parse(plan.texts[`agents/${name}`]) };
}

test('the manifest has only what the format allows, and commands and agents become skills', () => {
  const author = { name: 'Ann', email: 7, github: 'ann' };
  const { json, texts } = packaged(undefined, {
    [MANIFEST]: JSON.stringify({ name: 'My_Kit', version: 2, author, category: 'tea' }),
    'commands/pot/warm.md': 'Warm it.',
    'agents/taster.md': '---\nname: taster\ndescription: Tastes\n---\nTaste.',
  });
  expect(json('plugin.json')).toEqual({
    $schema: `${SCHEMAS}/plugin.schema.json`,
    name: 'my-kit',
    version: '2',
    description: 'The skills of my-kit',
    author: { name: 'Ann' },
  });
  expect(Object.keys(texts).sort()).toEqual([
    'agents/plugin.json',
    ...['pot-warm', 'taster', 'tea'].map((name) => `agents/skills/my-kit-${name}/SKILL.md`),
  ]);
});

test('each server has a type, and a command that is not a bare name goes through the launcher', () => {
  const { json, messages } = packaged({
    plain: { command: 'npx', args: ['tea'], timeout: 5000 },
    rooted: { command: '/opt/tea' },
    keyed: { command: 'tea', env: { KEY: '${TEA_KEY}' } },
    web: { type: 'http', url: 'https://example.com/mcp', headers: { 'X-Pot': '${POT:-large}' } },
  });
  const launched = (name) => ({ type: 'stdio', command: 'node', args: [`\${PLUGIN_ROOT}/askconv-mcp/${name}.cjs`] });
  expect(json('mcp.json')).toEqual({
    $schema: `${SCHEMAS}/mcp.schema.json`,
    mcpServers: {
      plain: { type: 'stdio', command: 'npx', args: ['tea'] },
      rooted: launched('rooted'),
      keyed: launched('keyed'),
      web: { type: 'streamable-http', url: 'https://example.com/mcp', headers: { 'X-Pot': 'large' } },
    },
  });
  expect(messages('server-differs').join()).toMatch(/plugin's folder.*no timeout.*gets TEA_KEY.*cannot read POT/);
});

test.each([
  [{ url: 'https://example.com', headers: { Authorization: 'Bearer ${TOKEN}' } }, 'cannot put the variable TOKEN'],
  [{ url: 'http://example.com/mcp' }, 'only an https'],
  [{ url: 'https://ann@example.com/mcp' }, 'only an https'],
  [{ command: 'tea', args: ['${CLAUDE_PROJECT_DIR}'] }, "the project's folder"],
])('%j is left out, since the format cannot say it', (server, obstacle) => {
  const { texts, messages } = packaged({ server });
  expect(messages('server-not-ported')).toEqual([expect.stringContaining(obstacle)]);
  expect(texts).not.toHaveProperty(['agents/mcp.json']);
});

test('a project still takes no server', () => {
  const files = kit({ tea: { command: '${CLAUDE_PLUGIN_ROOT}/tea' } }, { tea: 'x' });
  const { texts, warnings } = withServers(files, 'agents');
  expect([Object.keys(texts), warnings]).toEqual([['.agents/skills/kit-tea/SKILL.md'], ['server-not-ported']]);
});

test("the package is not written into the source's own agents/", async () => {
  const { askconv, paths } = project(kit());
  expect(await askconv('. -t agents --layout plugin')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--out'),
  });
  expect(paths('agents')).toEqual([]);
});
