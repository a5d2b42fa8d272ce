import type { ComponentKind } from '../core/plan.js';
import type { AskRules } from './ask-rules.js';
import type { Asking } from './asking.js';
import type { AgentTypes, Instructions } from './equivalents.js';
import type { Fields } from './fields.js';
import type { HookSupport } from './hooks/model.js';
import type { InstructionSupport } from './instructions.js';
import type { Lsp } from './lsp/model.js';
import type { MarketplaceFormat, PluginMetadata } from './marketplaces.js';
import type { Mcp } from './mcp/model.js';
import type { OwnKeys, Shape } from './own-keys.js';

/** A runtime, as data. Paths are relative to its root: its folder in a project, its user folder or a plugin. */
export interface Target {
  id: string;
  name: string;
  /** Whether its facts come from running the real program, or only from reading about it. */
  evidence: 'run' | 'read';
  /** Its folder is shared with other runtimes, so it is written only when asked for by name. */
  notInAll?: boolean;
  /** Any plugin may have its id in a folder's name, so such a folder is no sign of a port. */
  isCommonWord?: boolean;
  asking: Asking;
  /** It reads all that a source holds, so only names and paths change. `port/claude/` writes its port. */
  isClaudeCode?: boolean;
  /** Without it, no hook is ported. */
  hooks?: HookSupport;
  /** Without it, no server is ported, and the names of servers' tools stay. */
  mcp?: Mcp;
  /** Without it, no language server is ported. */
  lsp?: Lsp;
  projectFolder: string;
  /** In `projectFolder`: folders that it no longer reads, where an earlier port may lie. */
  retiredFolders?: readonly string[];
  userFolder: UserFolder;
  /** Relative to the home folder: one that it no longer reads, from which `--global` moves what askconv wrote. */
  formerUserFolder?: string;
  skills: SkillFormat;
  /** Without one, commands become skills. */
  commands?: Format;
  /** Without one, agents become skills. */
  agents?: AgentFormat;
  plugin?: PluginFormat;
  /** Its names for Claude's tools, where they were verified and do not vary by model. */
  tools?: Record<string, string>;
  agentTypes?: AgentTypes;
  instructions?: Instructions;
  /** Without it, CLAUDE.md and rules are not ported. */
  takesInstructions?: InstructionSupport;
  /** Claude's tools that it has nothing like, so that a rule against one holds by itself. */
  lacksTools?: readonly string[];
  askRules?: AskRules;
  /** Its own slash commands, as its help or its docs list them. */
  builtInCommands?: readonly string[];
  /** Whether one of those runs in place of a port of its name, where that is known. */
  builtInWins?(name: string, kind: ComponentKind): boolean;
  /** Other folders that it reads skills from, and whose skill can win over ours of the same name. */
  shadowedBy?: string[];
  /** It loads a project's `.claude/agents` and `.claude/commands` too. */
  loadsClaudeComponents?: boolean;
  /** The most that its model gets when it reads a file, where that is under 50 KB. */
  maxReadKilobytes?: number;
  /** Its file tools refuse what is outside the project, unless the user adds the folder with this command. */
  addFolder?: string;
  /** Where `--ask-tool` puts the question tool, and how preambles ask once it is there. */
  askTool?: AskTool;
}

export interface AskTool {
  path: string;
  program: 'pi-tool' | 'question-server';
  asking: Asking;
  /** Where the program is an MCP server: its name, and what its entry needs besides the command. */
  server?: { name: string; entry: Fields };
}

export interface UserFolder {
  /** Relative to the home folder. */
  path: string;
  /** A variable that replaces the folder. */
  variable?: string;
  /** A variable that replaces the folder above it. */
  parentVariable?: string;
}

/** How one kind of file is written. `{name}` stands for the emitted name. */
export interface Format {
  path: string;
  /** What the user types. */
  invocation: string;
  /** The frontmatter keys that it takes besides `description`, or all of Claude's. */
  keys: readonly string[] | 'all';
  own?: OwnKeys;
  /** The file is TOML, with the body under this key. */
  tomlKey?: string;
  template?: Template;
  maxDescription?: number;
  /** Names that the runtime uses itself, and that would hide a file or be overridden by it. */
  builtIn?: readonly string[];
  /** It loads and invokes a name that has letters of any script, and perhaps the marks that some scripts need. */
  anyScript?: 'letters' | 'letters-and-marks';
  /** The model is offered such a command as it is a skill. */
  isOffered?: boolean;
  /** A file of this name would turn its folder into one skill, and hide the others there. It is written as a skill. */
  skillFile?: string;
  /** Folders become namespaces, as in `/git:commit`. */
  nests?: boolean;
}

