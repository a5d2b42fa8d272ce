// Plays the scenarios in the real programs. With --update, it stores Claude Code's outcomes anew.
import { describe, expect, test } from 'vitest';
import { callsOf, expectConformance, outcomeLine, pluginOf, readOutcome } from '../conformance/scenario.js';
import { SCENARIOS } from '../conformance/scenarios.js';
import { writeTree } from '../support/cli.js';
import { claude } from './harness/runtimes/claude.js';
import { runtimes } from './harness/runtimes/index.js';
import { WAYS, withHooks } from './hooks-support.js';

/** Warnings about what a runtime does by itself, which the simulated ones leave out. */
const NOT_SIMULATED = ['`opencode run` exits first', 'the prompt of `droid exec`', 'even if tools are called'];

async function play(runtime, scenario) {
  const layout = runtime === claude ? 'source' : 'project';
  const box = await withHooks(runtime, layout, (source) => writeTree(source, pluginOf(scenario)));
  const step = (call) => {
    if (call.say) return { text: call.say };
    return call.write ? WAYS[runtime.id].write(box.at(call.write), 'text\n') : runtime.shell(call);
  };
  box.model.script(...callsOf(scenario).map(step));
  await box.turn('Go');
  const requests = box.model.requests.map(({ text }) => text);
  return { outcome: readOutcome(scenario, box.project, requests), diagnostics: box.report.diagnostics };
}

test('the stored outcomes are those of Claude Code', async () => {
  const lines = [];
  for (const scenario of SCENARIOS) lines.push(outcomeLine(scenario.name, (await play(claude, scenario)).outcome));
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('../conformance/outcomes/scenarios.jsonl');
});

describe.each(runtimes.filter(({ id }) => id in WAYS))('$id', (runtime) => {
  test.each(SCENARIOS.filter(({ isSample }) => isSample))('$name', async (scenario) => {
    const played = await play(runtime, scenario);
    expectConformance({ ...scenario, unless: [...(scenario.unless ?? []), ...NOT_SIMULATED] }, played);
    // No warning excuses a loop.
    expect(played.outcome.requests).toBeLessThan(15);
  });
});
