import { expect, test } from 'vitest';
import { awkwardPlugin, ported } from './harness/ported.js';
import { gemini } from './harness/runtimes/gemini.js';
import { runtimes } from './harness/runtimes/index.js';
import { opencode } from './harness/runtimes/opencode.js';

const namedTool = (text) => /`ask_user` below is your `(\w+)` tool/.exec(text)?.[1];

test.each(runtimes.filter((runtime) => runtime.interactive))(
  "$id's terminal UI offers the tool that the preamble names, when the model loads a skill by itself",
  async (runtime) => {
    const box = await ported(runtime, awkwardPlugin);
    box.model.script(runtime.loadSkill('bakery-bake'));
    await box.terminal(runtime.interactive('Plan a bake'));
    const { text, tools } = await box.model.request(({ results }) => results.length > 0);
    expect(text).toContain('**Which loaf goes in first?**\n\n1. **Rye** (recommended) — dense, slow');
    expect(tools).toContain(namedTool(text));
  },
);

test.each([gemini, opencode])("$id's terminal UI offers that tool to an agent that asks", async (runtime) => {
  const box = await ported(runtime, awkwardPlugin);
  box.model.script(...runtime.delegate('bakery-head-baker'));
  await box.terminal(runtime.interactive('Write the rota'));
  const { text, tools } = await box.model.request("You write the bakers' rota");
  expect(tools).toContain(namedTool(text));
});
