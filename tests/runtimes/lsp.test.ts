import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { repository, writeTree } from '../support/cli.js';
import { claude } from './harness/runtimes/claude.js';
import { copilot } from './harness/runtimes/copilot.js';
import { opencode } from './harness/runtimes/opencode.js';
import { sandbox } from './harness/sandbox.js';
import { WAYS } from './hooks-support.js';

const FIXTURE = join(repository, 'fixtures/lsp-plugin');
const FLAGS = {
  project: ['--with', 'lsp'],
  global: ['--with', 'lsp', '--global'],
  plugin: ['--layout', 'plugin', '--out', '../built'],
};

/** What the server says of its arguments, environment, options and working folder. */
const started = ({ project }) => `VERSE(Anon; it's $HOME; iambic; 14; ${project})`;

async function study(runtime) {
  const box = await sandbox(runtime, { 'ode.verse': 'rose\n' }, "the poet's $study");
  box.env.VERSE_POET = 'Anon';
  return box;
}

test('in Claude Code, the source answers a hover', async () => {
  const box = await study(claude);
  box.model.script({ tool: 'LSP', args: { operation: 'hover', filePath: 'ode.verse', line: 1, character: 1 } });
  await box.mustRun('--plugin-dir', FIXTURE, ...claude.headless('Look'), '--allowedTools=LSP');
  expect(box.model.requests.at(-1).results[0]).toContain(`Hover of ${started(box)}`);
});

test.each(Object.keys(FLAGS))(
  'in Copilot, the %s port answers the same, and no error follows an edit',
  async (layout) => {
    const box = await study(copilot);
    await box.askconv(FIXTURE, '--target', 'copilot', ...FLAGS[layout]);
    if (layout === 'plugin') await copilot.installPlugin(box, join(box.root, 'built/copilot'));
    const file = join(box.project, 'ode.verse');
    box.model.script(
      { tool: 'lsp', args: { operation: 'hover', file, line: 1, character: 1 } },
      WAYS.copilot.edit(file, 'rose', 'thorn'),
    );
    const { results, text } = await box.prompt('Look');
    expect(results[0]).toContain(`Hover of ${started(box)}`);
    expect(readFileSync(file, 'utf8')).toBe('thorn\n');
    expect(text).not.toContain('Error of VERSE');
  },
);

/** Ports the fixture, and a server that has the name of one of OpenCode's own. `lsp` is the user's setting. */
async function inOpenCode(layout, lsp) {
  const box = await study(opencode);
  // With it, OpenCode loads no scripts.
  delete box.env.OPENCODE_PURE;
  const config = join(box.home, '.config/opencode/opencode.json');
  writeFileSync(config, JSON.stringify({ ...JSON.parse(readFileSync(config, 'utf8')), lsp }));
  const zls = { command: 'zls', extensionToLanguage: { '.zig': 'zig' } };
  writeTree(box.root, { 'zig/.claude-plugin/plugin.json': JSON.stringify({ name: 'zig', lspServers: { zls } }) });
  await box.askconv(FIXTURE, '../zig', '--target', 'opencode', ...FLAGS[layout]);
  box.env.OPENCODE_EXPERIMENTAL_LSP_TOOL = 'true';
  const filePath = join(box.project, 'sonnet.verse');
  box.model.script(WAYS.opencode.write(filePath, 'rose\n'), {
    tool: 'lsp',
    args: { operation: 'hover', filePath, line: 1, character: 1 },
  });
  const { stderr } = await box.mustRun(...opencode.headless('Write'), '--print-logs');
  const enabled = /enabled LSP servers.*serverIds="?([^"\n]*)/.exec(stderr)?.[1].split(', ').sort();
  return { box, enabled, results: box.model.requests.at(-1).results };
}

test.each(['project', 'global'])(
  "in OpenCode, the %s port reports errors, and OpenCode's own servers stay off",
  async (layout) => {
    const { box, enabled, results } = await inOpenCode(layout, undefined);
    expect(results[0]).toContain(`Error of ${started(box)}`);
    expect(results[1]).toContain(`Hover of ${started(box)}`);
    expect(enabled).toEqual(['verse', 'zls']);
  },
);

test('in OpenCode, what the user has switched on or off stays so', async () => {
  const { enabled } = await inOpenCode('project', { zls: { disabled: true } });
  expect(enabled).toEqual(expect.arrayContaining(['verse', 'gopls']));
  expect(enabled).not.toContain('zls');
});
