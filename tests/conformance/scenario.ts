// What a scenario is, and how its outcome is read. Real and simulated runtimes share this.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { command, hooked } from '../support/hooks.js';

export interface Scenario {
  name: string;
  /** By `'Event matcher'`: shell scripts, or a handler's fields with its `script`. */
  hooks: Record<string, unknown>;
  files?: Record<string, string>;
  /** What the model does at each request: a shell command, a write, or a reply in words. By default it is `touch ran`. */
  calls?: (string | { write: string } | { say: string })[];
  /** The fields that count, where a hook logs its input. */
  fields?: string[];
  /** Where every port is meant to differ from Claude Code. */
  ports?: Partial<Outcome>;
  /** Words of each warning that excuses another outcome. */
  unless?: string[];
  /** It is also played in each real runtime. */
  isSample?: boolean;
}

export interface Outcome {
  /** How often the model was asked. */
  requests: number;
  /** The files whose names start with `ran`, which calls make. */
  ran: string[];
  /** The words that start with `SAID_` and reached the model. */
  heard: string[];
  /** What hooks wrote to the file `log`, sorted. */
  log: unknown[];
}

export const callsOf = ({ calls = ['touch ran'] }: Scenario) => calls;

/** Each script has a file, since Claude Code shows the model a command that blocks. */
export function pluginOf({ hooks, files }: Scenario) {
  const scripts = new Map();
  function handler(given) {
    const { script, ...fields } = typeof given === 'string' ? { script: given } : given;
    if (script === undefined) return { type: 'command', ...fields };
    if (!scripts.has(script)) scripts.set(script, `hooks/${scripts.size}.sh`);
    return command(`. "\${CLAUDE_PLUGIN_ROOT}/${scripts.get(script)}"`, fields);
  }
  const handlers = Object.entries(hooks).map(([key, given]) => [key, [given].flat().map(handler)]);
  const texts = [...scripts].map(([script, path]) => [path, `${script}\n`]);
  return hooked(Object.fromEntries(handlers), { ...Object.fromEntries(texts), ...files });
}

/** `requests` is the text of each. */
export function readOutcome({ fields = [] }: Scenario, project: string, requests: string[]): Outcome {
  const path = join(project, 'log');
  const lines = existsSync(path) ? readFileSync(path, 'utf8').replaceAll(project, '.').split('\n').filter(Boolean) : [];
  const pick = (input) => fields.map((field) => field.split('.').reduce((inner, key) => inner?.[key], input) ?? null);
  return {
    requests: requests.length,
    ran: readdirSync(project)
      .filter((name) => name.startsWith('ran'))
      .sort(),
    heard: [...new Set(requests.join().match(/SAID_\w+/g))].sort(),
    log: lines.map((line) => (line.startsWith('{') ? JSON.stringify(pick(JSON.parse(line))) : line)).sort(),
  };
}

export const outcomeLine = (name: string, outcome: Outcome) => JSON.stringify({ name, ...outcome });

const stored = new URL('outcomes/scenarios.jsonl', import.meta.url);

/** A port does what Claude Code did, or it has given a warning that the scenario expects. */
export function expectConformance({ name, ports, unless = [] }: Scenario, { outcome, diagnostics }) {
  const lines = readFileSync(stored, 'utf8').trim().split('\n');
  const claude = lines.map((line) => JSON.parse(line)).find((each) => each.name === name);
  const warnings = diagnostics.filter(({ severity }) => severity === 'warning').map(({ message }) => message);
  if (unless.some((words) => warnings.some((message) => message.includes(words)))) return;
  expect({ name, ...outcome }).toEqual({ ...claude, ...ports });
}
