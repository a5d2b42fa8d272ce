import { diagnose } from '../../core/diagnostics/index.js';
import type { TreeFile } from '../../source/tree.js';
import type { Report } from '../analyse/markdown-file.js';
import type { NativeFeatures } from '../claude/native.js';

const COMMENT_START = /[ \t]*(?:#|\/\/|\*)/;
/** With no default after it. */
const FOLDER_VARIABLE = /\$\{?(?<name>CLAUDE_(?:PLUGIN_ROOT|SKILL_DIR|PROJECT_DIR))\b(?!:?-)/;
const VARIABLE_IN_CODE = new RegExp(`^(?!${COMMENT_START.source}).*?${FOLDER_VARIABLE.source}`, 'm');

/** Scripts are copied as they are, so one that counts on Claude Code's variables is reported. */
export function reportScript(file: TreeFile, text: string, kept: NativeFeatures, report: Report): void {
  if (kept.has('variables') || !text.includes('CLAUDE_')) return;
  const variable = VARIABLE_IN_CODE.exec(text);
  if (!variable) return;
  const line = text.slice(0, variable.index).split('\n').length;
  report(diagnose('claude-variable', { path: file.shownAs, line }, { name: variable.groups?.name ?? '' }));
}
