import type { Effect, HookDecision, HookEvent } from '../../core/hooks/table.js';
import { asObject, type JsonObject } from '../../core/json.js';
import { capContext } from './caps.js';
import { asText, joinParagraphs, parseObject } from './json.js';
import type { HandlerResult } from './run.js';

const BLOCKING_EXIT = 2;
const TAKES_PLAIN_TEXT: readonly HookEvent[] = ['SessionStart', 'UserPromptSubmit', 'PreCompact'];
/** The tool has run, so a block is a word to the model. */
const AFTER_TOOL: readonly HookEvent[] = ['PostToolUse', 'PostToolUseFailure'];

export function isStop(event: HookEvent): boolean {
  return event === 'Stop' || event === 'SubagentStop';
}

/** Reads a handler's result as Claude Code does. `rewrite` is in its fields. `who` names the plugin's hook in a message. */
export function readReply(result: HandlerResult, event: HookEvent, who: string): HookDecision {
  // This also drops a byte order mark.
  const output = result.stdout.trim();
  const json = parseObject(output);
  const specific = asObject(json?.hookSpecificOutput);
  // A script that notices another runtime puts these keys at the top.
  const reply = { ...json, ...specific };
  const { message, block } = readOutcome(result, json && reply, event, who);
  const halt = readHalt(reply, who);
  const isPlain = !json && result.code === 0 && TAKES_PLAIN_TEXT.includes(event);
  // At a stop, context keeps the model going, so a key that Claude Code ignores must not count.
  const added = (isStop(event) ? specific : reply)?.additionalContext;
  const context = capContext(asText(isPlain ? output : added));

  if (AFTER_TOOL.includes(event)) return { message, halt, context: joinParagraphs([block, context]) };
  if (isStop(event)) return { message, halt, block: joinParagraphs([block, context]) };
  if (event !== 'PreToolUse') return { message, block: block ?? halt, context };
  return {
    message,
    halt,
    block: block ?? halt,
    ask: readAsk(reply, who),
    context,
    rewrite: asObject(reply.updatedInput),
  };
}

/** Whether the hook refused or failed. `reply` is undefined if it printed no JSON. */
function readOutcome(
  { code, stderr }: HandlerResult,
  reply: JsonObject | undefined,
  event: HookEvent,
  who: string,
): HookDecision {
  const complaint = asText(stderr.trim());
  const message = asText(reply?.systemMessage);
  const blocked = (text?: string): HookDecision => ({
    message,
    block: readReason(reply ?? {}) ?? text ?? message ?? `Blocked by ${who}.`,
  });
  if (code === BLOCKING_EXIT) return blocked(complaint);
  if (reply) return denies(reply, event) ? blocked() : { message };
  return code === 0 ? {} : { message: `${who} failed: ${complaint ?? `exit code ${code}`}` };
}

function denies({ decision, permissionDecision }: JsonObject, event: HookEvent): boolean {
  if (decision === 'block') return true;
  if (event === 'PreToolUse') return permissionDecision === 'deny' || decision === 'deny';
  return event === 'PermissionRequest' && asObject(decision)?.behavior === 'deny';
}

function readReason({
  permissionDecision,
  permissionDecisionReason,
  reason,
  decision,
}: JsonObject): string | undefined {
  const ofPermission = permissionDecision === 'allow' ? undefined : asText(permissionDecisionReason);
  return ofPermission ?? asText(reason) ?? asText(asObject(decision)?.message);
}

function readHalt(reply: JsonObject, who: string): string | undefined {
  if (reply.continue !== false) return undefined;
  return asText(reply.stopReason) ?? readReason(reply) ?? `Stopped by ${who}.`;
}

function readAsk(reply: JsonObject, who: string): string | undefined {
  if (reply.permissionDecision !== 'ask' && reply.permissionDecision !== 'defer') return undefined;
  return readReason(reply) ?? `${who} asks for approval.`;
}

/** `reword` is applied to each text. */
export function merge(
  replies: readonly HookDecision[],
  event: HookEvent,
  reword: (text: string | undefined) => string | undefined,
): HookDecision {
  const all = (key: Exclude<Effect, 'rewrite'>): string | undefined =>
    reword(joinParagraphs(replies.map((reply) => reply[key])));
  // At a stop, an end to all work overrules the hooks that would go on.
  if (isStop(event)) return { block: all('halt') ? undefined : all('block'), message: all('message') };
  return {
    halt: all('halt'),
    block: all('block'),
    ask: all('ask'),
    rewrite: replies.findLast(({ rewrite }) => rewrite)?.rewrite,
    context: all('context'),
    message: all('message'),
  };
}

/** For a runtime that cannot put the question to the user. */
export function withoutAsking({ ask, ...decision }: HookDecision): HookDecision {
  return {
    ...decision,
    block: decision.block ?? (ask && `${ask}\nThe user must approve this, and cannot be asked here.`),
  };
}

/** A refusal, with the context that a runtime would drop beside one. */
export function refusal({ block, context }: HookDecision): string | undefined {
  return block && joinParagraphs([block, context]);
}
