import type { JsonObject } from '../../core/json.js';
import type { Source, SourceFile } from '../model.js';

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
