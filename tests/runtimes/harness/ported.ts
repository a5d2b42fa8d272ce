import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { repository } from '../../support/cli.js';
import { until } from '../../support/until.js';
import { sandbox } from './sandbox.js';

export const awkwardPlugin = join(repository, 'fixtures/awkward-plugin');

/** A sandbox into which the built CLI has ported `source`, with the report that it printed. */
export async function ported(runtime, source, ...flags) {
  const box = await sandbox(runtime);
  const copy = join(box.root, 'source');
  if (typeof source === 'function') source(copy);
  else cpSync(source, copy, { recursive: true });
  const report = JSON.parse((await box.askconv(copy, '--target', runtime.id, '--json', ...flags)).stdout);
  // Nothing that was written may lean on the source.
  rmSync(copy, { recursive: true });
  const hasAgents = report.invocables.some(({ kind }) => kind === 'agent');
  if (flags.length === 0 && hasAgents) runtime.trustAgents?.(box);

  function invocable(name) {
    const found = report.invocables.find((each) => each.name.endsWith(name));
    if (!found) throw new Error(`No ${name} among ${report.invocables.map((each) => each.name)}`);
    return found;
  }

  /** Enters what the report says to type, and gives the turn's last request. */
  async function invoke(name, args = '') {
    const { invocation, kind } = invocable(name);
    await runtime.invoke(box, `${invocation} ${args}`.trim(), kind);
    return box.model.requests.at(-1);
  }

  /** Has the model read the file that a command holds its text in, if it does. */
  function followRelay() {
    const when = /Read `(\S+\.txt)` in full/;
    box.model.script(Object.assign(({ text }) => runtime.shell(`cat ${when.exec(text)[1]}`), { when }));
  }

  /** Has the model run an agent, and gives the request that holds `instructions`. */
  async function runAgent(name, instructions) {
    if (!runtime.delegate) return invoke(name);
    const when = `Hand this to ${name}`;
    box.model.script(...runtime.delegate(invocable(name).name).map((step) => ({ ...step, when })));
    box.start(...runtime.headless(when)).closeInput();
    // An agent that has no tools is heard among the chores.
    return until(
      () => [...box.model.requests, ...box.model.chores].find(({ text }) => text.includes(instructions)),
      () => `No request held ${instructions}. Tool results: ${box.model.requests.at(-1)?.results}`,
    );
  }

  /** A file that the model's shell command wrote. Tools wrap, number or cut what a command prints. */
  function written(name) {
    const path = join(box.project, name);
    if (!existsSync(path)) throw new Error(`No ${name}. Tool results: ${box.model.requests.at(-1).results.at(-1)}`);
    return readFileSync(path, 'utf8');
  }

  return { ...box, written, report, invocable, invoke, followRelay, runAgent };
}
