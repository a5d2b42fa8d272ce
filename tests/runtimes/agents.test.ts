import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { awkwardPlugin, ported } from './harness/ported.js';
import { runtimes } from './harness/runtimes/index.js';

const READS = /^(?:read|read_file|view)$/;
const WRITES = /^(?:write|write_file|create|edit|replace|notebook_edit|apply_patch|bash|run_shell_command|exec)$/;
/** Codex offers an agent every tool, and a hook denies the calls (limits.test.ts). In pi an agent is a skill. */
const CANNOT_LIMIT = ['codex', 'pi'];
const running = runtimes.filter(({ cannotRunAgents }) => !cannotRunAgents);

test.each(running.filter(({ id }) => !CANNOT_LIMIT.includes(id)))(
  '$id does not take an empty tool list for every tool',
  async (runtime) => {
    const box = await ported(runtime, (source) => {
      mkdirSync(join(source, 'agents'), { recursive: true });
      writeFileSync(
        join(source, 'agents/poet.md'),
        '---\ndescription: Rhymes\ntools: []\n---\nYou write verses on bread.\n',
      );
    });
    const { tools } = await box.runAgent('poet', 'You write verses on bread');
    expect(tools.filter((tool) => WRITES.test(tool) || READS.test(tool))).toEqual([]);
  },
);

describe.each(running)('$id', (runtime) => {
  test('gives a read-only agent no tool that writes, or the port warns', async () => {
    const box = await ported(runtime, awkwardPlugin);
    const { text, tools } = await box.runAgent('inspector', 'You inspect sacks of flour');
    const canWrite = CANNOT_LIMIT.includes(runtime.id);
    const warning = box.report.diagnostics.find(
      ({ code, file }) => code === 'tools-not-enforced' && file.endsWith('inspector.md'),
    );
    expect(
      tools.some((tool) => WRITES.test(tool)),
      tools.join(),
    ).toBe(canWrite);
    expect(warning !== undefined).toBe(runtime.id === 'pi');
    if (runtime.id === 'codex') expect(text).toContain('`sandbox_mode` is `danger-full-access`');
    else expect(tools).toContainEqual(expect.stringMatching(READS));
    // Gemini and Qwen would fail on the first variable, and fill in the second.
    expect(text).toMatch(/`\$\{?SACK_DIR\}?\/label\.txt`, and the search is named \$\{?query\}? there/);
  });

  test('gives an agent that writes and asks its tools, its menu and a way to hand the question back', async () => {
    const box = await ported(runtime, awkwardPlugin);
    const { text, tools } = await box.runAgent('head-baker', "You write the bakers' rota");
    expect(tools).toContainEqual(expect.stringMatching(WRITES));
    expect(text).toContain('1. **The apprentice** — keen\n2. **The owner** — tired');
    expect(text).toContain('return the question to your caller');
  });
});
