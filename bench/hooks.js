// node bench/hooks.js [runs], after a build: what the hook adapter adds to a call of a tool.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { askconv, median } from './measure.js';

const BUDGET = 1.5;
const GUARD = 'echo Refused >&2; exit 2';
const runs = Number(process.argv[2] ?? 101);
const root = mkdtempSync(join(tmpdir(), 'askconv-bench-'));
const options = { cwd: root, env: { PATH: process.env.PATH, HOME: join(root, 'home') }, encoding: 'utf8' };

/** The command that Codex is given, which is the longest of the three. */
function portGuard() {
  const hooks = { PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command: GUARD }] }] };
  mkdirSync(join(root, 'gate/.claude-plugin'), { recursive: true });
  writeFileSync(join(root, 'gate/.claude-plugin/plugin.json'), JSON.stringify({ name: 'gate', hooks }));
  execFileSync(process.execPath, [askconv, 'gate', '--target', 'codex', '--with', 'hooks'], options);
  return JSON.parse(readFileSync(join(root, '.codex/hooks.json'), 'utf8')).hooks.PreToolUse[0].hooks[0].command;
}

/** In ms. A command that does not give what it should must not count. */
function time({ command, tool = 'Bash', output }) {
  const input = JSON.stringify({ cwd: root, tool_name: tool, tool_input: { command: 'ls' } });
  const start = performance.now();
  const { stdout, stderr } = spawnSync('sh', ['-c', command], { ...options, input });
  const taken = performance.now() - start;
  if (!output.test(stdout + stderr)) throw new Error(`${command} gave: ${stdout}${stderr}`);
  return taken;
}

try {
  writeFileSync(join(root, 'empty.cjs'), '');
  const command = portGuard();
  const contenders = [
    { command: 'node empty.cjs', output: /^$/ },
    { command: GUARD, output: /^Refused/ },
    { command, output: /"deny".*Refused/ },
    { command, tool: 'other', output: /^$/ },
  ];
  const rounds = Array.from({ length: runs }, () => contenders.map(time));
  const [empty, alone, adapted, unmatched] = contenders.map((_, index) => median(rounds.map((round) => round[index])));
  console.log(`${cpus()[0]?.model}, load ${loadavg()[0].toFixed(1)}, Node ${process.version}, median of ${runs} runs`);
  console.log(`An empty Node process: ${empty.toFixed(1)} ms`);
  for (const [name, added] of Object.entries({ 'runs a hook': adapted - alone, 'matches none': unmatched })) {
    console.log(
      `The adapter, when it ${name}: ${added.toFixed(1)} ms more, ${(added / empty).toFixed(2)}× (at most ${BUDGET}×)`,
    );
    if (added > BUDGET * empty) process.exitCode = 1;
  }
} finally {
  rmSync(root, { recursive: true, force: true });
}
