// Records for which calls Claude Code runs a hook that has an `if`. With --update, it stores them anew.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, RULE_GROUPS } from '../conformance/rules.js';
import { repository, writeTree } from '../support/cli.js';
import { command, hooked } from '../support/hooks.js';
import { claude } from './harness/runtimes/claude.js';
import { sandbox } from './harness/sandbox.js';

const server = { command: 'node', args: [join(repository, 'fixtures/mcp-plugin/server/stdio.mjs')] };

test.each(Object.entries(RULE_GROUPS))(
  'the stored outcomes of rules on %s are those of Claude Code',
  async (group, { rules, calls }) => {
    const box = await sandbox(claude);
    const placed = (value) => JSON.parse(JSON.stringify(value).replaceAll(ROOT, box.root));
    const note = (label) => `read -r input; echo "${label} \${input##*tool_use_id}" >>../log`;
    const handlers = placed(rules).map((rule, index) => command(note(index), { if: rule }));
    // The last hook refuses every call, so none is carried out.
    writeTree(join(box.root, 'kit'), hooked({ PreToolUse: [...handlers, `${note('all')}; exit 2`] }));
    box.model.script(...placed(calls).map(({ name, input }) => ({ tool: name, args: input })));
    const servers = JSON.stringify({ mcpServers: { 'tide-tables': server } });
    await box.mustRun(
      ...claude.headless('Go'),
      '--plugin-dir',
      '../kit',
      '--allowedTools=Grep,Glob',
      '--mcp-config',
      servers,
    );

    const log = readFileSync(join(box.root, 'log'), 'utf8');
    const ran = new Set([...log.matchAll(/^(\w+) .*call_(\d+)/gm)].map(([, label, call]) => `${label} ${call - 1}`));
    expect(calls.filter((_, call) => !ran.has(`all ${call}`))).toEqual([]);
    const lines = calls.map(({ name, input }, call) =>
      JSON.stringify([name, Object.values(input)[0], rules.filter((_, rule) => ran.has(`${rule} ${call}`))]),
    );
    await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(`../conformance/outcomes/${group}.jsonl`);
  },
);
