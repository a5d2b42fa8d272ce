import { toText } from '../core/bytes.js';
import { COMPONENT_FOLDERS, isMarkdown, type Source, type SourceFile } from './model.js';

/** What a repository holds, and a plugin's `commands`, `agents` or `skills` does not. */
const REPOSITORY_FILE = /^(?:\.claude-plugin\/|\.claude\/(?:skills|commands|agents)\/|(?:skills\/[^/]+\/)?SKILL\.md$)/;
const PLUGIN_FURTHER_DOWN = /^[^.].*\/\.claude-plugin\/plugin\.json$/;
const SKILL_AT_THE_TOP = /^[^/]+\/SKILL\.md$/;
/** README.md, CHANGELOG.md and their like. */
const IN_CAPITALS = /^[A-Z_]+\./;
const OPENS_WITH_FRONTMATTER = /^\ufeff?---/;

/** Whether a source is a plugin's `commands`, `agents` or `skills`. Many a whole repository has one of those names too. */
export function isComponentFolder({ folderName, files }: Source): boolean {
  if (!COMPONENT_FOLDERS.includes(folderName)) return false;
  const has = (pattern: RegExp): boolean => files.some(({ path }) => pattern.test(path));
  if (has(REPOSITORY_FILE)) return false;
  // A skill may be a plugin too, or hold one as a sample.
  if (has(SKILL_AT_THE_TOP)) return folderName !== 'agents' || files.some(isLooseMarkdown);
  if (has(PLUGIN_FURTHER_DOWN)) return false;
  // Beside other commands, `commands/agents/` is only a namespace.
  const markdown = files.filter(({ path }) => isMarkdown(path));
  const others = markdown.filter(({ path }) => !COMPONENT_FOLDERS.some((folder) => path.startsWith(`${folder}/`)));
  return others.length === markdown.length || others.some((file) => isLooseMarkdown(file) || hasFrontmatter(file));
}

function isLooseMarkdown({ path }: SourceFile): boolean {
  return isMarkdown(path) && !path.includes('/') && !IN_CAPITALS.test(path);
}

function hasFrontmatter({ path, bytes }: SourceFile): boolean {
  return !path.startsWith('.') && OPENS_WITH_FRONTMATTER.test(toText(bytes.subarray(0, 8)));
}
