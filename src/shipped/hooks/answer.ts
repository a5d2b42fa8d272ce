// For the runtimes that start a command at each event: from their input to the text that the command prints.
import type { HookDecision, HookTable, NativeEvent, PayloadFormat } from '../../core/hooks/table.js';
import type { JsonObject } from '../../core/json.js';
import type { FiredEvent } from './event.js';
import { fire } from './fire.js';
import { asText, joinParagraphs, parseObject } from './json.js';
import { readPayload, writeReply } from './payload.js';
import { readState, writeState } from './state.js';

/** `here` is the adapter's folder, and `event` the runtime's name for it. */
export async function answer(table: HookTable, here: string, event: string, json: JsonObject): Promise<string> {
  const native = table.events[event] as NativeEvent;
  const payload = table.payload as PayloadFormat;
  const fired = readPayload(json, native, table);
  if (!fired) return '';
  const isPrompt = fired.event === 'UserPromptSubmit';
  const stopReason = ['reason', table.plugin, fired.fields.session_id];
  if (isPrompt && payload.promptsAfterStop && isEcho(stopReason, fired)) return '';

  const decision = await fire(table, here, fired);
  if (fired.call && native.raises.includes('Notification') && !decision.block) {
    const notice = {
      notification_type: 'permission_prompt',
      message: `Permission is needed to use ${fired.call.tool}`,
    };
    await fire(table, here, {
      ...fired,
      event: 'Notification',
      fields: { ...fired.fields, ...notice },
      call: undefined,
    });
  }
  if (fired.event === 'Stop' && payload.promptsAfterStop && decision.block)
    writeState(stopReason, decision.block.trim());
  return writeReply(
    isPrompt && payload.keepsLastContext ? withOthersContext(decision, fired) : decision,
    native,
    payload,
  );
}

/** A Stop hook's reason comes back as a prompt, which is not the user's. */
function isEcho(key: readonly unknown[], { fields }: FiredEvent): boolean {
  const reason = readState(key);
  if (reason) writeState(key, '');
  return reason !== '' && String(fields.prompt).includes(reason);
}

/** The runtime runs one plugin's adapter after another, so each repeats what those before it said of this prompt. */
function withOthersContext(decision: HookDecision, { fields }: FiredEvent): HookDecision {
  const { session_id, timestamp } = fields;
  if (!decision.context || !timestamp) return decision;
  const key = ['prompt', session_id];
  const earlier = parseObject(readState(key));
  const context = joinParagraphs([
    earlier?.timestamp === timestamp ? asText(earlier.context) : undefined,
    decision.context,
  ]);
  writeState(key, JSON.stringify({ timestamp, context }));
  return { ...decision, context };
}
