import { type Diagnostic, diagnose, type Place } from '../../core/diagnostics/index.js';
import { TOOL_NAME } from '../../core/question.js';
import type { Fields } from '../../targets/fields.js';
import type { AgentFormat } from '../../targets/model.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';
import type { TargetLayout } from '../layout/index.js';
import { portMcpTool } from '../mcp/tool-names.js';
import {
  covers,
  EDITS_FILES,
  hasQuestionTool,
  isReadOnly,
  placeOfAccess,
  readGrant,
  type ToolGrant,
  wholeTool,
} from './grant.js';

/** The keys and notes that limit an agent to what it could do on Claude Code. `format` is undefined for a skill. */
export function portAccess(
  doc: MarkdownFile,
  hasQuestions: boolean,
  format: AgentFormat | undefined,
  layout: TargetLayout,
  added: readonly string[],
): { fields: Fields; notes: string[]; diagnostics: Diagnostic[] } {
  const asks = hasQuestions && hasQuestionTool(doc) && !doc.rewrite.forbidsAsking;
  const grant = readGrant(doc);
  if (!grant) return { fields: format?.fields?.({ readOnly: false, asks }) ?? {}, notes: [], diagnostics: [] };

  const place = placeOfAccess(doc);
  const wholeTools = grant.tools.map(wholeTool);
  const canEdit = wholeTools.some((tool) => EDITS_FILES.includes(tool));
  const readOnly = isReadOnly(grant);
  if (format?.enforces === 'tools') {
    const widened = { ...grant, tools: [...grant.tools, ...added] };
    const { tools, diagnostics } = portTools(widened, asks, format, layout, place);
    return { fields: format.fields?.({ tools, readOnly, asks }) ?? {}, notes: [], diagnostics };
  }
  const isEnforced = readOnly && format?.enforces === 'read-only';
  const limit = canEdit || isEnforced ? 'tool lists' : 'read-only agents';
  const code = format?.enforces === 'by-hook' ? 'tools-by-hook' : 'tools-not-enforced';
  return {
    fields: format?.fields?.({ readOnly, asks, lacksSearch: !wholeTools.includes('WebSearch') }) ?? {},
    notes: [accessNote(grant, asks, canEdit)],
    diagnostics: [diagnose(code, place, { runtime: layout.target.name, limit })],
  };
}

function accessNote({ tools, except }: ToolGrant, asks: boolean, canEdit: boolean): string {
  const others = asks ? 'Besides the question tool, use' : 'Use';
  return [
    tools.length > 0
      ? `${others} only tools that do what these do in Claude Code: ${tools.join(', ')}.`
      : `${others} no tools.`,
    except.length > 0 && `Never use ${except.join(', ')}.`,
    !canEdit && 'Edit no files.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** The runtime's names for the tools. What it cannot grant exactly is left out or reported. */
function portTools(
  { tools, except }: ToolGrant,
  asks: boolean,
  format: AgentFormat,
  layout: TargetLayout,
  place: Place,
): { tools: string[]; diagnostics: Diagnostic[] } {
  const runtime = layout.target.name;
  const mapped = { ...format.tools, ...layout.options.tools?.[layout.target.id] };
  const runtimeName = (tool: string): string | undefined => {
    if (Object.hasOwn(mapped, tool)) return mapped[tool];
    return portMcpTool(tool, layout, format.mcpTool);
  };
  const withheld = tools.filter((tool) => runtimeName(tool) && except.some((part) => covers(tool, part)));
  const given = tools.filter((tool) => runtimeName(tool) && !withheld.includes(tool));
  const scoped = tools.filter(
    (tool) => !runtimeName(tool) && runtimeName(wholeTool(tool)) && !tools.includes(wholeTool(tool)),
  );
  const lacking = tools.filter(
    (tool) => !runtimeName(tool) && !runtimeName(wholeTool(tool)) && !format.alwaysHas?.includes(tool),
  );
  const diagnostics: Diagnostic[] = [];
  if (withheld.length > 0) diagnostics.push(diagnose('scoped-tool', place, { runtime, verb: 'deny', tools: withheld }));
  if (scoped.length > 0) diagnostics.push(diagnose('scoped-tool', place, { runtime, verb: 'grant', tools: scoped }));
  if (lacking.length > 0) diagnostics.push(diagnose('dropped-tool', place, { runtime, tools: lacking }));
  // One tool of the runtime's may do the work of two of Claude Code's.
  const hasOnly = (has: readonly string[], lacks: string): boolean =>
    has.some((tool) => given.includes(tool)) && !given.includes(lacks) && !given.includes('Bash');
  if (format.editsAndCreates && hasOnly(EDITS_FILES, 'Write'))
    diagnostics.push(diagnose('tools-not-enforced', place, { runtime, limit: 'edit-only agents' }));
  if (mapped.WebSearch === mapped.WebFetch && hasOnly(['WebSearch'], 'WebFetch'))
    diagnostics.push(diagnose('tools-not-enforced', place, { runtime, limit: 'search-only agents' }));
  const names = [...given, ...(asks ? [TOOL_NAME] : [])].flatMap((tool) => runtimeName(tool) || []);
  return { tools: [...new Set(names)], diagnostics };
}
