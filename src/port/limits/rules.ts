// The limits of agents and skills that the hook adapter enforces, since the runtime has no key for them.

import type { ToolRule } from '../../core/hooks/rules.js';
import { escapeRegExp } from '../../core/pattern.js';
import type { ComponentFile } from '../analyse/markdown-file.js';
import { deniedTools, placeOfAccess, readGrant, type ToolGrant, wholeTool } from '../frontmatter/grant.js';
import type { PluginRule } from '../hooks/rules.js';
import type { TargetLayout } from '../layout/index.js';
import { everyMcpToolName } from '../mcp/tool-names.js';
import { scopeFor } from './scope.js';

type Denial = Omit<ToolRule, 'decision' | 'scope'>;

const EVERY_SERVER = 'mcp__*';
/** The commands that do the work of a tool which the runtime lacks. A skill is loaded by reading it. */
const READ = ['cat', 'head', 'tail', 'sed', 'nl', 'wc'];
const PROGRAMS: Record<string, readonly string[]> = {
  Read: READ,
  Skill: READ,
  Grep: ['rg', 'grep', 'head'],
  Glob: ['find', 'ls', 'head'],
  LS: ['ls'],
};

export function limitRules(doc: ComponentFile, layout: TargetLayout): PluginRule[] {
  const { plugin, component } = doc;
  const denials = component.kind === 'agent' ? agentDenials(doc, layout) : skillDenials(doc, layout);
  const scope = denials.length > 0 && scopeFor(component, layout);
  if (!scope) return [];
  const place = placeOfAccess(doc);
  return denials.map((denial) => ({ plugin, place, owner: component, rule: { decision: 'deny', ...denial, scope } }));
}

function skillDenials(doc: ComponentFile, layout: TargetLayout): Denial[] {
  return deniedTools(doc).map((rule) => ({
    rule,
    ...(rule.startsWith('mcp__') && rule !== EVERY_SERVER
      ? { native: `^(?:${nativeNames([rule], layout)})$` }
      : { isPermission: true }),
    reason: `${layout.locate(doc.component).name} disallows ${rule} until the user's next message.`,
  }));
}

function agentDenials(doc: ComponentFile, layout: TargetLayout): Denial[] {
  const grant = layout.target.agents?.enforces === 'by-hook' ? readGrant(doc) : undefined;
  if (!grant) return [];
  // As in Claude Code, `Bash(git diff:*)` in either list stands for the whole tool.
  const withheld = grant.except.map(wholeTool);
  const held = grant.tools.map(wholeTool).filter((tool) => !withheld.includes(tool));
  const reason = (tool: string): string => `This agent does not have the ${tool} tool.`;
  const denials: Denial[] = ['Write', 'Edit', 'Task']
    .filter((tool) => !held.includes(tool))
    .map((rule) => ({ rule, reason: reason(rule) }));
  if (!held.includes('Bash')) {
    const reading = doc.fields.has('skills') ? [...held, 'Skill'] : held;
    const programs = [...new Set(reading.flatMap((tool) => (Object.hasOwn(PROGRAMS, tool) && PROGRAMS[tool]) || []))];
    const offer = ` It may run only these, to read, with no variable, redirection or unquoted glob: ${programs.join(', ')}.`;
    const readOnly = programs.length > 0 && { programs: [...programs, 'cd', 'pwd'], reason: reason('Bash') + offer };
    denials.push({ rule: 'Bash', reason: reason('Bash'), ...readOnly });
  }
  return [...denials, ...serverDenials(grant, layout)];
}

function serverDenials({ tools, except }: ToolGrant, layout: TargetLayout): Denial[] {
  const names = (list: readonly string[]): string =>
    nativeNames(
      list.filter((tool) => tool.startsWith('mcp__')),
      layout,
    );
  const asker = layout.options.askTool && layout.target.askTool?.server;
  const allowed = asker ? [...tools, `mcp__${asker.name}`] : tools;
  const patterns = [
    ...(tools.includes(EVERY_SERVER) ? [] : [`(?!(?:${names(allowed)})$)mcp__.*`]),
    ...(names(except) ? [names(except)] : []),
  ];
  const reason = 'This agent does not have that MCP tool.';
  return patterns.length > 0 ? [{ rule: EVERY_SERVER, native: `^(?:${patterns.join('|')})$`, reason }] : [];
}

/** Alternatives of a regular expression. */
function nativeNames(tools: readonly string[], layout: TargetLayout): string {
  const names = tools.flatMap((tool) => everyMcpToolName(tool, layout));
  return names.map((name) => name.split('*').map(escapeRegExp).join('.*')).join('|');
}
