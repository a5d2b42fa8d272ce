import type { Effect, HookDecision, HookEvent } from '../../core/hooks/table.js';
import { asObject } from '../../core/json.js';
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
export function readReply({ code, stdout, stderr }: HandlerResult, event: HookEvent, who: string): HookDecision {
  // This also drops a byte order mark.
  const output = stdout.trim();
  const json = parseObject(output);
  const specific = asObject(json?.hookSpecificOutput);
  // A script that notices another runtime puts these keys at the top.
  const said = { ...json, ...specific };
  const permission = asObject(said.decision);
  const complaint = asText(stderr.trim());
  const given = said.permissionDecision === 'allow' ? undefined : asText(said.permissionDecisionReason);
  const reason = given ?? asText(said.reason) ?? asText(permission?.message);
  const refuses =
    code === BLOCKING_EXIT ||
    said.decision === 'block' ||
    (event === 'PreToolUse' && [said.permissionDecision, said.decision].includes('deny')) ||
    (event === 'PermissionRequest' && permission?.behavior === 'deny');
  const hasFailed = code !== 0 && !refuses && !json;
  const message = hasFailed ? `${who} failed: ${complaint ?? `exit code ${code}`}` : asText(said.systemMessage);
  const block = refuses
    ? (reason ?? (code === BLOCKING_EXIT ? complaint : undefined) ?? message ?? `Blocked by ${who}.`)
    : undefined;
  const halt = said.continue === false ? (asText(said.stopReason) ?? reason ?? `Stopped by ${who}.`) : undefined;
  const isPlain = !json && code === 0 && TAKES_PLAIN_TEXT.includes(event);
  // At a stop, context keeps the model going, so a key that Claude Code ignores must not count.
  const context = capContext(asText(isPlain ? output : (isStop(event) ? specific : said)?.additionalContext));

  if (AFTER_TOOL.includes(event)) return { message, halt, context: joinParagraphs([block, context]) };
  if (isStop(event)) return { message, halt, block: joinParagraphs([block, context]) };
  if (event !== 'PreToolUse') return { message, block: block ?? halt, context };
  const asks = said.permissionDecision === 'ask' || said.permissionDecision === 'defer';
  const ask = asks ? (reason ?? `${who} asks for approval.`) : undefined;
  return { message, halt, block: block ?? halt, ask, context, rewrite: asObject(said.updatedInput) };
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
