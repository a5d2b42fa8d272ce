import { diagnose, type Place } from '../../core/diagnostics/index.js';
import { TOOL_NAME } from '../../core/question.js';
import { namesTool } from '../../questions/name.js';
import { listOf } from '../../source/frontmatter.js';
import type { AgentFormat, Fields } from '../../targets/model.js';
import { usualName } from '../body/glossary.js';
import { portMcpTool } from '../mcp/tool-names.js';
import { field, type Page } from '../page.js';
import type { Site } from '../site.js';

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
interface Grant {
  tools: string[];
  /** Parts of those tools that it is denied, such as `Bash(rm:*)` or one tool of a server. */
  except: string[];
}

/** The keys and notes that hold an agent to what it could do on Claude Code. `format` is undefined for a skill. */
export function portAccess(
  page: Page,
  hasQuestions: boolean,
  format: AgentFormat | undefined,
  site: Site,
  added: readonly string[],
): { fields: Fields; notes: string[] } {
  const asks = hasQuestions && !page.rewrite.forbidsAsking;
  const grant = grantOf(page);
  if (!grant) return { fields: format?.fields?.({ readOnly: false, asks }) ?? {}, notes: [] };

  const place = page.placeOfKey(ACCESS_KEYS.find((key) => page.fields.has(key)) ?? 'permissionMode');
  const wholeTools = grant.tools.map(wholeTool);
  const canEdit = wholeTools.some((tool) => EDITS_FILES.includes(tool));
  const readOnly = !canEdit && !wholeTools.includes('Bash');
  if (format?.enforces === 'tools') {
    const tools = portTools({ ...grant, tools: [...grant.tools, ...added] }, asks, format, site, place);
    return { fields: format.fields?.({ tools, readOnly, asks }) ?? {}, notes: [] };
  }
  const isHeld = readOnly && format?.enforces === 'read-only';
  site.report(
    diagnose(canEdit || isHeld ? 'tools-not-enforced' : 'agent-can-write', place, { runtime: site.target.name }),
  );
  return { fields: format?.fields?.({ readOnly, asks }) ?? {}, notes: [inWords(grant, asks, canEdit)] };
}

/** Whether an agent has the whole of a tool on Claude Code. */
export function hasTool(page: Page, tool: string): boolean {
  const grant = grantOf(page);
  return !grant || (grant.tools.includes(tool) && !grant.except.some((part) => covers(tool, part)));
}

export function deniesTool(page: Page, tool: string): boolean {
  return deniedTo(page).some((part) => covers(tool, part));
}

function deniedTo(page: Page): string[] {
  return listOf(field(page, 'disallowedTools') ?? field(page, 'disallowed-tools')).map(usualName);
}

function inWords({ tools, except }: Grant, asks: boolean, canEdit: boolean): string {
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
function portTools({ tools, except }: Grant, asks: boolean, format: AgentFormat, site: Site, place: Place): string[] {
  const runtime = site.target.name;
  const mapped = { ...format.tools, ...site.options.tools?.[site.target.id] };
  const nameOf = (tool: string): string | undefined => {
    if (Object.hasOwn(mapped, tool)) return mapped[tool];
    return portMcpTool(tool, site, format.mcpTool);
  };
  const withheld = tools.filter((tool) => nameOf(tool) && except.some((part) => covers(tool, part)));
  const given = tools.filter((tool) => nameOf(tool) && !withheld.includes(tool));
  const scoped = tools.filter((tool) => !nameOf(tool) && nameOf(wholeTool(tool)) && !tools.includes(wholeTool(tool)));
  const lacking = tools.filter(
    (tool) => !nameOf(tool) && !nameOf(wholeTool(tool)) && !format.alwaysHas?.includes(tool),
  );
  if (withheld.length > 0) site.report(diagnose('partly-denied', place, { runtime, tools: withheld }));
  if (scoped.length > 0) site.report(diagnose('scoped-tool', place, { runtime, tools: scoped }));
  if (lacking.length > 0) site.report(diagnose('dropped-tool', place, { runtime, tools: lacking }));
  const onlyEdits =
    given.some((tool) => EDITS_FILES.includes(tool)) && !given.includes('Write') && !given.includes('Bash');
  if (onlyEdits && format.editsAndCreates) site.report(diagnose('agent-can-create', place, { runtime }));
  const onlySearches = given.includes('WebSearch') && !given.includes('WebFetch') && !given.includes('Bash');
  if (onlySearches && mapped.WebSearch === mapped.WebFetch)
    site.report(diagnose('agent-can-fetch', place, { runtime }));
  return [...new Set([...given, ...(asks ? [TOOL_NAME] : [])].flatMap((tool) => nameOf(tool) || []))];
}

/** Undefined where the agent has every tool. */
function grantOf(page: Page): Grant | undefined {
  const written = field(page, 'tools') ?? field(page, 'allowed-tools');
  const listed = listOf(written).map(usualName);
  const hasAll = written === undefined || written === null || listed.some((tool) => MEANS_EVERY_TOOL.test(tool));
  const denied = deniedTo(page);
  if (field(page, 'permissionMode') === 'plan') denied.push(...EDITS_FILES, 'Bash');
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
