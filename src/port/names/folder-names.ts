import { posix } from 'node:path';
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { scalarText } from '../../source/frontmatter.js';
import type { ComponentFile } from '../analyse/markdown-file.js';
import type { TargetLayout } from '../layout/index.js';
import { declaredName } from '../layout/plugin.js';

/** A source given as `.` is often a checkout, whose name is each person's own choice. */
export function* checkFolderNames(docs: readonly ComponentFile[], { options }: TargetLayout): Generator<Diagnostic> {
  if (options.global) return;
  for (const { plugin, component, file, fields } of docs) {
    const { name, shownAs } = plugin;
    if (name === '' || !['.', '..'].includes(posix.basename(shownAs))) continue;
    if (options.layout === 'plugin' && !declaredName(plugin, options.prefix)) {
      const remedy = 'Pass --prefix, or name it in .claude-plugin/plugin.json';
      yield diagnose('name-from-folder', { path: shownAs }, { what: 'plugin', name, remedy });
    }
    if (component.folder === '' && !scalarText(fields.get('name')?.value)) {
      const remedy = 'Give it a name in its frontmatter';
      yield diagnose('name-from-folder', { path: file.shownAs }, { what: 'skill', name, remedy });
    }
  }
}
