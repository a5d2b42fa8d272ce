import type { Diagnostic } from '../../core/diagnostics/index.js';
import type { Fields } from '../../targets/fields.js';
import type { FileReferences } from '../analyse/scan.js';
import { portBody } from '../body/body.js';
import { portAccess } from '../frontmatter/access.js';
import { portFields } from '../frontmatter/fields.js';
import { checkForkAgent, isFork, portFork } from '../frontmatter/fork.js';
import { checkNestedAgents } from '../frontmatter/nested-agents.js';
import type { TargetLayout } from '../layout/index.js';
import type { OutputLocation } from '../layout/locations.js';
import { scopeNotes } from '../limits/scope.js';
import { withMcpNames, withMcpToolLists } from '../mcp/mentions.js';
import { loadingNotes } from '../names/loading.js';

/** A skill, command or agent on one target, before its preamble and the config's overrides. */
export interface PortedComponent {
  fields: Fields;
  body: string;
  diagnostics: Diagnostic[];
}

/** What the runtime has no key for goes into the body as a note. */
export function portForOtherRuntimes(
  scan: FileReferences,
  { doc, kind, format }: OutputLocation,
  description: string,
  layout: TargetLayout,
): PortedComponent {
  const asks = scan.notes.has('asks');
  const loading = loadingNotes(doc, scan, layout);
  const agentFormat = kind === 'agent' ? layout.target.agents : undefined;
  const access =
    doc.component.kind === 'agent' ? portAccess(doc, asks, agentFormat, layout, loading.addedTools) : undefined;
  const fork = isFork(doc) ? portFork(doc, asks, layout) : undefined;
  const frontmatter = portFields(doc, description, layout);
  const notes = [
    ...(access?.notes ?? scopeNotes(doc, layout)).map((note) => withMcpNames(note, layout)),
    ...loading.notes,
    fork?.note ?? '',
  ];
  const { body, diagnostics } = portBody(scan, format.template, layout, notes);
  return {
    fields: { ...withMcpToolLists(frontmatter.fields, layout), ...access?.fields },
    body,
    diagnostics: [
      ...loading.diagnostics,
      ...(access?.diagnostics ?? []),
      ...(agentFormat ? checkNestedAgents(doc, scan.mentioned?.started ?? [], layout) : []),
      ...(fork ? [...checkForkAgent(doc, layout), fork.diagnostic] : []),
      ...frontmatter.diagnostics,
      ...diagnostics,
    ],
  };
}
