import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readTree, repository, writeTree } from '../support/cli.js';
import { marketplace } from '../support/plugins.js';
import { canIsolate } from './harness/network.js';
import { ported } from './harness/ported.js';
import { codex } from './harness/runtimes/codex.js';
import { copilot } from './harness/runtimes/copilot.js';
import { WAYS } from './hooks-support.js';

const OUT = "Ann's $port";

/** Ports the source, and runs the command that askconv prints. */
async function installed(runtime, source) {
  const box = await ported(runtime, source, '--layout', 'plugin', '--out', OUT);
  runtime.enablePlugins?.(box);
  const [{ text }] = box.report.steps;
  await box.mustRunLine(text.slice(text.indexOf(': ') + 2));
  return box;
}

describe.each([copilot, codex])('$id', (runtime) => {
  test.skipIf(runtime.pluginsCallOut && !canIsolate).each([[['cake', 'tea']], [['cake']]])(
    'the printed command installs one plugin of %j, at its version',
    async (names) => {
      const source = (folder) => writeTree(folder, marketplace('.', ...names));
      const box = await installed(runtime, source);
      const loaded = (await runtime.loaded(box)).filter((name) => name.endsWith('tea'));
      expect(loaded).toEqual([expect.stringMatching(/^(cake:)?tea$/)]);
      expect((await box.mustRun('plugin', 'list')).stdout).toMatch(/cake@.*1\.0\.0/);
    },
  );

  test.skipIf(runtime.pluginsCallOut && !canIsolate)(
    'a plugin from a marketplace has its hook and its server',
    async () => {
      const hooks = {
        SessionStart: [{ hooks: [{ type: 'command', command: 'cat "${CLAUDE_PLUGIN_ROOT}/data/tides.txt"' }] }],
      };
      function source(folder) {
        cpSync(join(repository, 'fixtures/mcp-plugin'), join(folder, 'harbour'), { recursive: true });
        writeTree(folder, {
          ...marketplace('.', 'harbour', 'tea'),
          'harbour/hooks/hooks.json': JSON.stringify({ hooks }),
        });
      }
      const box = await installed(runtime, source);
      const [, tool] = /tide with `(.+?)`/.exec(
        readTree(box.project)[`${OUT}/${runtime.id}/harbour/skills/sail/SKILL.md`],
      );
      const fromCode = { namespace: 'functions', tool: 'exec', input: `text(JSON.stringify(await tools.${tool}({})))` };
      box.model.script(runtime === codex ? fromCode : { tool });
      await box.mustRun(...runtime.headless('Set sail'), ...(WAYS[runtime.id].grants ?? []));
      expect(box.model.requests[0].text).toContain('High water is at 04:12.');
      expect(box.model.requests.at(-1).results[0]).toContain('SEEN_');
    },
  );
});

test("Copilot's model can load a plugin's skill by the name that another gives it", async () => {
  const box = await installed(copilot, (folder) =>
    writeTree(folder, {
      '.claude-plugin/plugin.json': '{"name":"kit"}',
      'skills/brew/SKILL.md': 'Load the `kit:warm-pot` skill.\n',
      'skills/warm-pot/SKILL.md': '# Warming\n\nBegin here.\n\nSwirl the hot water.\n',
    }),
  );
  const [, name] = /Load the `(.+?)` skill\.\n$/.exec(readTree(box.project)[`${OUT}/copilot/skills/brew/SKILL.md`]);
  box.model.script(copilot.loadSkill(name));
  expect((await box.prompt('Make tea')).text).toContain('Swirl the hot water.');
});
