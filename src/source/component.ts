import { posix } from 'node:path';
import type { JsonObject } from '../core/json.js';
import type { ComponentKind } from '../core/plan.js';
import { isMarkdown } from './model.js';
import { foldersAbove, parentFolder, type Tree } from './tree.js';

/** A markdown file that a runtime loads by name. */
export interface Component {
  kind: ComponentKind;
  path: string;
  /** Its name, after the folders that Claude Code makes namespaces of. */
  segments: string[];
  /** The name that its path gives it, where its frontmatter gives another. Claude Code answers to both. */
  alias?: string;
  /** The frontmatter keys that its plugin's manifest sets. */
  overrides?: JsonObject;
  /** A skill's folder, where it has one of its own. It is '' for the whole tree. */
  folder?: string;
}

export const PLUGIN_MANIFEST = '.claude-plugin/plugin.json';

export const IN_HIDDEN_FOLDER = /(?:^|\/)\.[^/]+\//;
export const SKILL_FILE = /(?:^|\/)skill\.md$/i;
/** Written for people, or read by a runtime at every turn: nobody invokes them. */
const PROJECT_FILE = /README|CHANGELOG|LICENSE|CONTRIBUTING|CODE_OF_CONDUCT|CLAUDE|AGENTS|GEMINI/;
const ABOUT_THE_PROJECT = new RegExp(
  String.raw`(?:^|/)(?:(?:${PROJECT_FILE.source})(?:\.[\w-]+)?|[Rr]eadme)\.(?:md|MD)$`,
);
const EXTENSIONS = /(?:\.agent|\.prompt)?\.\w+$/i;
const DOT_OR_LAST_SLASH = /^\.\/$|\/$/;

/** In a plain folder each markdown file is a skill. Hidden folders are other tools' and are passed over. */
export function findPlainSkills(tree: Tree): Component[] {
  const paths = [...tree.files.keys()].filter((path) => isMarkdown(path) && !IN_HIDDEN_FOLDER.test(path));
  const skills = skillsAmong(paths, tree.name);
  const loose = withoutSkills(paths, skills);
  const invocable = loose.filter((path) => !isAboutTheProject(path));
  const files = skills.length + invocable.length > 0 ? invocable : loose;
  return [...skills, ...files.map((path): Component => ({ kind: 'skill', path, segments: nameSegments(path) }))];
}

export function isAboutTheProject(path: string): boolean {
  return ABOUT_THE_PROJECT.test(path);
}

/** A SKILL.md inside another skill's folder is one of that skill's files. */
export function skillsAmong(paths: readonly string[], treeName: string): Component[] {
  const files = paths.filter((path) => SKILL_FILE.test(path));
  const folders = new Set(files.map(parentFolder));
  return files.flatMap((path) => {
    const above = foldersAbove(path);
    const folder = above.pop() ?? '';
    if (above.some((each) => folders.has(each))) return [];
    return { kind: 'skill', path, folder, segments: [posix.basename(folder) || treeName] };
  });
}

function withoutSkills(paths: readonly string[], skills: readonly Component[]): string[] {
  const folders = new Set(skills.map((skill) => skill.folder));
  return paths.filter((path) => !foldersAbove(path).some((folder) => folders.has(folder)));
}

export function nameSegments(path: string): string[] {
  return path.replace(EXTENSIONS, '').split('/');
}

/** A manifest's `./commands/` as `commands`, and its `./` as ''. */
export function cleanPath(path: string): string {
  return posix.normalize(`${path}/`).replace(DOT_OR_LAST_SLASH, '');
}
