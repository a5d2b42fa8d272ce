import type { SourceFileError } from '../core/errors.js';
import type { JsonObject } from '../core/json.js';

export interface SourceFile {
  /** Relative to the source's root, with `/`. */
  path: string;
  /** The path as diagnostics print it: the one that the user typed, joined with `path`. */
  shownAs: string;
  bytes: Uint8Array;
  executable: boolean;
  /** Only its owner may read it. */
  isPrivate?: boolean;
  /** `--include` names it, so it ships whether or not anything refers to it. */
  isIncluded?: boolean;
  /** For a script: the packages that it imports from a `node_modules` of the source. */
  bundled?: BundledPackage[];
  /**
   * Why it could not be read, so that it has no bytes. In a source of several plugins, that stops only its own.
   * It stands for a whole folder if its path ends in `/`.
   */
  error?: SourceFileError;
}

/** An npm package that a source carries. */
export interface BundledPackage {
  name: string;
  /** Their paths start at `node_modules/`. */
  files: SourceFile[];
}

/** A file or a whole folder that was kept out of a source. */
export interface HeldBack {
  path: string;
  isFolder: boolean;
  reason: 'secret' | 'personal' | 'ignored' | 'excluded';
  /** It is a settings file that declares hooks. */
  hasHooks?: boolean;
}

/** One source of a run, read whole. Nothing after reading goes back to the disk for it. */
export interface Source {
  kind: 'folder' | 'file';
  /** The name of the folder; for a single file, of the folder that holds it. */
  folderName: string;
  shownAs: string;
  /** Ordered by path, by code unit. */
  files: SourceFile[];
  heldBack?: readonly HeldBack[];
  /** Where it is a project, a `.claude` folder or the user's. */
  setup?: ClaudeSetup;
}

export interface SourceOnDisk extends Source {
  /** The real path of the folder or file. */
  location: string;
}

/** Where a project keeps its own skills, commands and agents. */
export const SOURCE_FOLDER = '.claude';

export const COMPONENT_FOLDERS: readonly string[] = ['skills', 'commands', 'agents'];

const MARKDOWN_EXTENSION = /\.(?:md|markdown)$/i;
const SCRIPT_EXTENSION = /\.(?:(?:ba|z)?sh|py|[cm]?[jt]s|rb|pl|ps1|php)$/;

export function hasScriptExtension(path: string): boolean {
  return SCRIPT_EXTENSION.test(path);
}

export function isMarkdown(path: string): boolean {
  return MARKDOWN_EXTENSION.test(path);
}

/** Tells askconv's own output, which may lie in a source, from the source. All paths are real ones. */
export interface OwnOutput {
  isBookkeeping(name: string): boolean;
  /** The files and folders in `source` that this run's destinations hold. */
  ofRun(source: string): string[];
  /** Those that a manifest lists, if one is among the `names` in `folder`. */
  listedIn(folder: string, names: readonly string[], source: string): string[];
}

/** A CLAUDE.md, a rule, or a file that one of them imports. Its path starts at the project or the user's folder. */
export interface ProjectInstruction {
  file: SourceFile;
  /** The folder that it is about, or '' for all. */
  folder: string;
  /** Its `paths`, from the project's root. */
  globs: string[];
  isRule: boolean;
  /** The `@` paths in it that lead to a file, as written. */
  imports: string[];
}

/** What a runtime loads without a port. */
export interface LoadedInstructions {
  /** By folder, the text of each file. */
  texts: Record<string, string[]>;
  /** It loads a file at the root, or its settings say which to load. */
  hasOwn: boolean;
}

export interface InstalledPlugin {
  source: Source;
  /** Its entry in its marketplace. */
  listing: JsonObject;
}

/** What Claude Code reads for a project or a user besides skills, commands and agents. */
export interface ClaudeSetup {
  isUser: boolean;
  /** The run writes to where this setup applies: a project's into itself, and a user's with `--global`. */
  isInPlace: boolean;
  /** In the order in which they override each other. Git's ignore rules do not hide these. */
  settings: SourceFile[];
  instructions: ProjectInstruction[];
  /** Instructions that must not reach a file that can be committed, as diagnostics print them. */
  personal: string[];
  /** By target id. */
  loaded: Record<string, LoadedInstructions>;
  /** The `.mcp.json` beside a source that is a `.claude` folder, or the user's own servers. */
  servers?: SourceFile;
  plugins: InstalledPlugin[];
}

/** What the reader of a setup must know of the run. */
export interface SetupOptions {
  home: string;
  /** The real path of `~/.claude`. */
  userFolder: string;
  /** The real path of the output folder. Undefined with `--global`, and for a layout other than `project`. */
  out?: string;
  global: boolean;
  /** What each target loads by itself, in the output folder and in these folders of it. */
  findLoaded(folders: readonly string[]): ClaudeSetup['loaded'];
}
