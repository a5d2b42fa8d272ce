// In Claude Code an agent has its own tools, whoever starts it.

import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import type { Component } from '../../source/component.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';
import type { TargetLayout } from '../layout/index.js';
import { EDITS_FILES, placeOfAccess, readGrant } from './grant.js';

/** What an agent with no list is taken to need. */
const USUAL_TOOLS = ['Read', 'Edit', 'Bash'];
/** An agent can do its work without the others. */
const MAIN_TOOLS = [...USUAL_TOOLS, 'WebFetch', 'WebSearch'];

/** `started` are the agents that the agent `doc` names. */
export function* checkNestedAgents(
  doc: MarkdownFile,
  started: Iterable<Component>,
  layout: TargetLayout,
): Generator<Diagnostic> {
  const grant = layout.target.agents?.cutsNestedTools ? readGrant(doc) : undefined;
  if (!grant?.tools.includes('Task')) return;
  const own = mainTools(grant.tools);
  for (const component of started) {
    const nested = layout.locate(component);
    const tools = mainTools(readGrant(nested.doc)?.tools ?? USUAL_TOOLS).filter((tool) => !own.includes(tool));
    const data = { runtime: layout.target.name, agent: nested.fullName, tools };
    if (tools.length > 0) yield diagnose('nested-tools-cut', placeOfAccess(doc), data);
  }
}

function mainTools(tools: readonly string[]): string[] {
  return MAIN_TOOLS.filter((main) => tools.some((tool) => (EDITS_FILES.includes(tool) ? 'Edit' : tool) === main));
}
