import { expect, test } from 'vitest';
import { project } from '../../support/project.js';

test("--check warns of what askconv did not write in a plugin's folder", async () => {
  const { askconv, write } = project({
    'kit/.claude-plugin/plugin.json': '{ "name": "kit" }',
    'kit/skills/tea/SKILL.md': '---\ndescription: Brews\n---\nBrew.\n',
  });
  const COMMAND = 'kit -t codex --layout plugin --out ports';
  await askconv(COMMAND);
  write({ 'ports/README.md': 'Ours', 'ports/codex/.DS_Store': '', 'ports/codex/.git/HEAD': '' });
  expect(await askconv(`${COMMAND} --check --strict`)).toMatchObject({ code: 0, stderr: '' });

  write({ 'ports/codex/skills/tea/old.md': 'Old', 'ports/codex/skills/mine/SKILL.md': 'Mine' });
  const { code, stdout } = await askconv(`${COMMAND} --check --strict --json`);
  expect([code, JSON.parse(stdout).diagnostics]).toMatchObject([
    1,
    [
      { code: 'stray-file', file: 'ports/codex/skills/mine' },
      { code: 'stray-file', file: 'ports/codex/skills/tea/old.md' },
    ],
  ]);
});
