import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { matches } from '../../core/hooks/matcher.js';
import type { Handler, HookDecision, HookEvent, HookTable } from '../../core/hooks/table.js';
import type { JsonObject } from '../../core/json.js';
import { dataPath } from '../data-folder.js';
import { restoreModes } from '../modes.js';
import { type ClaudeCall, claudeCalls, type NativeCall, toolResponse } from './calls.js';
import { mayBlockStop } from './caps.js';
import type { FiredEvent } from './event.js';
import { type EventRun, runHandlers } from './handlers.js';
import { asText, lookUp, parseObject, valueAt } from './json.js';
import { claudePrompt, withPortNames } from './names.js';
import { isStop, merge } from './reply.js';
import { applyRules, meetsCondition, shellReads } from './rules.js';
import { openScopes } from './scope.js';
import { readIfExists } from './state.js';

/** The field that a matcher is matched against, at the events that have no tool. */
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
export async function fire(fullTable: HookTable, here: string, given: FiredEvent): Promise<HookDecision> {
  if (given.event === 'PreToolUse') recordTypedSkill(fullTable, here, given);
  const scopes = openScopes(fullTable, here, given);
  const table = scopes.active;
  const { event, call } = given;
  const fields = claudeFields(given, table);
  const project = table.project ? resolve(here, table.project) : fields.cwd;
  const environment = {
    // The session's folder may be a worktree that has been removed.
    cwd: [fields.cwd, project].find(existsSync) ?? here,
    variables: {
      CLAUDECODE: '1',
      CLAUDE_PLUGIN_ROOT: resolve(here, table.root),
      CLAUDE_PLUGIN_DATA: dataPath(table.plugin),
      CLAUDE_PROJECT_DIR: project,
      CLAUDE_CODE_SESSION_ID: String(fields.session_id ?? ''),
    },
  };
  const context = {
    table,
    fired: { ...given, fields },
    environment,
    scopes,
    who: `the ${event} hook of ${table.plugin}`,
  };
  const handlers = table.handlers.filter((each) => each.event === event && !isRunByRuntime(each, project));
  if (handlers.length > 0) restoreModes(resolve(here, table.root), table.executables);
  const replies = await (call ? runForCall(handlers, call, project, context) : runForEvent(handlers, context));

  const decision = merge(replies, event, (text) => withPortNames(text, table));
  if (isStop(event) && handlers.length > 0 && !mayBlockStop(table.plugin, given)) decision.block = undefined;
  if (!decision.block) scopes.record();
  return decision;
}

/** Only the transcript shows that the user has invoked a skill, whose guards and bans then hold. */
function recordTypedSkill(table: HookTable, here: string, { fields, messages }: FiredEvent): void {
  if (!table.skills || !table.payload?.invokesSkill) return;
  const said = messages().findLast(({ role, text }) => role === 'user' && text)?.text ?? '';
  const name = new RegExp(table.payload.invokesSkill).exec(said)?.[1];
  const prompt = name ? `/${name}` : said;
  if (!Object.values(table.skills).some((skill) => new RegExp(skill.prompt).test(prompt))) return;
  openScopes(table, here, { event: 'UserPromptSubmit', fields: { ...fields, prompt } }).record();
}

function claudeFields({ fields }: FiredEvent, table: HookTable): FiredEvent['fields'] {
  const prompt = asText(fields.prompt);
  return {
    ...fields,
    agent_type: lookUp(table.names, fields.agent_type) ?? fields.agent_type,
    prompt: prompt ? claudePrompt(prompt, table) : fields.prompt,
  };
}

function runForEvent(handlers: readonly Handler[], context: EventRun): Promise<HookDecision[]> {
  const { event, fields } = context.fired;
  const subject = SUBJECTS[event];
  const matched = handlers.filter(({ matcher }) => !subject || matches(matcher, String(fields[subject] ?? '')));
  return runHandlers(
    matched.map((handler) => ({ handler })),
    context,
  );
}

async function runForCall(
  handlers: readonly Handler[],
  call: NativeCall,
  project: string,
  context: EventRun,
): Promise<HookDecision[]> {
  const { table, fired, who } = context;
  const { event } = fired;
  const folders = { project, cwd: fired.fields.cwd, home: homedir() };
  const calls = claudeCalls(call, table, folders.cwd);
  const readers = handlers.filter(({ seesShellReads }) => seesShellReads);
  const reads = readers.length > 0 ? calls.flatMap((each) => shellReads(each, folders)) : [];
  const replies: HookDecision[] = [];
  for (const each of [...calls, ...reads]) {
    const isShellRead = reads.includes(each);
    const spellings = (each.spellings ?? [each.name]).map((name) => ({ ...each, name }));
    const matched = (isShellRead ? readers : handlers).flatMap((handler) => {
      const seen = spellings.find(
        (one) => matches(handler.matcher, one.name) && (!handler.if || meetsCondition(handler.if, one, folders)),
      );
      return seen ? { handler, fields: toolFields(seen, event, call.result ?? '') } : [];
    });
    const answers = await runHandlers(matched, context);
    // Rules find the files of a shell command by themselves.
    if (event === 'PreToolUse' && !isShellRead)
      answers.push(...spellings.flatMap((one) => applyRules(table.rules ?? [], one, call.tool, folders)));
    replies.push(...answers.map((reply) => withNativeRewrite(reply, each, who)));
    if (answers.some(({ block }) => block)) break;
  }
  return replies;
}

function toolFields(call: ClaudeCall, event: HookEvent, result: string): JsonObject {
  return {
    tool_name: call.name,
    tool_input: call.input,
    tool_response: event === 'PostToolUse' ? toolResponse(call, result) : undefined,
    ...(event === 'PostToolUseFailure' && { error: result, is_interrupt: false }),
  };
}

/** A change that cannot be made is a refusal, since the hook did not allow the call as it is. */
function withNativeRewrite(
  { rewrite, ...reply }: HookDecision,
  { input, toNative }: ClaudeCall,
  who: string,
): HookDecision {
  if (!rewrite || JSON.stringify(rewrite) === JSON.stringify(input)) return reply;
  if (toNative) return { ...reply, rewrite: toNative(rewrite) };
  return { ...reply, block: reply.block ?? `Make this change instead, as ${who} demands: ${JSON.stringify(rewrite)}` };
}

function isRunByRuntime({ event, inSettings }: Handler, project: string): boolean {
  if (!inSettings) return false;
  const groups = ['settings.json', 'settings.local.json'].flatMap((name) =>
    valueAt(parseObject(readIfExists(join(project, '.claude', name))), `hooks.${event}`),
  );
  const declared = groups.flatMap((group) => valueAt(group, 'hooks'));
  return declared.some((handler) => asText(valueAt(handler, 'command')) === inSettings);
}