export interface SkillFormat extends Format {
  /**
   * A YAML file in the skill's folder: its keys by section, what in it keeps the model from invoking the skill, and
   * the way to a prompt that may name skills.
   */
  sideFile?: { path: string; keys: Record<string, Record<string, Shape>>; manual: Fields; prompt: readonly string[] };
  /** Its own frontmatter for the same. */
  manualFields?: Fields;
  /** What is lost by marking a skill manual. */
  manualCaveat?: string;
  /** Where the user cannot invoke a manual skill. */
  manualUnreachable?: string;
  /** Without it, the model is told of every skill, or no limit is known. */
  list?: SkillList;
  /** How many folders deep it looks for a `SKILL.md`, where it goes on looking inside a skill. */
  searchDepth?: number;
}

/** The list that tells a model which skills there are, as measured in the runtime. */
export interface SkillList {
  /** The folders that share it, in its order; `~` is the home folder. The skills of one group are sorted by name. */
  folders: readonly (readonly string[])[];
  /** It lists every skill of one name, and not only the first. */
  keepsDuplicates?: boolean;
  /** What the runtime's own skills leave of its budget, in the unit of `cost`. */
  room: number;
  /** What is set aside for every skill before any is given its `cost`. */
  reserved?(name: string): number;
  cost(name: string, description: string): number;
  /** Completes "the skills that do not fit …". */
  effect: string;
  /** What to do besides porting fewer. */
  remedy: string;
}

export interface AgentFormat extends Format {
  /** How a text addresses an agent, where that is not `@{name}`. */
  mention?: string;
  /** How far it can hold an agent to its tool list. */
  enforces: 'tools' | 'read-only' | 'by-hook';
  /** Its name for each Claude tool that an agent can be given. */
  tools?: Record<string, string>;
  /** The Claude tools whose work an agent can do though its list does not name them. */
  alwaysHas?: readonly string[];
  /** One permission covers editing a file and creating one. */
  editsAndCreates?: boolean;
  /** An agent that another agent starts gets only the tools that both have. */
  cutsNestedTools?: boolean;
  /** How its list names a server's tool, or with `*` all of them. Undefined where it cannot. */
  mcpTool?(server: string, tool: string): string | undefined;
  /** The keys that only this runtime has. */
  fields?(access: Access): Fields;
}

/** What an agent may do. */
export interface Access {
  /** In the runtime's names. Undefined where the agent has every tool. */
  tools?: string[];
  readOnly: boolean;
  asks: boolean;
  /** It may not search the web. Only for a runtime that has no list of tools. */
  lacksSearch?: boolean;
}

/** What the runtime does to a body before the model sees it. */
export interface Template {
  /** What it replaces with all the arguments. */
  allArguments?: string;
  /** The `$n` that it replaces with the first argument. */
  firstArgument?: 0 | 1;
  /** It replaces them only when the user invokes the file, and not when the model loads it. */
  onlyWhenTyped?: boolean;
  /** It leaves a placeholder alone after a backslash. */
  takesEscapes?: boolean;
  /** It does not append the arguments to a body that has no placeholder, as Claude Code does. */
  dropsArguments?: boolean;
  /** What goes around a command that it runs at load time. */
  shell?: readonly [open: string, close: string];
  /** It attaches the file that `@path` names. */
  attaches?: boolean;
  /** A text with a hazard that has no escape is loaded by a short command, which the user invokes in its place. */
  isRelayed?: boolean;
  hazards: readonly Hazard[];
}

/** Ordinary text that a runtime would take for template syntax. */
export interface Hazard {
  /** Global. With an escape, it matches no more than has to change, and looks ahead at the rest. */
  pattern: RegExp;
  /** Completes "the runtime would …". */
  effect: string;
  /** A spelling that the runtime leaves alone. Without one, the text stays and the run warns. */
  escape?(match: RegExpExecArray, language: string): string;
  /** The escape is not the same text to every reader, so the run reports it. */
  isVisible?: boolean;
  /** There is no escape, but the model still gets the text as it is. */
  isHarmless?: boolean;
  /** Tells the model how to read the escape. */
  note?: string;
}

export interface PluginFormat {
  /** What the runtime calls it. */
  noun: string;
  /** JSON files, by path. */
  manifests(about: PluginMetadata): Record<string, unknown>;
  marketplace?: MarketplaceFormat;
  /** What holds for the target only in a plugin. */
  target?: Pick<Target, 'name' | 'mcp'>;
  /** What the user types, with `{plugin}`, `{marketplace}`, and `{folder}` for the marketplace's or else the plugin's. */
  install: string;
  /** The kinds besides skills that a plugin can hold. The others become skills. */
  holds: readonly ('commands' | 'agents')[];
  /** The kinds before whose names the runtime itself puts `plugin:`. */
  namespaces?: readonly ('skills' | 'commands' | 'agents')[];
  /** Those of them that only a user types so. The model knows them without it. */
  onlyTyped?: readonly ('skills' | 'commands' | 'agents')[];
  /** Relative to the user folder, where that is the same for every install. */
  installedAt?: string;
}
