// The adapter as an extension of pi. The types are the part of its API that is used, as of pi 1.10.
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { HookDecision, HookEvent, HookTable } from '../../core/hooks/table.js';
import type { JsonObject } from '../../core/json.js';
import { type NativeCall, replaceFields } from './calls.js';
import { fire } from './fire.js';
import { contentText, joinParagraphs } from './json.js';
import { refusal, withoutAsking } from './reply.js';
import type { TranscriptMessage } from './transcript.js';

/** The port writes it above this program. */
declare const TABLE: HookTable;

interface ToolEvent {
  toolName: string;
  toolCallId: string;
  input: JsonObject;
}

interface Events {
  session_start: { reason: string };
  session_compact: { reason: string };
  session_before_compact: { reason: string; customInstructions?: string };
  session_shutdown: { reason: string };
  input: { text: string; source: string };
  before_agent_start: object;
  tool_call: ToolEvent;
  tool_result: ToolEvent & { content: unknown[]; isError: boolean };
  agent_before_settle: { outcome: string; entries: unknown[] };
}

interface EventContext {
  cwd: string;
  hasUI: boolean;
  abort(): void;
  sessionManager: { getSessionId(): string; getBranch(): { message?: { role: string; content: unknown } }[] };
  ui: { notify(text: string, level: 'info'): void; confirm(title: string, text: string): Promise<boolean> };
}

interface PiEventApi {
  on<E extends keyof Events>(event: E, handler: (event: Events[E], context: EventContext) => unknown): void;
  sendMessage(message: object): void;
}

const SOURCES: Record<string, string> = { startup: 'startup', new: 'clear', resume: 'resume', fork: 'resume' };
const ENDS: Record<string, string> = { quit: 'other', new: 'clear', resume: 'resume', fork: 'resume' };
const FAILED_COMMAND = /^(?<output>.*)\n\nCommand exited with code (?<code>\d+)$/s;
const compactTrigger = (reason: string): string => (reason === 'manual' ? reason : 'auto');

function sessionMessages({ sessionManager }: EventContext): TranscriptMessage[] {
  const all = sessionManager.getBranch().flatMap(({ message }) => message ?? []);
  const spoken = all.filter(({ role }) => role === 'user' || role === 'assistant');
  return spoken.map(({ role, content }) => ({ role, text: contentText(content) }));
}

export default function hooks(pi: PiEventApi): void {
  const here = dirname(fileURLToPath(import.meta.url));
  const note = (content: string) => ({ customType: `${TABLE.plugin}-hook`, content, display: false });
  /** What hooks said before a tool ran, by call. */
  const beforeTool = new Map<string, string | undefined>();
  let beforeTurn: string | undefined;
  let isContinuing = false;
  let toolCalls = 0;

  async function raise(
    event: HookEvent,
    context: EventContext,
    more: JsonObject,
    call?: NativeCall,
  ): Promise<HookDecision> {
    const fields = { session_id: context.sessionManager.getSessionId(), cwd: context.cwd, ...more };
    const messages = () => sessionMessages(context);
    const decision = await fire(TABLE, here, { event, fields, call, messages, toolCalls: () => toolCalls });
    const shown = joinParagraphs([decision.message, decision.halt]);
    if (shown) context.ui.notify(shown, 'info');
    if (decision.halt) context.abort();
    return decision;
  }

  pi.on('session_start', async ({ reason }, context) => {
    if (SOURCES[reason]) beforeTurn = (await raise('SessionStart', context, { source: SOURCES[reason] })).context;
  });
  pi.on('session_compact', async ({ reason }, context) => {
    await raise('PostCompact', context, { trigger: compactTrigger(reason) });
    const decision = await raise('SessionStart', context, { source: 'compact' });
    if (decision.context) pi.sendMessage(note(decision.context));
  });
  pi.on('session_before_compact', async ({ reason, customInstructions = '' }, context) => {
    const fields = { trigger: compactTrigger(reason), custom_instructions: customInstructions };
    return (await raise('PreCompact', context, fields)).block ? { cancel: true } : undefined;
  });
  pi.on('session_shutdown', async ({ reason }, context) => {
    if (ENDS[reason]) await raise('SessionEnd', context, { reason: ENDS[reason] });
  });

  pi.on('input', async ({ text, source }, context) => {
    if (source === 'extension') return undefined;
    isContinuing = false;
    const decision = await raise('UserPromptSubmit', context, { prompt: text });
    if (decision.block) context.ui.notify(decision.block, 'info');
    else beforeTurn = joinParagraphs([beforeTurn, decision.context]);
    return decision.block ? { action: 'handled' } : undefined;
  });
  pi.on('before_agent_start', () => {
    const message = beforeTurn && note(beforeTurn);
    beforeTurn = undefined;
    return message ? { message } : undefined;
  });
  pi.on('agent_before_settle', async ({ outcome, entries }, context) => {
    if (outcome !== 'completed') return undefined;
    const { block } = await raise('Stop', context, { stop_hook_active: isContinuing });
    isContinuing = Boolean(block);
    if (!block) return undefined;
    return { entries: [...entries, { type: 'custom_message', ...note(block), display: true }], continue: true };
  });

  pi.on('tool_call', async ({ toolName: tool, toolCallId, input }, context) => {
    toolCalls += 1;
    const given = await raise('PreToolUse', context, { tool_use_id: toolCallId }, { tool, input });
    const decision = context.hasUI ? given : withoutAsking(given);
    if (decision.block) return { block: true, reason: refusal(decision) };
    if (decision.ask && !(await context.ui.confirm(`Allow ${tool}?`, decision.ask))) {
      return { block: true, reason: `${decision.ask}\nThe user declined.` };
    }
    if (decision.rewrite) replaceFields(input, decision.rewrite);
    beforeTool.set(toolCallId, decision.context);
    return undefined;
  });
  pi.on('tool_result', async ({ toolName: tool, toolCallId, input, content, isError }, context) => {
    const call = { tool, input, result: contentText(content).replace(FAILED_COMMAND, 'Exit code $<code>\n$<output>') };
    const decision = await raise(
      isError ? 'PostToolUseFailure' : 'PostToolUse',
      context,
      { tool_use_id: toolCallId },
      call,
    );
    const text = joinParagraphs([beforeTool.get(toolCallId), decision.context]);
    beforeTool.delete(toolCallId);
    return text ? { content: [...content, { type: 'text', text }] } : undefined;
  });
}
