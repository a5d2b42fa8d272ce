import type { Diagnostic } from './diagnostics/index.js';
import type { LanguageChoice } from './language.js';
import type { Mention } from './question.js';

export const LAYOUTS = ['project', 'plugin', 'mirror'] as const;
export type Layout = (typeof LAYOUTS)[number];

export const ASK_MODES = ['auto', 'menu', 'bridge'] as const;
export type AskMode = (typeof ASK_MODES)[number];

/** The parts of a plugin that run code without being called, and so need consent. */
export const CODE_KINDS = ['hooks', 'mcp', 'lsp'] as const;
export type CodeKind = (typeof CODE_KINDS)[number];

export interface PlanOptions {
  /** Target ids, already checked and with `all` expanded. */
  targets: readonly string[];
  layout: Layout;
  ask: AskMode;
  /** Plan for each runtime's user folder, not for a project. */
  global?: boolean;
  /** The output folder as the user names it, for the commands among a plan's steps. */
  out?: string;
  /** Undefined takes the plugin's name; an empty string asks for no prefix. */
  prefix?: string;
  askTool?: boolean;
  /** What the user lets run in a project or user folder. */
  with?: readonly CodeKind[];
  /** @internal What the user withdraws. That may leave nothing to port, which is then no error. */
  without?: readonly CodeKind[];
  /** @internal The sources are another's, so code in frontmatter needs consent too, and the plan has `footprints`. */
  isFetched?: boolean;
  /** By target id: a Claude model's name to the target's. */
  models?: Record<string, Record<string, string>>;
  /** By target id: a Claude tool's name to the target's. */
  tools?: Record<string, Record<string, string>>;
  /** By target id, and by the name of a skill, command or agent. */
  overrides?: Record<string, Record<string, Override>>;
  /** Added to every preamble. By target id, `all` is for those that have none of their own. */
  preamble?: string | Record<string, string>;
  /** Of askconv's own words in a menu. The default is `auto`. */
  language?: LanguageChoice;
  /** Globs of names: only these plugins. */
  plugins?: readonly string[];
  /** Globs of names: only these skills, commands and agents, with what they refer to. */
  only?: readonly string[];
  /** Whether to port a skill or an agent though the target cannot enforce its ban. */
  portAnyway?(item: LeftOut): boolean;
  /** @internal With `--root-marketplace`. */
  repositoryRoot?: RepositoryRoot;
}

/** The folder whose marketplaces list the ports. It is the output folder, or holds it. */
export interface RepositoryRoot {
  /** Its path from the working folder. */
  shownAs: string;
  /** The way from it to the output folder, and the way back. */
  out: string;
  up: string;
  /** By target id: the name of a marketplace that the author has there already. */
  ownNames: Record<string, string | undefined>;
  /** The URL that it is pushed to. */
  remote?: string;
}

/** A skill or an agent with a ban that a target cannot enforce. */
export interface LeftOut {
  target: string;
  /** Where it would be, as a planned file's. */
  path: string;
  diagnostic: Diagnostic;
}

/** Any other key is the runtime's own. */
export interface Override extends Record<string, unknown> {
  name?: string;
  description?: string;
  effort?: string;
}

export function isPartial({ plugins = [], only = [] }: Pick<PlanOptions, 'plugins' | 'only'>): boolean {
  return plugins.length + only.length > 0;
}

export function extraPreamble(preamble: PlanOptions['preamble'], target: string): string | undefined {
  return typeof preamble === 'object' ? (preamble[target] ?? preamble.all) : preamble;
}

/** A plugin's folder runs nothing until the user installs it, so it needs no consent. */
export function hasConsent(kind: CodeKind, options: Pick<PlanOptions, 'layout' | 'with'>): boolean {
  return options.layout === 'plugin' || (options.with ?? []).includes(kind);
}

/** What to do about a kind that lacks consent. */
export function howToConsent(kind: CodeKind): string {
  return `They run code, so pass --with ${kind} to port them`;
}

export interface PlannedFile {
  /** Relative to `--out`, or with `global` to the target's user folder; with `/`. */
  path: string;
  bytes: Uint8Array;
  executable: boolean;
  /** Only its owner may read its source, so the same is to hold for it. */
  isPrivate?: boolean;
  /** It has the runtime start other planned files, so it is written after them and removed before them. */
  isDeclaration?: boolean;
  target: string;
  /** The index of the source that it comes from. */
  source: number;
  /** The plugin that it belongs to, if any. */
  plugin?: PluginIdentity;
  /** @internal The other plugins that give the very same file. */
  otherOwners?: Pick<PlannedFile, 'source' | 'plugin'>[];
}

