import type { Io } from '../../core/io.js';
import { printableLines } from '../../core/printable.js';

const VERSION = 1;

export function printJson(fields: object, io: Io): void {
  io.stdout.write(`${printableLines(JSON.stringify({ version: VERSION, ...fields }, null, 2))}\n`);
}
