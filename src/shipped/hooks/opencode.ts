// The adapter as a plugin of OpenCode. The types are the part of its API that is used, as of OpenCode 1.19.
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

interface MessagePart {
  type: string;
  text?: string;
  synthetic?: boolean;
  metadata?: JsonObject;
}

interface OpenCode {
  directory: string;
  client: {
    session: {
      messages(request: {
        path: { id: string };
      }): Promise<{ data?: { info: { role: string }; parts: MessagePart[] }[] }>;
      abort(request: { path: { id: string } }): Promise<unknown>;
      promptAsync(request: { path: { id: string }; body: JsonObject }): Promise<unknown>;
    };
    tui: { showToast(request: { body: { message: string; variant: 'info' } }): Promise<unknown> };
  };
}

interface InSession {
  sessionID: string;
}

interface InCall extends InSession {
  tool: string;
  callID: string;
}

interface BusEvent {
  type: string;
  properties: InSession & { info?: { parentID?: string }; permission?: string };
}

interface SessionState {
  /** For a subagent's session. */
  parent?: string;
  agent?: string;
  model?: unknown;
  isNew?: boolean;
  /** What its start's hooks said. It is added to every request. */
  start?: Promise<string | undefined>;
  /** Kept here, since the server does not answer once it is closing. */
  messages?: TranscriptMessage[];
  /** A turn is under way, and has neither failed nor been interrupted. */
  isWorking?: boolean;
  isContinuing?: boolean;
  toolCalls?: number;
  /** The command that the next message stands for, as it was typed. */
  typed?: string;
}

/** Marks a prompt that a Stop hook sent, for this plugin and for others that askconv has ported. */
const FROM_HOOK = 'askconvStopHook';
const isVisibleText = ({ type, synthetic }: MessagePart): boolean => type === 'text' && !synthetic;