/** A JSON, JSONC or TOML file, by its extension, that askconv shares with the user. */
export interface SettingsFile {
  /** As a planned file's. */
  path: string;
  /** A file that the runtime reads in its place. Where that one exists, it takes the entry. */
  hiddenBy?: string;
  /** The runtime rejects JSON that has comments or trailing commas. */
  isStrict?: boolean;
  /** The runtime ignores a file that has any other key at its top. */
  onlyKeys?: readonly string[];
  /** Files beside it that the runtime skips for it: whole, or each key `under` one of theirs that this file has too. */
  hides?: readonly { path: string; under?: string }[];
  /** The runtime also reads a file that leaves out the first key, and has the entries at its top. */
  mayBeBare?: boolean;
}

/** One entry in a settings file. */
export interface PlannedSetting extends Pick<PlannedFile, 'target' | 'source' | 'plugin'> {
  file: SettingsFile;
  /** The way to it, such as `mcpServers`, `q`. */
  keys: readonly string[];
  /** `keys` lead to a list, and the entry is one item of it. JSON only. */
  isItem?: boolean;
  /** It gives way to a value that the user or another install has set. */
  isDefault?: boolean;
  /** @internal It declares a hook or a server. */
  isDeclaration?: boolean;
  /** Plain JSON data. */
  value: unknown;
}

/** Something of the author's that the runtime will run or call by itself, once it is ported. */
export interface PlannedCommand extends Pick<PlannedFile, 'source' | 'plugin'> {
  kind: CodeKind;
  /** A hook's event and matcher, or a server's name. */
  label: string;
  /** The command line or URL as the author wrote it, with no variable filled in. */
  text: string;
}

/** Where a command lands on one target. The paths are those of planned files. */
export interface CommandFootprint {
  command: PlannedCommand;
  target: string;
  /** What makes the runtime start it. */
  declarations: string[];
  entries: PlannedSetting[];
  /** askconv's adapter or launcher. */
  programs: string[];
  /** The author's code that it may run. */
  scripts: string[];
}

/** A folder of the port whose scripts import npm packages that have to be installed there. Its `package.json` ships. */
export interface PlannedPackages extends Pick<PlannedFile, 'target' | 'source' | 'plugin'> {
  /** As a planned file's path. */
  folder: string;
  names: string[];
  /** npm's lockfile ships too, so `npm ci` works. */
  isLocked: boolean;
  /** The one among the plan's diagnostics, and the one among its steps, that hold until they are installed. */
  loss: Diagnostic;
  step: NextStep;
}

/** What is left for the user to do, such as trusting a hook. askconv prints it and never does it. */
export interface NextStep {
  target: string;
  text: string;
}

export interface PluginIdentity {
  name: string;
  version?: string;
  repository?: string;
  author?: string;
}

export type ComponentKind = 'skill' | 'command' | 'agent';

/** A skill, command or agent as the runtime's user will meet it. */
export interface Invocable {
  target: string;
  kind: ComponentKind;
  name: string;
  path: string;
  /** What the user types. */
  invocation: string;
  /** Its author meant it for the model alone. */
  isHidden?: boolean;
}

/** How a plugin, or a source that is none, fared. */
export interface PluginPort {
  name: string;
  /** As diagnostics print it. */
  folder?: string;
  /** What it has that the user has not let run. */
  withheld: CodeKind[];
  targets: { target: string; isEmpty: boolean; findings: Diagnostic[] }[];
}

/** How much of a plugin was ported for one target. */
export function portStatus({ isEmpty, findings }: PluginPort['targets'][number]): 'none' | 'part' | 'whole' {
  if (isEmpty) return 'none';
  return findings.some(({ impact }) => impact === 'lost') ? 'part' : 'whole';
}

/** Everything that a run would write, and all that it has to say. Making it touches no disk. */
export interface Plan {
  files: PlannedFile[];
  invocables: Invocable[];
  /** Each of these is absent where it would be empty. */
  settings?: PlannedSetting[];
  commands?: PlannedCommand[];
  packages?: PlannedPackages[];
  steps?: NextStep[];
  leftOut?: LeftOut[];
  /** Once for each source file, however many targets there are. */
  mentions: (Mention & { path: string })[];
  diagnostics: Diagnostic[];
  /** @internal */
  footprints?: CommandFootprint[];
  /** @internal A mirror has none. */
  ports?: PluginPort[];
  /** @internal The plugins that a marketplace lists and does not hold. */
  elsewhere?: string[];
  /** The paths that `only`, or in a mirror `plugins`, left unplanned. The source still gives them, so they are not pruned. */
  spared?: string[];
  sparedSettings?: PlannedSetting[];
}
