import { appendFileSync } from 'node:fs';
import { withFileErrors } from '../../core/disk.js';
import { printable } from '../../core/printable.js';
import type { RunResult } from '../result.js';
import { STATUS_LABELS } from './style.js';
import { verdictRows } from './verdicts.js';

/** All ASCII punctuation, each character of which markdown lets a backslash escape. */
const PUNCTUATION = /[!-/:-@[-`{-~]/g;

/** Adds the verdicts to the markdown file that GitHub Actions shows on a job's page. */
export function addToJobSummary(result: RunResult, path: string): void {
  const rows = verdictRows(result).map(({ plugin, ported, reasons }) => [
    asText(plugin),
    STATUS_LABELS[ported],
    asText(reasons.join('; ')),
  ]);
  if (rows.length === 0) return;
  const table = [['Plugin', 'Ported', 'Details'], ['---', '---', '---'], ...rows].map(
    (row) => `| ${row.join(' | ')} |`,
  );
  const text = `### askconv: ${result.settings.targets.join(', ')}\n\n${table.join('\n')}\n\n`;
  withFileErrors('write', path, () => appendFileSync(path, text));
}

/** The author's words must not become a cell, a link or a tag. */
function asText(words: string): string {
  return printable(words).replace(PUNCTUATION, '\\$&');
}
