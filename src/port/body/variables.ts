import type { MarkdownFile } from '../analyse/markdown-file.js';

/** With no default after it. */
const SESSION_VARIABLE = /\$\{?(?<name>CLAUDE_(?:(?:CODE_)?SESSION_ID|PLUGIN_DATA|EFFORT))\b(?!:?-)/g;

/** The variables that only Claude Code fills in and that no path can stand for, each with the offset of its first use. */
export function findSessionVariables({ body, component }: MarkdownFile): Map<string, number> {
  const uses = new Map<string, number>();
  // Claude Code fills in nothing in a file that the model reads for itself.
  if (!component) return uses;
  for (const { index, groups: { name = '' } = {} } of body.matchAll(SESSION_VARIABLE)) {
    if (!uses.has(name)) uses.set(name, index);
  }
  return uses;
}
