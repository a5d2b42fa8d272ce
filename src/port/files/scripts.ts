import { asBuffer, toText } from '../../core/bytes.js';
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { hasScriptExtension, isMarkdown } from '../../source/model.js';
import type { TreeFile } from '../../source/tree.js';
import { isTestFile } from './dev-files.js';

/** With no default after it. */
const FOLDER_VARIABLE = /\$\{?(?<name>CLAUDE_(?:PLUGIN_ROOT|SKILL_DIR|PROJECT_DIR))\b(?!:?-)/;
/** Claude Code sets it for each command that the model runs. An empty default does not tell sessions apart. */
const SESSION_ID = /\$\{?(?<name>CLAUDE_CODE_SESSION_ID)\b(?!:?-[^}])/;
/** What a shell does not expand: a comment, an escaped character, and single quotes outside double ones. */
const LITERAL = /^\s*#.*|\\.|'[^']*'|(?<expanded>"(?:\\.|[^"\\])*")/g;
const SHELL_SHEBANG = /^#!.*sh\b/;
const NO_EXTENSION = /(?:^|\/)[^./]+$/;
const IN_SAMPLES = /(?:^|\/)(?:templates?|examples?|references?|assets|scaffolds?|fixtures|tests?|evals?)\//;

/** It is a test, or is copied into the user's project, and so no prompt runs it where it lies. */
export function isSample(path: string): boolean {
  return IN_SAMPLES.test(path) || isTestFile(path);
}

export function isScript({ path, executable }: TreeFile): boolean {
  return !isMarkdown(path) && (executable || hasScriptExtension(path) || NO_EXTENSION.test(path));
}

/** A shell script that counts on one of Claude Code's variables. In any other language `${NAME}` is only text. */
export function checkScriptVariables({ path, bytes, shownAs }: TreeFile): Diagnostic[] {
  if (!asBuffer(bytes).includes('CLAUDE_') || isTestFile(path)) return [];
  const text = toText(bytes);
  if (!path.endsWith('sh') && !SHELL_SHEBANG.test(text)) return [];
  for (const [index, line] of text.split('\n').entries()) {
    if (!line.includes('CLAUDE_')) continue;
    const code = line.replace(LITERAL, (_, expanded = '') => expanded.replaceAll('\\$', ''));
    const name = (FOLDER_VARIABLE.exec(code) ?? SESSION_ID.exec(code))?.groups?.name;
    if (name) return [diagnose('claude-variable', { path: shownAs, line: index + 1 }, { name })];
  }
  return [];
}

/** Undefined if there is none, so that a shipped program's data has no empty list. */
export function executablePaths(files: readonly TreeFile[]): string[] | undefined {
  const paths = new Set(files.flatMap(({ path, executable }) => (executable ? path : [])));
  return paths.size > 0 ? [...paths] : undefined;
}