export async function hooks({ directory, client }: OpenCode) {
  const here = dirname(fileURLToPath(import.meta.url));
  const sessions = new Map<string, SessionState>();
  const getSession = (id: string): SessionState => sessions.get(id) ?? (sessions.set(id, {}).get(id) as SessionState);
  /** What hooks said before a tool ran, by call. */
  const beforeTool = new Map<string, string | undefined>();
  /** OpenCode does not wait for the handler of an event, but does for `dispose`. */
  let stopping: Promise<unknown> = Promise.resolve();
  const show = (message: string): void =>
    void client.tui.showToast({ body: { message, variant: 'info' } }).catch(() => {});

  async function raise(event: HookEvent, id: string, more: JsonObject, call?: NativeCall): Promise<HookDecision> {
    const session = getSession(id);
    const agent = session.parent && { agent_id: id, agent_type: session.agent };
    const fields = { session_id: session.parent ?? id, cwd: directory, ...agent, ...more };
    const history = { messages: () => session.messages ?? [], toolCalls: () => session.toolCalls ?? 0 };
    const decision = await fire(TABLE, here, { event, fields, call, ...history });
    const shown = joinParagraphs([decision.message, decision.halt]);
    if (shown) show(shown);
    if (decision.halt) {
      session.isWorking = false;
      await client.session.abort({ path: { id: session.parent ?? id } });
    }
    return withoutAsking(decision);
  }

  async function earlierMessages(id: string): Promise<TranscriptMessage[]> {
    const { data = [] } = await client.session.messages({ path: { id } });
    return data.map(({ info, parts }) => ({ role: info.role, text: contentText(parts.filter(isVisibleText)) }));
  }

  async function start(id: string, source: string): Promise<string | undefined> {
    return (await raise(getSession(id).parent ? 'SubagentStart' : 'SessionStart', id, { source })).context;
  }

  /** After a compaction. `before` stays in force if the hooks now say nothing. */
  async function restart(id: string, before: SessionState['start']): Promise<string | undefined> {
    await raise('PostCompact', id, { trigger: 'auto' });
    return (await start(id, 'compact')) ?? before;
  }

  /** Throws to refuse the prompt. What hooks add goes at the end of `lastPart`. */
  async function submitPrompt(id: string, prompt: string, lastPart: MessagePart | undefined): Promise<void> {
    const { block, context } = await raise('UserPromptSubmit', id, { prompt });
    if (block) {
      show(block);
      throw new Error(block);
    }
    if (lastPart && context) lastPart.text = joinParagraphs([lastPart.text, context]);
  }

  async function endTurn(id: string, session: SessionState): Promise<void> {
    if (session.isWorking) stopping = Promise.allSettled([stopping, stop(id, session)]);
    session.isWorking = false;
    await stopping;
  }

  async function stop(id: string, session: SessionState): Promise<void> {
    const fields = { stop_hook_active: session.isContinuing ?? false };
    const { block } = await raise(session.parent ? 'SubagentStop' : 'Stop', id, fields);
    if (!block || session.parent) return;
    const parts = [{ type: 'text', text: block, metadata: { [FROM_HOOK]: true } }];
    await client.session.promptAsync({ path: { id }, body: { parts, agent: session.agent, model: session.model } });
  }

  return {
    async 'command.execute.before'({
      sessionID,
      command,
      arguments: rest,
    }: InSession & Record<'command' | 'arguments', string>) {
      getSession(sessionID).typed = `/${command} ${rest}`.trim();
    },
    async 'chat.message'({ sessionID }: InSession, { message, parts }: { message: JsonObject; parts: MessagePart[] }) {
      const session = getSession(sessionID);
      const isContinuing = parts.some(({ metadata }) => metadata?.[FROM_HOOK]);
      Object.assign(session, { agent: message.agent, model: message.model, isContinuing });
      session.messages ??= session.isNew ? [] : await earlierMessages(sessionID);
      session.start ??= start(sessionID, session.isNew ? 'startup' : 'resume');
      await session.start;
      const typed = parts.filter(isVisibleText);
      const prompt = session.typed ?? contentText(typed);
      session.typed = undefined;
      if (!session.parent && !isContinuing) await submitPrompt(sessionID, prompt, typed.at(-1));
      session.messages.push({ role: 'user', text: prompt });
      session.isWorking = true;
    },
    async 'experimental.chat.system.transform'({ sessionID }: InSession, { system }: { system: string[] }) {
      const context = await sessions.get(sessionID)?.start;
      if (context) system.push(context);
    },
    async 'experimental.text.complete'({ sessionID }: InSession, { text }: { text: string }) {
      getSession(sessionID).messages?.push({ role: 'assistant', text });
    },
    async 'experimental.session.compacting'({ sessionID }: InSession, summary: { context: string[] }) {
      const { context } = await raise('PreCompact', sessionID, { trigger: 'auto', custom_instructions: '' });
      if (context) summary.context.push(context);
    },
    async 'tool.execute.before'({ tool, sessionID, callID }: InCall, { args: input }: { args: JsonObject }) {
      const session = getSession(sessionID);
      session.toolCalls = (session.toolCalls ?? 0) + 1;
      const { block, rewrite, context } = await raise(
        'PreToolUse',
        sessionID,
        { tool_use_id: callID },
        { tool, input },
      );
      if (block) throw new Error(refusal({ block, context }));
      if (rewrite) replaceFields(input, rewrite);
      if (context) beforeTool.set(callID, context);
    },
    async 'tool.execute.after'(
      { tool, sessionID, callID, args: input }: InCall & { args: JsonObject },
      // A server's tool has `content` in place of `output`.
      result: { output?: string; content?: MessagePart[]; metadata?: { exit?: number } },
    ) {
      const output = contentText(result.output ?? result.content);
      const code = result.metadata?.exit;
      const call = { tool, input, result: code ? `Exit code ${code}\n${output}` : output };
      const decision = await raise(
        code ? 'PostToolUseFailure' : 'PostToolUse',
        sessionID,
        { tool_use_id: callID },
        call,
      );
      const text = joinParagraphs([beforeTool.get(callID), decision.context]);
      beforeTool.delete(callID);
      if (text && result.content) result.content.push({ type: 'text', text });
      else if (text) result.output = `${output}\n\n${text}`;
    },
    async event({ event: { type, properties } }: { event: BusEvent }) {
      const { sessionID, info, permission } = properties;
      if (type === 'session.created') Object.assign(getSession(sessionID), { isNew: true, parent: info?.parentID });
      const session = sessions.get(sessionID);
      if (!session) return;
      if (type === 'permission.asked') {
        const message = `OpenCode needs your permission to use ${permission}`;
        await raise('Notification', sessionID, { notification_type: 'permission_prompt', message });
      }
      if (type === 'session.compacted' && !session.parent) session.start = restart(sessionID, session.start);
      if (type === 'session.error') session.isWorking = false;
      if (type === 'session.idle') await endTurn(sessionID, session);
    },
    async dispose() {
      await stopping;
      for (const [id, session] of sessions) {
        if (session.start && !session.parent) await raise('SessionEnd', id, { reason: 'other' });
      }
    },
  };
}
