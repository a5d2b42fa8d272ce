import { type Diagnostic, diagnose, type Place } from '../../core/diagnostics/index.js';
import { TOOL_NAME } from '../../core/question.js';
import { namesTool } from '../../questions/name.js';
import { parseList } from '../../source/frontmatter.js';
import type { Fields } from '../../targets/fields.js';
import type { AgentFormat } from '../../targets/model.js';
import { field, type MarkdownFile } from '../analyse/markdown-file.js';
import { usualName } from '../body/glossary.js';
import type { TargetLayout } from '../layout/index.js';
import { portMcpTool } from '../mcp/tool-names.js';

/** The keys that say what an agent may do. */
export const ACCESS_KEYS: readonly string[] = ['tools', 'allowed-tools', 'disallowedTools', 'disallowed-tools'];

const EDITS_FILES = ['Write', 'Edit', 'NotebookEdit'];
const EVERY_TOOL = [
  'Read',
  'Grep',
  'Glob',
  'Bash',
  ...EDITS_FILES,
  'WebFetch',
  'WebSearch',
  'TodoWrite',
  'Skill',
  'mcp__*',
];

const MEANS_EVERY_TOOL = /^(?:\*|all|inherit)$/i;
const SCOPE = /\(.*/s;

/** What an agent may do on Claude Code, in Claude's names and without the question tool. */
interface ToolGrant {
  tools: string[];
  /** Parts of those tools that it is denied, such as `Bash(rm:*)` or one tool of a server. */
  except: string[];
}

/** The keys and notes that hold an agent to what it could do on Claude Code. `format` is undefined for a skill. */
export function portAccess(
  doc: MarkdownFile,
  hasQuestions: boolean,
  format: AgentFormat | undefined,
  layout: TargetLayout,
  added: readonly string[],
): { fields: Fields; notes: string[]; diagnostics: Diagnostic[] } {
  const asks = hasQuestions && !doc.rewrite.forbidsAsking;
  const grant = readGrant(doc);
  if (!grant) return { fields: format?.fields?.({ readOnly: false, asks }) ?? {}, notes: [], diagnostics: [] };

  const place = doc.placeOfKey(ACCESS_KEYS.find((key) => doc.fields.has(key)) ?? 'permissionMode');
  const wholeTools = grant.tools.map(wholeTool);
  const canEdit = wholeTools.some((tool) => EDITS_FILES.includes(tool));
  const readOnly = !canEdit && !wholeTools.includes('Bash');
  if (format?.enforces === 'tools') {
    const { tools, diagnostics } = portTools(
      { ...grant, tools: [...grant.tools, ...added] },
      asks,
      format,
      layout,
      place,
    );
    return { fields: format.fields?.({ tools, readOnly, asks }) ?? {}, notes: [], diagnostics };
  }
  const isHeld = readOnly && format?.enforces === 'read-only';
  const code = canEdit || isHeld ? 'tools-not-enforced' : 'agent-can-write';
  return {
    fields: format?.fields?.({ readOnly, asks }) ?? {},
    notes: [inWords(grant, asks, canEdit)],
    diagnostics: [diagnose(code, place, { runtime: layout.target.name })],
  };
}

/** Whether an agent has the whole of a tool on Claude Code. */
export function hasTool(doc: MarkdownFile, tool: string): boolean {
  const grant = readGrant(doc);
  return !grant || (grant.tools.includes(tool) && !grant.except.some((part) => covers(tool, part)));
}

export function deniesTool(doc: MarkdownFile, tool: string): boolean {
  return deniedTo(doc).some((part) => covers(tool, part));
}

function deniedTo(doc: MarkdownFile): string[] {
  return parseList(field(doc, 'disallowedTools') ?? field(doc, 'disallowed-tools')).map(usualName);
}

function inWords({ tools, except }: ToolGrant, asks: boolean, canEdit: boolean): string {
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
  if (withheld.length > 0) diagnostics.push(diagnose('partly-denied', place, { runtime, tools: withheld }));
  if (scoped.length > 0) diagnostics.push(diagnose('scoped-tool', place, { runtime, tools: scoped }));
  if (lacking.length > 0) diagnostics.push(diagnose('dropped-tool', place, { runtime, tools: lacking }));
  const onlyEdits =
    given.some((tool) => EDITS_FILES.includes(tool)) && !given.includes('Write') && !given.includes('Bash');
  if (onlyEdits && format.editsAndCreates) diagnostics.push(diagnose('agent-can-create', place, { runtime }));
  const onlySearches = given.includes('WebSearch') && !given.includes('WebFetch') && !given.includes('Bash');
  if (onlySearches && mapped.WebSearch === mapped.WebFetch)
    diagnostics.push(diagnose('agent-can-fetch', place, { runtime }));
  const names = [...given, ...(asks ? [TOOL_NAME] : [])].flatMap((tool) => runtimeName(tool) || []);
  return { tools: [...new Set(names)], diagnostics };
}

/** Undefined where the agent has every tool. */
function readGrant(doc: MarkdownFile): ToolGrant | undefined {
  const written = field(doc, 'tools') ?? field(doc, 'allowed-tools');
  const listed = parseList(written).map(usualName);
  const hasAll = written === undefined || written === null || listed.some((tool) => MEANS_EVERY_TOOL.test(tool));
  const denied = deniedTo(doc);
  if (field(doc, 'permissionMode') === 'plan') denied.push(...EDITS_FILES, 'Bash');
  if (denied.includes('Write') && denied.includes('Edit')) denied.push('NotebookEdit');
  if (hasAll && denied.length === 0) return undefined;
  const tools = [...new Set(hasAll ? EVERY_TOOL : listed)].filter(
    (tool) => !namesTool(tool) && !denied.some((each) => covers(each, tool)),
  );
  return { tools, except: denied.filter((part) => tools.some((tool) => covers(tool, part))) };
}

/** Whether `outer` is `inner`, or the tool, server or pattern that it is a part of. */
function covers(outer: string, inner: string): boolean {
  if (outer === inner || (inner.includes('(') && outer === wholeTool(inner))) return true;
  return outer.startsWith('mcp__') && `${inner}__`.startsWith(outer.endsWith('*') ? outer.slice(0, -1) : `${outer}__`);
}

/** `Bash` for `Bash(git diff:*)`. */
function wholeTool(tool: string): string {
  return usualName(tool.replace(SCOPE, ''));
}
