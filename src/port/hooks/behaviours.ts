// What a hook seems to do, from the words in its command and its scripts.
import { matchesAll } from '../../core/hooks/matcher.js';
import type { HookBehaviour } from '../../targets/hooks/model.js';
import type { Hook } from './hook.js';
import { effectiveMatcher } from './subjects.js';

export const READS_TRANSCRIPT = /transcript_path/;
const BEYOND_MESSAGES = /\btool_(?:use|result)\b|toolUseResult|(?:in|out)put_tokens/;
const BLOCKS = /\bexit(?:Code)?[ (=]{1,3}2\b|\breturn 2\b|["']block\\?["']/;
const CONTEXT = /additionalContext/;
const REPLY_EVENT = /hookEventName(?:[\\"']*\s*[:=]\s*\\?["'](?<name>\w+)\\?["'])?/g;
/** A command whose output is neither captured nor sent elsewhere. */
const PRINTS = /^(?!.*(?:[>|]|\$\(|stderr)).*(?:\b(?:echo|printf) |\bcat +[<"$]|\bprint\(|console\.log|stdout\.write)/m;

/** Nobody waits for a hook in the background, so its reply counts for nothing in Claude Code either. */
const replies =
  (sign: RegExp) =>
  ({ text, fields }: Hook): boolean =>
    !fields.async && sign.test(text);

/** One script may serve several events, and address all of its context to the others. */
function givesContext({ text, otherEvents }: Hook): boolean {
  const addressed = [...text.matchAll(REPLY_EVENT)].map(({ groups }) => groups?.name ?? '');
  return CONTEXT.test(text) && !(addressed.length > 0 && addressed.every((name) => otherEvents.includes(name)));
}

const repliesWithContext = (hook: Hook): boolean => !hook.fields.async && givesContext(hook);

export const BEHAVIOURS: Record<HookBehaviour, (hook: Hook, invocations: () => string[]) => boolean> = {
  block: replies(BLOCKS),
  halt: replies(/\bcontinue\W{1,6}[Ff]alse/),
  ask: replies(/permissionDecision\W{1,8}ask\b|["']ask\\?["']/),
  rewrite: replies(/updatedInput/),
  context: repliesWithContext,
  message: replies(/systemMessage/),
  continues: (hook) => replies(BLOCKS)(hook) || repliesWithContext(hook),
  allow: replies(/\bbehavior\W{1,8}allow\b|["']allow\\?["']/),
  prints: replies(PRINTS),
  replacesOutput: replies(/updated(?:MCP)?ToolOutput/),
  speaksLater: (hook) => Boolean(hook.fields.async) && givesContext(hook),
  envFile: ({ text }) => text.includes('CLAUDE_ENV_FILE'),
  readsToolCalls: ({ text }) => READS_TRANSCRIPT.test(text) && BEYOND_MESSAGES.test(text),
  namesCommand: ({ text }, invocations) => invocations().some((name) => text.includes(name)),
  coversOtherTools: (hook) => effectiveMatcher(hook)?.replace(/^\^|\$$/g, '') !== 'Bash',
  matchesAll: ({ matcher }) => matchesAll(matcher),
};
