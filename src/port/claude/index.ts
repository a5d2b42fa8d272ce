// The port that Claude Code itself reads. It leaves the plugin, so names and paths change; all else stays as written.

import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { applyEdits } from '../../core/edits.js';
import type { FileReferences } from '../analyse/scan.js';
import { pathAndNameEdits } from '../body/body.js';
import { findSessionVariables } from '../body/variables.js';
import type { PortedComponent } from '../emit/component.js';
import { checkForkAgent, isFork } from '../frontmatter/fork.js';
import type { TargetLayout } from '../layout/index.js';
import type { OutputLocation } from '../layout/locations.js';
import { withMcpToolLists } from '../mcp/mentions.js';
import { checkCommands } from '../paths/checks.js';
import { withoutUnapproved } from './consent.js';
import { checkHookPaths, withTilde } from './field-paths.js';
import { claudeFields } from './fields.js';

export function portForClaude(
  scan: FileReferences,
  { doc }: OutputLocation,
  description: string,
  layout: TargetLayout,
): PortedComponent {
  const ported = claudeFields(doc, description, layout);
  const { fields, diagnostics } = withoutUnapproved(ported.fields, doc, layout);
  const body = applyEdits(scan.doc.body, pathAndNameEdits(scan, layout));
  return {
    fields: withMcpToolLists(fields, layout),
    body: scan.doc.fields.has('allowed-tools') ? withTilde(body, layout) : body,
    diagnostics: [...(isFork(doc) ? checkForkAgent(doc, layout) : []), ...ported.diagnostics, ...diagnostics],
  };
}

/** What works only inside a plugin. */
export function* checkForClaude({ doc, paths }: FileReferences): Generator<Diagnostic> {
  yield* checkHookPaths(doc);
  const name = 'CLAUDE_PLUGIN_DATA';
  const offset = doc.plugin.manifest && doc.component && findSessionVariables(doc).get(name);
  if (offset !== undefined) yield diagnose('claude-variable', doc.placeAt(offset), { name });
  yield* checkCommands(doc, paths);
}
