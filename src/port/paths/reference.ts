import { posix } from 'node:path';
import type { Range } from '../../core/edits.js';
import { LETTER } from '../../core/letters.js';
import { isIncluded, standsAlone } from '../../markdown/includes.js';
import type { Link } from '../../markdown/links.js';
import { hasScriptExtension } from '../../source/model.js';
import { enclosingSkill } from '../../source/plugins.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';
import { fileAt, isOutside, type PathTarget } from './resolve.js';
import { isInCode } from './usage.js';

/**
 * What a path starts from: a variable of Claude Code's (`plugin`, `skill`), `.claude` (`home`), its own file
 * (`relative`), a folder that the reader has to guess (`bare`), or the author's own variable for the skill's folder,
 * which stays before the path (`custom`).
 */
type Anchor = 'plugin' | 'skill' | 'home' | 'relative' | 'bare' | 'custom';

/** A path that leads into the source. The range covers as much of it as the source has. */
export interface PathReference extends Range, PathTarget {
  anchor: Anchor;
  /** It has an `@` before it. */
  isInclude: boolean;
  /** It is an include, and all of its line or list item. */
  isAlone: boolean;
  /** A shell gets it, so it has to hold from the project's root. */
  isCommand?: boolean;
  link?: Link;
}

interface MissingPath {
  start: number;
  text: string;
  /** It starts from the plugin's folder and is in a fence, as in a guide to writing plugins. */
  mayBeSample?: boolean;
}

export interface FoundPaths {
  found: PathReference[];
  /** Paths that should lead into the source and do not. */
  missing: MissingPath[];
  /** A fence shows a file of some other plugin: it has a path from the plugin's folder that the source lacks. */
  showsOtherPlugin?: boolean;
  /** Uses of `CLAUDE_PROJECT_DIR`. After a `cd`, the project is no longer the working folder. */
  project: (Range & { isAfterCd: boolean })[];
  /** Bare paths that the plugin has, and that the user's project may have too. They stay as they are written. */
  unsure: PathReference[];
}

export const SEGMENT = `[${LETTER}\\w.+-]{1,200}`;
/** Doubled in a string. */
export const BACKSLASH = String.raw`\\{1,2}`;

const BACKSLASHES = /\\+/g;

/** A path in a string has each backslash doubled. */
export function withForwardSlashes(written: string): string {
  return written.replace(BACKSLASHES, '/');
}

export function pathReference(doc: MarkdownFile, range: Range, anchor: Anchor, destination: PathTarget): PathReference {
  const { body, context, plugin } = doc;
  const isInclude = isIncluded(body, range.start);
  const isAlone = isInclude && fileAt(plugin, destination) !== undefined && standsAlone(body, range, context);
  const isCommand = !isInclude && (hasScriptExtension(destination.path) || isInCode(doc, range.start));
  return { ...range, ...destination, anchor, isInclude, isAlone, isCommand };
}

/** The folder of the skill that a file is part of, or else its own. */
export function baseFolder({ plugin, file }: MarkdownFile): string {
  const skill = isOutside(file.path) ? undefined : enclosingSkill(plugin, file.path);
  return skill?.folder ?? (file.path.includes('/') ? posix.dirname(file.path) : '');
}
