import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TranscriptFormat } from '../../core/hooks/table.js';
import type { JsonObject } from '../../core/json.js';
import { asText, contentText, lookUp, parseObject, valueAt } from './json.js';

export interface TranscriptMessage {
  role: string;
  text: string;
}

const MAX_WAIT_MS = 3000;
const POLL_MS = 25;

/** In Claude Code's format. */
export function writeTranscript(messages: readonly TranscriptMessage[]): { path: string; remove(): void } {
  const folder = mkdtempSync(join(tmpdir(), 'askconv-'));
  const path = join(folder, 'transcript.jsonl');
  const lines = messages.map(({ role, text }) => {
    const content = role === 'user' ? text : [{ type: 'text', text }];
    return `${JSON.stringify({ type: role, message: { role, content } })}\n`;
  });
  writeFileSync(path, lines.join(''));
  return { path, remove: () => rmSync(folder, { recursive: true, force: true }) };
}

/** From the transcript of the session, or of the subagent, that a runtime's event is about. */
export function readMessages(event: JsonObject, session: unknown, format: TranscriptFormat): TranscriptMessage[] {
  const { kind, speakers, agent, ownStart } = format;
  const path = transcriptPath(event, session, format);
  // Gemini saves a message again each time that it grows.
  const byId = new Map<unknown, TranscriptMessage>();
  for (const line of readLines(path, format.savesLate ? asText(event.timestamp) : undefined)) {
    const entry = parseObject(line);
    const role = lookUp(speakers, valueAt(entry, kind));
    const text = contentText(valueAt(entry, format.text));
    const isAnothers = (agent && valueAt(entry, agent) !== event.agent_id) || (ownStart && text.startsWith(ownStart));
    if (role && !isAnothers) byId.set(entry?.id ?? entry, { role, text });
  }
  const messages = [...byId.values()];
  const last = asText(event.last_assistant_message);
  return last && messages.at(-1)?.text !== last ? [...messages, { role: 'assistant', text: last }] : messages;
}

export function countToolCalls(event: JsonObject, session: unknown, format: TranscriptFormat): number {
  return readIfExists(transcriptPath(event, session, format)).match(new RegExp(format.toolCall, 'g'))?.length ?? 0;
}

function transcriptPath(event: JsonObject, session: unknown, { place }: TranscriptFormat): string | undefined {
  const folder = place && (process.env[place.variable] || join(homedir(), place.folder));
  const usual = folder && join(folder, place.path.replace('{session}', String(session)));
  return asText(event.agent_transcript_path) ?? asText(event.transcript_path) ?? usual;
}

/** With a time, it waits a while for a line that is as new. */
function readLines(path: string | undefined, time = ''): string[] {
  for (const deadline = Date.now() + MAX_WAIT_MS; ; ) {
    const lines = readIfExists(path).trimEnd().split('\n');
    const isWhole = String(parseObject(lines.at(-1) ?? '')?.timestamp ?? '') >= time;
    if (isWhole || Date.now() >= deadline) return lines;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
  }
}

export function readIfExists(path: unknown): string {
  try {
    return typeof path === 'string' ? readFileSync(path, 'utf8') : '';
  } catch {
    return '';
  }
}
