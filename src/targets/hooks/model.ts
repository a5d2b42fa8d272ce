import type { Effect, HookAdapter, HookEvent, HookProtocol } from '../../core/hooks/table.js';
import type { JsonObject } from '../../core/json.js';
import type { SettingsFile } from '../../core/plan.js';

/** How a runtime runs Claude Code's hooks: through an adapter, or as they are. */
export type HookSupport = AdaptedHooks | NativeHooks;

interface InSettings {
  /** It rejects a file of settings that has comments. */
  isStrict?: boolean;
}

export interface NativeHooks extends InSettings {
  /** The settings file, and the shell word for the folder that holds it. */
  file: string;
  roots: Omit<Roots, 'plugin'>;
}

export interface AdaptedHooks extends InSettings {
  adapter: HookAdapter;
  dialect: HookProtocol;
  /** Where the runtime is told of the adapter, or where it loads it from. `{name}` stands for the plugin's. */
  host: CommandHost | { loads: string };
  /** By event, what a matcher can name where that is not a tool or an agent. */
  causes: Partial<Record<HookEvent, readonly string[]>>;
  /** The fields of Claude Code's input that it alone lacks. */
  lacks?: readonly string[];
  /** Beyond what the dialect shows. */
  limitations?: readonly Limitation[];
  /** A hook is told which subagent makes a call. A text says when it is not, and completes "…, but". */
  namesAgent?: true | string;
  /** The tools that run at the model's provider, whose calls reach no hook. */
  unseenTools?: readonly string[];
  /** It runs the hooks of a project's `.claude/settings.json` and `settings.local.json` by itself. */
  runsClaudeSettings?: boolean;
  /** What the user must do before hooks run, in a project and anywhere. `purpose` is that of askconv's own hook. */
  trust?: { project?: string; approve?(purpose?: string): string };
}

/** A runtime that starts a command at each event. In a plugin, each reads `hooks/hooks.json`. */
export interface CommandHost extends Pick<SettingsFile, 'onlyKeys' | 'hides'> {
  /** The file in a project or user folder. With `{name}` it is askconv's own, and without it the user's. */
  file: string;
  /** What a file of askconv's has beside `hooks`. */
  head?: Record<string, unknown>;
  /** The file has the events at its top, with no `hooks` around them. */
  isBare?: boolean;
  roots: Roots;
  /** On Windows it gives a command to PowerShell: the one under `key`, or else the same as elsewhere. */
  windows?: { key?: string; roots: Roots };
  /** What to print when the adapter cannot start, for a runtime that does not pass on stderr. */
  failureReply?(text: string, denies: boolean): JsonObject;
  /** It gives a command to the user's own shell, which may not be a POSIX one. */
  usesLoginShell?: boolean;
  /** The unit of `timeout`, in one second. */
  ticksPerSecond: number;
  /** The seconds that it gives an event at most. */
  maxSeconds?: Record<string, number>;
}

/**
 * The runtime's root in each layout, as a word of a POSIX shell or an expression of PowerShell.
 * `{adapter}` stands for the adapter's path from there.
 */
export interface Roots {
  project: string;
  global: string;
  plugin?: string;
}

/** Something that a hook seems to do. src/port/hooks/behaviours.ts has the signs. */
export type HookBehaviour =
  | Effect
  | 'continues'
  | 'allow'
  | 'prints'
  | 'replacesOutput'
  | 'speaksLater'
  | 'envFile'
  | 'readsToolCalls'
  | 'namesCommand'
  | 'coversOtherTools'
  | 'matchesAll';

/** A way in which a hook works differently than in Claude Code. */
export interface Limitation {
  /** It touches only a hook at these events, on these tools, and that does this. */
  event?: HookEvent | readonly HookEvent[];
  tool?: string | readonly string[];
  when?: HookBehaviour;
  /** The hook cannot do its job. */
  isLoss?: boolean;
  /** Completes "the hook runs there, but …". */
  text: string;
}
