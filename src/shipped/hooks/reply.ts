import type { HookDecision, HookEvent } from '../../core/hooks/table.js';
import { asObject } from '../../core/json.js';
import { asText, joinParagraphs, parseObject } from './json.js';
import type { HandlerResult } from './run.js';

/** One handler's decision, whose `rewrite` is still in Claude Code's fields. */
export interface Reply extends HookDecision {
  /** It said `continue: false`, which at a stop overrules the others. */
  halts?: boolean;
}

const BLOCKING_EXIT = 2;
const TAKES_PLAIN_TEXT: readonly HookEvent[] = ['SessionStart', 'UserPromptSubmit'];
const STOPS: readonly HookEvent[] = ['Stop', 'SubagentStop'];
/** The tool has run, so a block is a word to the model. */
const AFTER_TOOL: readonly HookEvent[] = ['PostToolUse', 'PostToolUseFailure'];

/** Reads a handler's result as Claude Code does. `who` names the plugin's hook in a message. */
export function readReply({ code, stdout, stderr }: HandlerResult, event: HookEvent, who: string): Reply {
  const json = parseObject(stdout);
  // A script that notices another runtime puts these keys at the top.
  const said = { ...json, ...asObject(json?.hookSpecificOutput) };
  const message = asText(said.systemMessage);
  const complaint = asText(stderr.trim());
  const halts = said.continue === false;
  const reason = asText(said.permissionDecisionReason) ?? asText(said.reason) ?? asText(said.stopReason);
  const refuses =
    code === BLOCKING_EXIT ||
    said.decision === 'block' ||
    (event === 'PreToolUse' && [said.permissionDecision, said.decision].includes('deny')) ||
    (halts && !STOPS.includes(event));
  const block = refuses
    ? (reason ?? (code === BLOCKING_EXIT ? complaint : undefined) ?? message ?? `Blocked by ${who}.`)
    : undefined;
  const isPlain = !json && code === 0 && TAKES_PLAIN_TEXT.includes(event);
  const context = asText(isPlain ? stdout.trim() : said.additionalContext);
  const hasFailed = code !== 0 && !refuses && !json;

  const reply = { halts, message: hasFailed ? `${who} failed: ${complaint ?? `exit code ${code}`}` : message };
  if (AFTER_TOOL.includes(event)) return { ...reply, context: joinParagraphs([block, context]) };
  if (STOPS.includes(event)) return { ...reply, block: joinParagraphs([block, context]) };
  if (event !== 'PreToolUse') return { ...reply, block, context };
  const asks = said.permissionDecision === 'ask' || said.permissionDecision === 'defer';
  const ask = asks ? (reason ?? `${who} asks for approval.`) : undefined;
  return { ...reply, block, ask, context, rewrite: asObject(said.updatedInput) };
}

export function merge(replies: readonly Reply[], event: HookEvent): HookDecision {
  const all = (key: 'block' | 'ask' | 'context' | 'message'): string | undefined =>
    joinParagraphs(replies.map((reply) => reply[key]));
  const isHalted = STOPS.includes(event) && replies.some(({ halts }) => halts);
  return {
    block: isHalted ? undefined : all('block'),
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
