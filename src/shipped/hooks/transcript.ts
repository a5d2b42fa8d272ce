import { homedir } from 'node:os';
import { join } from 'node:path';
import type { TranscriptFormat } from '../../core/hooks/table.js';
import type { JsonObject } from '../../core/json.js';
import { asText, contentText, lookUp, parseObject, valueAt } from './json.js';
import { readIfExists, writeState } from './state.js';

export interface TranscriptMessage {
  role: string;
  text: string;
}

const MESSAGES_WAIT_MS = 3000;
/** Short, since a version that never logs the code would wait after every command. */
const EXIT_CODE_WAIT_MS = 500;
const POLL_MS = 25;

/** In Claude Code's format, and under its name. The file outlives the hook, which may read it in the background. */
export function writeTranscript(
  messages: readonly TranscriptMessage[],
  { session_id, agent_id }: JsonObject,
): string | undefined {
  const lines = messages.map(({ role, text }) => {
    const content = role === 'user' ? text : [{ type: 'text', text }];
    return `${JSON.stringify({ type: role, message: { role, content } })}\n`;
  });
  return writeState(['transcript', session_id], lines.join(''), `${agent_id ? `agent-${agent_id}` : session_id}.jsonl`);
}

/** From the transcript of the session, or of the subagent, that a runtime's event is about. */
export function readMessages(event: JsonObject, session: unknown, format: TranscriptFormat): TranscriptMessage[] {
  const { kind, speakers, agent, ownStart } = format;
  const path = transcriptPath(event, session, format);
  // Gemini saves a message again each time that it grows.
  const byId = new Map<unknown, TranscriptMessage>();
  const time = (format.savesLate && asText(event.timestamp)) || '';
  const isCurrent = (lines: string[]): boolean => String(parseObject(lines.at(-1) ?? '')?.timestamp ?? '') >= time;
  for (const line of awaitLines(path, isCurrent, MESSAGES_WAIT_MS)) {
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

export function loggedExitCode({ transcript_path, tool_use_id }: JsonObject, { exitCode }: TranscriptFormat): unknown {
  const [path, id] = [asText(transcript_path), asText(tool_use_id)];
  if (!exitCode || !path || !id) return undefined;
  const find = (lines: string[]): unknown =>
    lines
      .filter((line) => line.includes(`"${id}"`))
      .map((line) => valueAt(parseObject(line), exitCode))
      .find((code) => code !== undefined);
  return find(awaitLines(path, (lines) => find(lines) !== undefined, EXIT_CODE_WAIT_MS));
}

function transcriptPath(event: JsonObject, session: unknown, { place }: TranscriptFormat): string | undefined {
  const folder = place && (process.env[place.variable] || join(homedir(), place.folder));
  const usual = folder && join(folder, place.path.replace('{session}', String(session)));
  return asText(event.agent_transcript_path) ?? asText(event.transcript_path) ?? usual;
}

/** A runtime may raise an event before it has saved the lines that lead up to it. */
function awaitLines(path: string | undefined, isReady: (lines: string[]) => boolean, waitMs: number): string[] {
  for (const deadline = Date.now() + waitMs; ; ) {
    const lines = readIfExists(path).trimEnd().split('\n');
    if (isReady(lines) || Date.now() >= deadline) return lines;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
  }
}
