// The ways in which a ported hook differs from one in Claude Code. Warnings and docs/hooks.md both come from here.
import type { Effect, HookEvent } from '../../core/hooks/table.js';
import type { AdaptedHooks, Limitation } from './model.js';

const AFTER_TOOL = ['PostToolUse', 'PostToolUseFailure'] as const;
const NO_REWRITE = 'it cannot change the input, so a call that it would change is denied';

export const COUNTS_ALL_ROUNDS: Limitation = {
  event: 'Stop',
  when: 'continues',
  text: 'it keeps the model going for at most 8 rounds, even if tools are called',
};

export const ONLY_SHELL_FAILS: Limitation = {
  event: 'PostToolUseFailure',
  when: 'coversOtherTools',
  isLoss: true,
  text: 'it runs only for a shell command',
};

/** For a call that the adapter derives from another. */
export function cannotRewrite(tool: string): Limitation {
  return { event: 'PreToolUse', tool, when: 'rewrite', isLoss: true, text: NO_REWRITE };
}

/** What holds where a runtime's event lacks a reply that Claude Code obeys. */
const WITHOUT_REPLY: readonly (Limitation & { when: Effect })[] = [
  { event: 'PreCompact', when: 'block', isLoss: true, text: 'it cannot block' },
  { event: 'PreToolUse', when: 'ask', text: 'nobody can be asked, so its "ask" denies' },
  { event: 'PreToolUse', when: 'rewrite', isLoss: true, text: NO_REWRITE },
  { event: 'PreToolUse', when: 'context', isLoss: true, text: 'its additionalContext is lost' },
  { event: 'PreToolUse', when: 'halt', text: 'its "continue": false denies the call, and does not end the turn' },
  {
    event: AFTER_TOOL,
    when: 'halt',
    isLoss: true,
    text: 'its "continue": false is told to the model, and does not end the turn',
  },
];

const EVERYWHERE: readonly Limitation[] = [
  { event: 'SessionStart', when: 'envFile', isLoss: true, text: 'it gets no CLAUDE_ENV_FILE' },
  {
    event: 'PreToolUse',
    tool: 'AskUserQuestion',
    when: 'rewrite',
    isLoss: true,
    text: 'it cannot answer for the user',
  },
  { event: 'PermissionRequest', when: 'allow', isLoss: true, text: 'its "allow" does not approve the call' },
  { event: 'PostToolUse', when: 'replacesOutput', isLoss: true, text: "it cannot replace the tool's output" },
  { event: 'Notification', when: 'matchesAll', text: 'it runs only when a permission is wanted' },
  {
    when: 'readsToolCalls',
    isLoss: true,
    text: 'its transcript holds the text of messages, and no tool calls or token counts',
  },
  { when: 'speaksLater', isLoss: true, text: 'it runs in the background, and its additionalContext is lost' },
];

export function allLimitations({ dialect, limitations = [] }: AdaptedHooks): Limitation[] {
  const natives = Object.values(dialect.events);
  const raised = (event: HookEvent) => natives.filter(({ raises }) => raises.includes(event));
  const lacks = ({ event = [], when }: Pick<Limitation, 'event'> & { when: Effect }): boolean =>
    [event].flat().some((each) => raised(each).some(({ replies }) => !replies[when]));
  const editsInParts = Object.values(dialect.tools).some(({ patchIn, listIn }) => patchIn ?? listIn);
  const derived: (Limitation | false)[] = [
    lacks({ event: 'PreCompact', when: 'context' }) && {
      event: 'PreCompact',
      when: 'prints',
      isLoss: true,
      text: 'its output does not reach the request for the summary',
    },
    editsInParts && {
      event: 'PreToolUse',
      tool: ['Edit', 'Write'],
      when: 'rewrite',
      text: 'a patch or a list of edits that it would change is denied instead',
    },
  ];
  return [...limitations, ...WITHOUT_REPLY.filter(lacks), ...derived.filter((each) => each !== false), ...EVERYWHERE];
}
