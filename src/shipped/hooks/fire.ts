import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { matches } from '../../core/hooks/matcher.js';
import type { Handler, HookDecision, HookEvent, HookTable } from '../../core/hooks/table.js';
import type { JsonObject } from '../../core/json.js';
import { dataPath } from '../data-folder.js';
import { restoreModes } from '../modes.js';
import { type ClaudeCall, claudeCalls, type NativeCall, toolResponse } from './calls.js';
import { holdRule } from './condition.js';
import { asText, lookUp, parseObject, valueAt } from './json.js';
import { merge, type Reply, readReply } from './reply.js';
import { applyRules } from './rules.js';
import { type HandlerEnvironment, run, runSync } from './run.js';
import { openScopes, type Scopes } from './scope.js';
import { readIfExists, type TranscriptMessage, writeTranscript } from './transcript.js';

/** Something that happened in a runtime. */
export interface FiredEvent {
  event: HookEvent;
  /** In Claude Code's names. */
  fields: JsonObject & { cwd: string };
  call?: NativeCall;
  /** The conversation so far. It is read only for a hook that may want it. */
  messages(): TranscriptMessage[] | Promise<TranscriptMessage[]>;
}

/** The field that a matcher is held against, at the events that have no tool. */
const SUBJECTS: Partial<Record<HookEvent, string>> = {
  SessionStart: 'source',
  SubagentStart: 'agent_type',
  SubagentStop: 'agent_type',
  PreCompact: 'trigger',
  PostCompact: 'trigger',
  Notification: 'notification_type',
  SessionEnd: 'reason',
};

/** Runs the handlers that match an event. `here` is the adapter's folder. */
export async function fire(table: HookTable, here: string, fired: FiredEvent): Promise<HookDecision> {
  const scopes = openScopes(table, here, fired);
  const decision = await decide(scopes.active, here, fired, scopes);
  if (!decision.block) scopes.record();
  return decision;
}

async function decide(table: HookTable, here: string, fired: FiredEvent, scopes: Scopes): Promise<HookDecision> {
  const { event, call } = fired;
  const fields = { ...fired.fields };
  if (fields.agent_type) fields.agent_type = lookUp(table.names, fields.agent_type) ?? fields.agent_type;
  const project = table.project ? resolve(here, table.project) : fields.cwd;
  const handlers = table.handlers.filter((each) => each.event === event && !isRunByRuntime(each, project));
  if (handlers.length > 0) restoreModes(resolve(here, table.root), table.executables);
  const environment = {
    cwd: fields.cwd,
    variables: {
      CLAUDE_PLUGIN_ROOT: resolve(here, table.root),
      CLAUDE_PLUGIN_DATA: dataPath(table.plugin),
      CLAUDE_PROJECT_DIR: project,
      CLAUDE_CODE_SESSION_ID: String(fields.session_id ?? ''),
    },
  };
  const who = `the ${event} hook of ${table.plugin}`;
  const ask = async (chosen: readonly Handler[], more?: JsonObject): Promise<Reply[]> =>
    chosen.length > 0 ? runAll(chosen, { ...fired, fields: { ...fields, ...more } }, environment, who, scopes) : [];

  if (!call) {
    const subject = SUBJECTS[event];
    const chosen = handlers.filter(({ matcher }) => !subject || matches(matcher, String(fields[subject] ?? '')));
    return merge(await ask(chosen), event);
  }
  const replies: Reply[] = [];
  for (const each of claudeCalls(call, table, fields.cwd)) {
    const chosen = handlers.filter(
      (one) => matches(one.matcher, each.name) && (!one.if || holdRule(one.if, each, project, fields.cwd) !== 'no'),
    );
    const answers = await ask(chosen, toolFields(each, event, call.result ?? ''));
    if (event === 'PreToolUse') answers.push(...applyRules(table.rules ?? [], each, call.tool, project, fields.cwd));
    replies.push(...answers.map((reply) => withNativeRewrite(reply, each, who)));
    if (answers.some(({ block }) => block)) break;
  }
  return merge(replies, event);
}

/** At the same time, and each command once, as in Claude Code. */
async function runAll(
  handlers: readonly Handler[],
  { event, fields, messages }: FiredEvent,
  environment: HandlerEnvironment,
  who: string,
  scopes: Scopes,
): Promise<Reply[]> {
  const distinct = [
    ...new Map(
      handlers.map((each) => [JSON.stringify([each.command, each.argv, each.isAsync, each.scope]), each]),
    ).values(),
  ];
  const isStop = event === 'Stop' || event === 'SubagentStop';
  const readers = distinct.filter(({ readsTranscript }) => isStop || readsTranscript);
  const said = readers.length > 0 ? (await messages()).filter(({ text }) => text) : undefined;
  const transcript = said && writeTranscript(said);
  const input = JSON.stringify({
    permission_mode: 'default',
    ...fields,
    hook_event_name: event,
    transcript_path: transcript?.path ?? '/dev/null',
    ...(isStop && { last_assistant_message: said?.findLast(({ role }) => role === 'assistant')?.text ?? '' }),
    ...(event === 'SubagentStop' && { agent_transcript_path: transcript?.path }),
  });
  makeIfAllowed(environment.variables.CLAUDE_PLUGIN_DATA as string);
  const start = distinct.length === 1 && distinct[0]?.mayHoldAdapter ? runSync : run;
  const results = await Promise.all(
    distinct.map((each) => scopes.run(each, environment, (own) => start(each, input, own))),
  );
  if (!readers.some(({ isAsync }) => isAsync)) transcript?.remove();
  return results.map((result) => readReply(result, event, who));
}

function makeIfAllowed(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch {
    // A home folder that is read-only must not stop the hooks that keep no data.
  }
}

function toolFields(call: ClaudeCall, event: HookEvent, result: string): JsonObject {
  return {
    tool_name: call.name,
    tool_input: call.input,
    ...(event === 'PostToolUse' && { tool_response: toolResponse(call, result) }),
    ...(event === 'PostToolUseFailure' && { error: result, is_interrupt: false }),
  };
}

/** A change that cannot be made is a refusal, since the hook did not allow the call as it is. */
function withNativeRewrite({ rewrite, ...reply }: Reply, { input, toNative }: ClaudeCall, who: string): Reply {
  if (!rewrite || JSON.stringify(rewrite) === JSON.stringify(input)) return reply;
  if (toNative) return { ...reply, rewrite: toNative(rewrite) };
  return { ...reply, block: reply.block ?? `Make this change instead, as ${who} demands: ${JSON.stringify(rewrite)}` };
}

function isRunByRuntime({ event, inSettings }: Handler, project: string): boolean {
  if (!inSettings) return false;
  const groups = valueAt(parseObject(readIfExists(join(project, '.claude/settings.json'))), `hooks.${event}`);
  const declared = [groups].flat().flatMap((group) => valueAt(group, 'hooks'));
  return declared.some((handler) => asText(valueAt(handler, 'command')) === inSettings);
}
