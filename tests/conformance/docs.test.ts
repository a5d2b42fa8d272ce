// With --update, this writes the tables anew.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { groupBy } from '../../src/core/order.js';
import { COMMON_TOOLS, offeredTools } from '../../src/port/hooks/subjects.js';
import { allLimitations } from '../../src/targets/hooks/limitations.js';
import { ADAPTED } from './simulate.js';

const DOC = '../../docs/hooks.md';
const code = (words) => words.map((word) => `\`${word}\``).join(', ');
const table = (head, rows) => [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |\n`).join('');
const eventsOf = ({ dialect }) => Object.values(dialect.events).flatMap(({ raises }) => raises);

function lacksTable() {
  const events = [...new Set(ADAPTED.flatMap(({ hooks }) => eventsOf(hooks)))];
  const lacked = (all, offered) => code(all.filter((name) => !offered.includes(name)));
  const rows = ADAPTED.map(({ id, hooks }) => [
    code([id]),
    lacked(events, eventsOf(hooks)),
    lacked(COMMON_TOOLS, offeredTools(hooks)),
    code(hooks.lacks ?? []),
  ]);
  return table(['Target', 'Events that are not ported', 'Tools that reach no hook', 'Input that it lacks'], rows);
}

function lossesTable() {
  const all = ADAPTED.flatMap(({ id, hooks }) => allLimitations(hooks).map((each) => ({ id, ...each })));
  const losses = all.filter(({ isLoss }) => isLoss);
  const rows = [...groupBy(losses, ({ event, tool, text }) => `${event} ${tool} ${text}`).values()].map((group) => {
    const [{ event = [], tool = [], text }] = group;
    const hook = [code([event].flat()) || 'Any', code([tool].flat())].filter(Boolean).join(' on ');
    const where = group.length === ADAPTED.length ? 'All' : code(group.map(({ id }) => id));
    return [hook, where, text[0].toUpperCase() + text.slice(1)];
  });
  return table(
    ['Hook', 'Targets', 'Loss'],
    rows.sort(([a], [b]) => a.localeCompare(b, 'en')),
  );
}

test("the tables of differences in the docs come from the targets' data", async () => {
  const text = readFileSync(new URL(DOC, import.meta.url), 'utf8');
  const [lacks, losses] = [/^\| Target \| Events.*\n(?:\|.*\n)*/m, /^\| Hook \| Targets.*\n(?:\|.*\n)*/m];
  expect([lacks.test(text), losses.test(text)]).toEqual([true, true]);
  await expect(text.replace(lacks, lacksTable).replace(losses, lossesTable)).toMatchFileSnapshot(DOC);
});
