// For the runtimes that start a command at each event: their input in Claude Code's terms, and a decision in theirs.
import type { Effect, HookDecision, HookEvent, HookTable, NativeEvent, PayloadFormat } from '../../core/hooks/table.js';
import { asObject, type JsonObject } from '../../core/json.js';
import type { FiredEvent } from './event.js';
import { asText, contentText, joinParagraphs, lookUp, valueAt } from './json.js';
import { refusal, withoutAsking } from './reply.js';
import { countToolCalls, loggedExitCode, readMessages } from './transcript.js';

const FIELDS = [
  'session_id',
  'model',
  'permission_mode',
  'agent_id',
  'agent_type',
  'tool_use_id',
  'source',
  'prompt',
  'stop_hook_active',
  'trigger',
  'custom_instructions',
  'reason',
  'notification_type',
  'message',
  'title',
];

/** Undefined where Claude Code would raise nothing. */
export function readPayload(
  json: JsonObject,
  { raises, paths: own }: NativeEvent,
  table: HookTable,
): FiredEvent | undefined {
  const payload = table.payload as PayloadFormat;
  const paths = { ...payload.paths, ...own };
  const read = (field: string): unknown => {
    const value = (paths[field] ? valueAt(json, paths[field]) : undefined) ?? json[field];
    return lookUp(payload.words?.[field], value) ?? value;
  };
  // A script that knows this runtime may look for its other fields.
  const fields = { ...json, ...Object.fromEntries(FIELDS.map((each) => [each, read(each)])), cwd: String(json.cwd) };
  const history = {
    messages: () => readMessages(json, read('session_id'), payload.transcript),
    toolCalls: () => countToolCalls(json, read('session_id'), payload.transcript),
  };
  const event = raises[0] as HookEvent;
  if (!isRaisedByClaude(event, json, read('notification_type'))) return undefined;
  if (read('tool_name') === undefined) return { event, fields, ...history };

  const call = { tool: String(read('tool_name')), input: read('tool_input') };
  if (event === 'PreToolUse' || event === 'PermissionRequest') return { event, fields, ...history, call };
  const text = contentText(read('result') ?? read('error'));
  const isShell = lookUp(table.tools, call.tool)?.name === 'Bash';
  const code = isShell && exitCode(text, json, payload);
  const result = (payload.framing ?? []).reduce((rest, pattern) => rest.replace(new RegExp(pattern), ''), text);
  const error = code ? `Exit code ${code}\n${result}` : asText(read('error'));
  return {
    event: error ? 'PostToolUseFailure' : event,
    fields,
    ...history,
    call: { ...call, result: error ?? result },
  };
}

function isRaisedByClaude(event: HookEvent, { agent_id, prompt }: JsonObject, notificationType: unknown): boolean {
  if (event === 'Stop') return !agent_id;
  // Qwen Code also raises it after each round of tools, with an empty prompt.
  if (event === 'UserPromptSubmit') return !agent_id && prompt !== '';
  // Copilot also tells of each shell command that ends in the background.
  return event !== 'Notification' || notificationType === 'permission_prompt';
}

/** Zero where the runtime does not tell. */
function exitCode(result: string, json: JsonObject, { failedCommand, transcript }: PayloadFormat): number {
  return Number((failedCommand ? new RegExp(failedCommand).exec(result)?.[1] : loggedExitCode(json, transcript)) ?? 0);
}

/** Only what the runtime obeys: a key that Codex does not know makes it ignore the whole reply. */
export function writeReply(given: HookDecision, { replies }: NativeEvent, { messageLine }: PayloadFormat): string {
  const decision = withFallbacks(given, replies);
  // An effect comes after those whose keys it may overrule.
  const isBlocked = decision.block && replies.block;
  const effects: Effect[] = isBlocked ? ['message', 'block', 'halt'] : ['message', 'context', 'rewrite', 'ask', 'halt'];
  const reply: JsonObject = {};
  for (const effect of effects) if (decision[effect]) fill(reply, asObject(replies[effect]) ?? {}, decision[effect]);
  const lines = [messageLine && decision.message ? fill({}, messageLine, decision.message) : {}, reply];
  return lines.flatMap((line) => (Object.keys(line).length > 0 ? `${JSON.stringify(line)}\n` : [])).join('');
}

/** Puts the nearest stricter reply in the place of each that the runtime lacks. */
function withFallbacks(given: HookDecision, replies: NativeEvent['replies']): HookDecision {
  const { block, rewrite, halt, ...rest } = replies.ask ? given : withoutAsking(given);
  const demand = rewrite && !replies.rewrite ? `Make this call instead: ${JSON.stringify(rewrite)}` : undefined;
  const context = joinParagraphs([rest.context, replies.halt ? undefined : halt]);
  return {
    ...rest,
    rewrite,
    halt,
    context,
    block: refusal({ block: block ?? demand, context }),
  };
}

/** Merges `form` into `reply`, with `value` in the place of each null. */
function fill(reply: JsonObject, form: JsonObject, value: unknown): JsonObject {
  for (const [key, part] of Object.entries(form)) {
    const inner = asObject(part);
    reply[key] = inner ? fill(asObject(reply[key]) ?? {}, inner, value) : (part ?? value);
  }
  return reply;
}
