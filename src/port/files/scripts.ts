import { asBuffer, toText } from '../../core/bytes.js';
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { locator } from '../../core/position.js';
import { hasScriptExtension, isMarkdown } from '../../source/model.js';
import type { TreeFile } from '../../source/tree.js';

const COMMENT_START = /[ \t]*(?:#|\/\/|\*)/;
/** With no default after it. */
const FOLDER_VARIABLE = /\$\{?(?<name>CLAUDE_(?:PLUGIN_ROOT|SKILL_DIR|PROJECT_DIR))\b(?!:?-)/;
const VARIABLE_IN_CODE = new RegExp(`^(?!${COMMENT_START.source}).*?${FOLDER_VARIABLE.source}`, 'm');
const NO_EXTENSION = /(?:^|\/)[^./]+$/;

export function isScript({ path, executable }: TreeFile): boolean {
  return !isMarkdown(path) && (executable || hasScriptExtension(path) || NO_EXTENSION.test(path));
}

/** Scripts are copied as they are, so one that counts on Claude Code's variables is reported. */
export function checkScriptVariables({ bytes, shownAs }: TreeFile): Diagnostic[] {
  if (!asBuffer(bytes).includes('CLAUDE_')) return [];
  const text = toText(bytes);
  const variable = VARIABLE_IN_CODE.exec(text);
  if (!variable) return [];
  const { line } = locator(text)(variable.index);
  return [diagnose('claude-variable', { path: shownAs, line }, { name: variable.groups?.name ?? '' })];
}

/** Undefined if there is none, so that a shipped program's data has no empty list. */
export function executablePaths(files: readonly TreeFile[]): string[] | undefined {
  const paths = new Set(files.flatMap(({ path, executable }) => (executable ? path : [])));
  return paths.size > 0 ? [...paths] : undefined;
}
