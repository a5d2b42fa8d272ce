// The adapter as a command: `node <this file> <the runtime's event>`, with the event's JSON on stdin.
import { readFileSync, writeFileSync } from 'node:fs';
import type { HookTable } from '../../core/hooks/table.js';
import { answer } from './answer.js';

/** The port writes it above this program. */
declare const TABLE: HookTable;

const SHORT_REPLY = 1000;

async function main(): Promise<void> {
  const reply = await answer(TABLE, __dirname, process.argv[2] ?? '', JSON.parse(readFileSync(0, 'utf8')));
  // `process.stdout` is slow to start, and is needed only where a pipe may not take the reply at once.
  if (reply.length > SHORT_REPLY) process.stdout.write(reply);
  else writeFileSync(1, reply);
}

// A fault ends it with code 1. Before a tool, the declaration turns that into a refusal.
void main();
