// Starts the handlers that an event or a call has matched.
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Handler, HookDecision, HookTable } from '../../core/hooks/table.js';
import type { JsonObject } from '../../core/json.js';
import type { FiredEvent } from './event.js';
import { isStop, readReply } from './reply.js';
import { type HandlerEnvironment, run, runSync } from './run.js';
import type { Scopes } from './scope.js';
import { writeTranscript } from './transcript.js';
import { IS_WINDOWS } from './windows.js';

/** What the handlers of one event share. */
export interface EventRun {
  table: HookTable;
  fired: FiredEvent;
  environment: HandlerEnvironment;
  scopes: Scopes;
  /** Names the plugin's hook in a message. */
  who: string;
}

interface MatchedHandler {
  handler: Handler;
  /** Its input, beyond the event's own. */
  fields?: JsonObject;
}

const NO_SHELL = 'Install sh. On Windows, install Git for Windows or set CLAUDE_CODE_GIT_BASH_PATH.';

/** At the same time, and each command once, as in Claude Code. */
export async function runHandlers(matched: readonly MatchedHandler[], context: EventRun): Promise<HookDecision[]> {
  if (matched.length === 0) return [];
  const { table, fired, environment, scopes, who } = context;
  const { event } = fired;
  const identity = ({ command, argv, isAsync, scope }: Handler): string =>
    JSON.stringify([command, argv, isAsync, scope]);
  const distinct = [...new Map(matched.map((each) => [identity(each.handler), each])).values()];
  const needsTranscript = isStop(event) || distinct.some(({ handler }) => handler.readsTranscript);
  const messages = needsTranscript ? fired.messages().filter(({ text }) => text) : undefined;
  const transcript = messages && writeTranscript(messages, fired.fields);
  const input = {
    ...fired.fields,
    permission_mode: fired.fields.permission_mode ?? 'default',
    hook_event_name: event,
    transcript_path: transcript ?? (IS_WINDOWS ? 'NUL' : '/dev/null'),
    ...(isStop(event) && {
      last_assistant_message: messages?.findLast(({ role }) => role === 'assistant')?.text ?? '',
    }),
    ...(event === 'SubagentStop' && { agent_transcript_path: transcript }),
  };
  makeIfAllowed(environment.variables.CLAUDE_PLUGIN_DATA as string);

  async function runOne({ handler, fields }: MatchedHandler): Promise<HookDecision> {
    const cannotStart = (cause: string, remedy: string): HookDecision => {
      const text = `askconv cannot start ${who}: ${cause}. ${remedy}`;
      return event === 'PreToolUse' && !handler.isAsync ? { block: text } : { message: text };
    };
    // An interpreter's own complaint could pass for a block, or for none.
    const root = environment.variables.CLAUDE_PLUGIN_ROOT as string;
    const gone = handler.files?.map((path) => join(root, path)).find((path) => !existsSync(path));
    if (gone) return cannotStart(`${gone} is gone`, table.remedy);
    const start = distinct.length === 1 && handler.mayHoldAdapter ? runSync : run;
    const result = await scopes.run(handler, environment, (own) =>
      start(handler, JSON.stringify({ ...input, ...fields }), own),
    );
    return result.lacksProgram && !handler.argv
      ? cannotStart('there is no shell', NO_SHELL)
      : readReply(result, event, who);
  }

  return Promise.all(distinct.map(runOne));
}

function makeIfAllowed(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch {
    // A home folder that is read-only must not stop the hooks that keep no data.
  }
}
