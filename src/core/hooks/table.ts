// What a port tells the hook adapter. All of it is plain JSON.

import type { JsonObject } from '../json.js';
import type { ToolRule } from './rules.js';
import type { HookScope, WatchedSkill } from './scope.js';

/** The events of Claude Code that some runtime has. */
export type HookEvent =
  | 'SessionStart'
  | 'UserPromptSubmit'
  | 'PreToolUse'
  | 'PermissionRequest'
  | 'PostToolUse'
  | 'PostToolUseFailure'
  | 'Stop'
  | 'SubagentStart'
  | 'SubagentStop'
  | 'PreCompact'
  | 'PostCompact'
  | 'Notification'
  | 'SessionEnd';

/** What the hooks of one event ask for, together. */
export interface HookDecision {
  /** Why the call or the prompt is refused. At a stop, why the model must go on. */
  block?: string;
  /** Why the turn ends at a tool. It is for the user. */
  halt?: string;
  /** Why the user must approve the call. */
  ask?: string;
  /** The call's new input, in the runtime's fields. */
  rewrite?: JsonObject;
  /** For the model. */
  context?: string;
  /** For the user. */
  message?: string;
}

export type Effect = keyof HookDecision;

export interface Handler {
  event: HookEvent;
  matcher?: string;
  if?: string;
  /** The program and its arguments, in which Claude Code's folder variables are filled in. */
  argv?: readonly string[];
  /** Without `argv`, a command line and what reads it. */
  command?: string;
  shell?: string;
  /** The plugin's files that it names, from the plugin's root. */
  files?: readonly string[];
  seconds: number;
  isAsync?: boolean;
  /** For a hook in a frontmatter. With `once`, it ends with its first success. */
  scope?: HookScope;
  once?: boolean;
  readsTranscript?: boolean;
  /** It also gets a `Read` for each file that a shell command prints. */
  seesShellReads?: boolean;
  /** The adapter has nothing else to do, and the handler seems to leave no process behind that it would wait for. */
  mayHoldAdapter?: boolean;
  /** Its command as a project's Claude settings have it, for a runtime that runs their hooks itself. */
  inSettings?: string;
}

/** One of a runtime's events. */
export interface NativeEvent {
  raises: readonly HookEvent[];
  /** What the runtime obeys: the JSON to print, with `null` in the value's place, or `true` where code does it. */
  replies: { [E in Effect]?: JsonObject | true };
  /** Where this event alone has a field. See `PayloadFormat`. */
  paths?: Record<string, string>;
}

/** One of a runtime's tools, as a tool of Claude Code's. */
export interface ToolShape {
  name: string;
  /** Claude Code's name for each field that has another. */
  renames?: Record<string, string>;
  /** The field that holds a patch of several files. */
  patchIn?: string;
  /** The field that holds several edits. */
  listIn?: string;
  /** The field whose text has the addresses to fetch. */
  urlsIn?: string;
  /** It is the shell of a runtime that has no other way to read a file. */
  readsFiles?: boolean;
}

/** How a runtime that starts a command for each event writes to it. A path is keys with dots between them. */
export interface PayloadFormat {
  /** The path of each field that is not where Claude Code has it. `result` is the text that a tool gave. */
  paths: Record<string, string>;
  /** By field, Claude Code's word for each of the runtime's. */
  words?: Record<string, Record<string, string>>;
  /** A pattern for the result of a shell command that failed, whose group is the exit code. */
  failedCommand?: string;
  /** Patterns for what the runtime adds to a tool's output. */
  framing?: readonly string[];
  transcript: TranscriptFormat;
  /** A line of JSON before the reply that it shows to the user, with `null` in the text's place. */
  messageLine?: JsonObject;
  /** It raises UserPromptSubmit for the reason that a Stop hook gave. */
  promptsAfterStop?: boolean;
  /** Where no event may tell of a prompt: a pattern for a message that invokes a skill, whose group is the name. */
  invokesSkill?: string;
  /** Of the hooks that add context to a prompt, it keeps the last one's. */
  keepsLastContext?: boolean;
}

/** A runtime's own transcript, which is lines of JSON. */
export interface TranscriptFormat {
  /** The path of a line's kind, and who speaks in the kinds that are messages. */
  kind: string;
  speakers: Record<string, 'user' | 'assistant'>;
  /** The paths of a message's text, and of the subagent that it belongs to. */
  text: string;
  agent?: string;
  /** A pattern for a line that holds a call of a tool. */
  toolCall: string;
  /** The path of a shell command's exit code, in the line with the call's id. For a runtime whose event lacks it. */
  exitCode?: string;
  /** How a message starts that the runtime sends in the user's name. */
  ownStart?: string;
  /** Where it is, for the events that do not say. `folder` is in the home folder, unless the variable replaces it. */
  place?: { variable: string; folder: string; path: string };
  /** An event can come before the lines that precede it are saved. */
  savesLate?: boolean;
}

export interface HookProtocol {
  /** By the runtime's name. */
  events: Record<string, NativeEvent>;
  tools: Record<string, ToolShape>;
  /** A pattern for the name of a server's tool, with the groups `server` and `tool`. */
  mcpName: string;
  /** In such a name it writes `_` for `-`. */
  foldsHyphens?: boolean;
  /** Some of its versions drop an `@` before a path. */
  mayDropAt?: boolean;
  payload?: PayloadFormat;
}

export interface HookTable extends HookProtocol {
  plugin: string;
  /** From the adapter's folder. */
  root: string;
  /** The scripts that hooks start and that have to be executable, from `root`. */
  executables?: string[];
  /** Likewise, where the port lies in the project. */
  project?: string;
  handlers: readonly Handler[];
  rules?: readonly ToolRule[];
  skills?: Record<string, WatchedSkill>;
  /** Claude Code's names for the plugin's skills and agents. */
  names: Record<string, string>;
  /** The port's words for `plugin:name` and `/name`. */
  portNames: Record<string, string>;
  /** How to repair or remove the port. */
  remedy: string;
  /** Claude Code's names for servers' tools, or for their beginnings, longest first. */
  mcpNames: readonly (readonly [native: string, claude: string])[];
}

/** A program that is written into a port. */
export type HookAdapter = 'hooks-command' | 'hooks-opencode' | 'hooks-pi';
