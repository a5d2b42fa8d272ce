import type { Io } from '../core/io.js';
import { targetFacts, targetRows } from '../targets/facts.js';
import type { Flags } from './config/settings.js';
import { printJson } from './report/print-json.js';
import { alignColumns } from './report/style.js';

export function run(_args: string[], flags: Flags, io: Io): number {
  if (flags.json) printJson({ targets: targetFacts() }, io);
  else io.stdout.write(`${table()}\n`);
  return 0;
}

function table(): string {
  const lines = alignColumns(targetRows());
  const leftOut = targetFacts().flatMap((facts) => (facts.inAll ? [] : facts.id));
  return [
    ...lines.map((line) => line.trimEnd()),
    '',
    'Every target takes skills, as skills/*/SKILL.md in its folder.',
    'Facts: "run" were checked in the real program; "read" come from docs, source or other tools.',
    `"all" leaves out ${leftOut.join(', ')}.`,
  ].join('\n');
}
