import { expect, test } from 'vitest';
import { port, withCommand } from '../support.js';

const TOOLS = { 'scripts/make.sh': 'echo make\n', 'scripts/src/weigh.sh': 'echo weigh\n', 'docs/plan.md': 'A plan.\n' };

function ported(text) {
  const { files } = port({ ...withCommand(text), ...TOOLS }, 'codex');
  return {
    shipped: Object.keys(TOOLS).filter((path) => files.some((file) => file.path.endsWith(path))),
    prompt: Buffer.from(files.find(({ path }) => path.endsWith('SKILL.md')).bytes).toString(),
  };
}

test.each([
  'Run `cd {plugin_root}/scripts && sh make.sh`.',
  'Run `sh <plugin-dir>/scripts/out/weigh.sh`.',
  'Run `sh "$PLUGIN_ROOT"/scripts/make.sh`.',
  'The tools are in {PLUGIN_PATH}/scripts.',
])('what follows a name for the root ships, and a note says where the root is: %j', (text) => {
  const { shipped, prompt } = ported(text);
  expect(shipped).toEqual(['scripts/make.sh', 'scripts/src/weigh.sh']);
  expect(prompt).toMatch(/under `\.codex\/support\/[\w-]+\/` \(the plugin directory\)/);
  expect(prompt).toContain(text);
});

test.each([
  'Create `{plugin_dir}/scripts` for the new plugin.',
  'Check `{plugin_dir}/docs/other.md`.',
  '```sh\nPLUGIN_DIR=~/work/mine\nls $PLUGIN_DIR/scripts\n```',
])("the folder of the user's own plugin brings nothing: %j", (text) => {
  expect(ported(text).shipped).toEqual([]);
});

test.each([
  'Use plain names, with no `$CLAUDE_PLUGIN_ROOT` before them.',
  '`$CLAUDE_PLUGIN_ROOT` is not defined in a subshell.',
  "```sh\n# Remember that $CLAUDE_PLUGIN_ROOT\n# isn't set under cron.\n```",
])('a sentence about the variable keeps it: %j', (text) => {
  expect(ported(text).prompt).toContain(text);
});

test('a test of the variable is not a sentence about it', () => {
  expect(ported('If `$CLAUDE_PLUGIN_ROOT` is not set, stop.').prompt).not.toContain('CLAUDE_PLUGIN_ROOT');
});
