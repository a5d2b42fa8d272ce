import { diagnose } from '../../core/diagnostics/index.js';
import { holdsWord } from '../../core/words.js';
import type { MarkdownFile, Report } from '../analyse/markdown-file.js';

/** With no default after it. */
const SESSION_VARIABLE = /\$\{?(?<name>CLAUDE_(?:SESSION_ID|PLUGIN_DATA|EFFORT))\b(?!:?-)/g;

/** Tells of each variable that only Claude Code fills in and that no path can stand for, where it is first used. */
export function reportVariables({ body, plugin, component, kept, placeAt }: MarkdownFile, report: Report): void {
  if (!holdsWord(body, 'CLAUDE_')) return;
  const seen = new Set<string>();
  for (const { index, groups: { name = '' } = {} } of body.matchAll(SESSION_VARIABLE)) {
    if (seen.has(name)) continue;
    seen.add(name);
    if (!kept.has('variables')) report(diagnose('claude-variable', placeAt(index), { name }));
    else if (name === 'CLAUDE_PLUGIN_DATA' && plugin.manifest && component) {
      report(diagnose('plugin-variable', placeAt(index), { name }));
    }
  }
}
