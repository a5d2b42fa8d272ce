// Claude Code obeys hooks, servers and `bypassPermissions` in frontmatter. In what was fetched they need consent too.

import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { type CodeKind, hasConsent } from '../../core/plan.js';
import type { Fields } from '../../targets/fields.js';
import { type ComponentFile, field } from '../analyse/markdown-file.js';
import { ownership, plannedPath } from '../emit/owner.js';
import type { TargetLayout } from '../layout/index.js';
import type { PortOutput } from '../output.js';
import { claudeFields } from './fields.js';

/** Like a hook, `bypassPermissions` lets commands run unasked. */
const KINDS: Record<string, CodeKind> = { hooks: 'hooks', permissionMode: 'hooks', mcpServers: 'mcp' };

export function withoutUnapproved(
  fields: Fields,
  doc: ComponentFile,
  { options }: TargetLayout,
): { fields: Fields; diagnostics: Diagnostic[] } {
  const withheld = options.isFetched ? codeKeys(fields).filter(({ kind }) => !hasConsent(kind, options)) : [];
  return {
    fields: Object.fromEntries(Object.entries(fields).filter(([name]) => !withheld.some(({ key }) => key === name))),
    diagnostics: withheld.map(({ key, kind }) => diagnose('unapproved-key', doc.placeOfKey(key), { key, kind })),
  };
}

/** For each component, the commands in its frontmatter, and its file as what declares them. */
export function frontmatterCommands(
  docs: readonly ComponentFile[],
  emitted: PortOutput,
  layout: TargetLayout,
): PortOutput[] {
  return docs.flatMap((doc) => {
    if (!Object.keys(KINDS).some((key) => doc.fields.has(key))) return [];
    const { name, path } = layout.locate(doc.component);
    const commands = codeKeys(claudeFields(doc, '', layout).fields)
      .filter(({ kind }) => hasConsent(kind, layout.options))
      .map(({ key, kind }) => ({
        ...ownership(doc),
        kind,
        label: `${key} of ${name}`,
        text: JSON.stringify(field(doc, key)),
      }));
    const file = emitted.files?.find((each) => each.path === plannedPath(layout, doc.plugin, path));
    return { commands, files: file && [{ ...file, isDeclaration: true }] };
  });
}

function codeKeys(fields: Fields): { key: string; kind: CodeKind }[] {
  return Object.entries(KINDS)
    .filter(([key]) => (key === 'permissionMode' ? String(fields[key]).trim() === 'bypassPermissions' : fields[key]))
    .map(([key, kind]) => ({ key, kind }));
}
