// A runtime in miniature: it plays a scenario's turn against a port's adapter, in this process. It obeys what its
// target's data says that the real one obeys. tests/runtimes/conformance.test.ts holds a sample to the real ones.
import { appendFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { vi } from 'vitest';
import * as permissions from '../../src/shipped/hooks/permissions/bundle.js';
import { targets } from '../../src/targets/index.js';
import { port } from '../port/support.js';
import { tempFolder, writeTree } from '../support/cli.js';
import { HOSTS } from './hosts.js';
import { callsOf, pluginOf, readOutcome, type Scenario } from './scenario.js';

export const ADAPTED = targets.filter(({ hooks }) => hooks && 'adapter' in hooks);

/** Far more than any hook may have. */
const MAX_REQUESTS = 40;

/** The call in the runtime's names. */
function nativeCall(call, { tools }, project) {
  const named = (name) => Object.entries(tools).find(([, shape]) => shape.name === name && !shape.patchIn);
  if (typeof call === 'string') return { tool: named('Bash')[0], input: { command: call } };
  const file_path = join(project, call.write);
  if (!named('Write')) {
    const [tool, { patchIn }] = Object.entries(tools).find(([, shape]) => shape.patchIn);
    return { tool, input: { [patchIn]: `*** Begin Patch\n*** Add File: ${file_path}\n+text\n*** End Patch` } };
  }
  const [tool, { renames = {} }] = named('Write');
  const field = (name) => Object.keys(renames).find((key) => renames[key] === name) ?? name;
  return { tool, input: { [field('file_path')]: file_path, [field('content')]: 'text\n' } };
}

/** Does what the scenarios' commands would, and gives the exit code. */
function carryOut(call, { command = '' }, project) {
  if (command.startsWith('printenv')) return 1;
  const made = call.write ?? /touch (\S+)/.exec(command)?.[1];
  if (made) writeFileSync(join(project, made), '');
  return Number(/^exit (\d)/.exec(command)?.[1] ?? 0);
}

async function playTurn(host, scenario, table, project) {
  const requests = [];
  let conversation = '';
  const hear = (...texts) => {
    conversation += `${texts.join('\n')}\n`;
  };
  hear((await host.start()).context);
  const prompt = await host.prompt('Go');
  if (prompt.block) return requests;
  hear(prompt.context);

  const steps = [...callsOf(scenario)];
  for (let isContinuing = false; requests.length < MAX_REQUESTS; ) {
    requests.push(conversation);
    const step = steps.shift() ?? { say: 'Done' };
    if (step.say) {
      const { block } = await host.stop(isContinuing);
      if (!block) break;
      hear(block);
      isContinuing = true;
      continue;
    }
    const call = nativeCall(step, table, project);
    const before = await host.before(call);
    if (before.halt) break;
    const refusal = before.block ?? before.ask;
    hear(refusal ?? before.context);
    if (refusal) continue;
    const input = before.rewrite ?? call.input;
    const after = await host.after({ ...call, input }, carryOut(step, input, project));
    if (after.halt) break;
    hear(after.context);
  }
  return requests;
}

export function adapterTable(texts) {
  const path = Object.keys(texts).find((each) => each.includes('askconv-hooks'));
  return { path, table: JSON.parse(/^const TABLE = (.*?^\});$/ms.exec(texts[path])[1]) };
}

/** `change` is given the project once the port is in it. */
export async function simulate(target, scenario: Scenario, change = (_project: string) => {}) {
  const home = tempFolder();
  const project = join(home, 'project');
  const { texts, diagnostics } = port(pluginOf(scenario), target.id, { with: ['hooks'] });
  const { path, table: written } = adapterTable(texts);
  const table = { ...written, root: resolve(project, dirname(path), written.root), project };
  writeTree(project, { ...texts, [path]: '' });
  change(project);
  vi.stubEnv('XDG_DATA_HOME', home);
  vi.stubEnv('CLAUDECODE', undefined);
  vi.stubGlobal('TABLE', table);
  vi.stubGlobal('PERMISSIONS', permissions);
  try {
    const transcript = join(home, 'transcript');
    const host = await HOSTS[target.hooks.adapter]({
      table,
      project,
      transcript,
      record: (line) => appendFileSync(transcript, `${line}\n`),
    });
    const requests = await playTurn(host, scenario, table, project);
    await host.end();
    return { outcome: readOutcome(scenario, project, requests), diagnostics, requests, shown: host.shown };
  } finally {
    vi.unstubAllEnvs();
    vi.unstubAllGlobals();
  }
}
