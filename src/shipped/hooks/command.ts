// The adapter as a command: `node <this file> <the runtime's event>`, with the event's JSON on stdin.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { HookDecision, HookTable, NativeEvent, PayloadFormat } from '../../core/hooks/table.js';
import { dataPath } from '../data-folder.js';
import { type FiredEvent, fire } from './fire.js';
import { readPayload, writeReply } from './payload.js';
import { readIfExists } from './transcript.js';

/** The port writes it above this program. */
declare const TABLE: HookTable;

const SHORT_REPLY = 1000;

/** Keeps a Stop hook's reason until it comes back as a prompt, which is not the user's. */
async function fireAroundStop(fired: FiredEvent): Promise<HookDecision> {
  const { event, fields } = fired;
  const note = join(dataPath(TABLE.plugin), `.stop-${encodeURIComponent(String(fields.session_id))}`);
  const reason = event === 'UserPromptSubmit' && readIfExists(note);
  if (reason) rmSync(note);
  if (reason && String(fields.prompt).includes(reason)) return {};
  const decision = await fire(TABLE, __dirname, fired);
  if (event === 'Stop' && decision.block) {
    try {
      writeFileSync(note, decision.block.trim());
    } catch {
      // At worst a prompt's hook runs once more, which must not cost the block.
    }
  }
  return decision;
}

async function main(): Promise<void> {
  const native = TABLE.events[process.argv[2] ?? ''] as NativeEvent;
  const fired = readPayload(JSON.parse(readFileSync(0, 'utf8')), native, TABLE);
  if (!fired) return;
  const isEchoed = TABLE.payload?.promptsAfterStop && TABLE.handlers.some(({ event }) => event === 'UserPromptSubmit');
  const decision = await (isEchoed ? fireAroundStop(fired) : fire(TABLE, __dirname, fired));
  const reply = writeReply(decision, native, TABLE.payload as PayloadFormat);
  // `process.stdout` is slow to start, and is needed only where a pipe may not take the reply at once.
  if (reply.length > SHORT_REPLY) process.stdout.write(reply);
  else writeFileSync(1, reply);
}

// A fault ends it with code 1. Before a tool, the declaration turns that into a refusal.
void main();
