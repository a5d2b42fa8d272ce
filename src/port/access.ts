import { diagnose } from '../diagnostics/index.js';
import { namesTool, TOOL_NAME } from '../questions/name.js';
import { listOf } from '../source/frontmatter.js';
import type { AgentFormat, Fields } from '../targets/model.js';
import { usualName } from './glossary.js';
import { field, type Page } from './page.js';
import type { Site } from './site.js';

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

/** The keys and notes that hold an agent to what it could do on Claude Code. `format` is undefined for a skill. */
export function portAccess(
  page: Page,
  asks: boolean,
  format: AgentFormat | undefined,
  site: Site,
): { fields: Fields; notes: string[] } {
  const granted = grantedTools(page);
  if (!granted) return { fields: format?.fields?.({ readOnly: false, asks }) ?? {}, notes: [] };

  const runtime = site.target.name;
  const place = page.placeOfKey(ACCESS_KEYS.find((key) => page.fields.has(key)) ?? 'permissionMode');
  const wholeTools = granted.map(wholeTool);
  const canEdit = wholeTools.some((tool) => EDITS_FILES.includes(tool));
  const readOnly = !canEdit && !wholeTools.includes('Bash');
  if (format?.enforces !== 'tools') {
    const isHeld = readOnly && format?.enforces === 'read-only';
    site.report(diagnose(canEdit || isHeld ? 'tools-not-enforced' : 'agent-can-write', place, { runtime }));
    const allowed =
      granted.length > 0
        ? `Use only tools that do what these do in Claude Code: ${granted.join(', ')}.`
        : 'Use no tools.';
    return {
      fields: format?.fields?.({ readOnly, asks }) ?? {},
      notes: [canEdit ? allowed : `${allowed} Edit no files.`],
    };
  }

  const mapped = { ...format.tools, ...site.options.tools?.[site.target.id] };
  const nameOf = (tool: string): string | undefined => {
    if (Object.hasOwn(mapped, tool)) return mapped[tool];
    const [, server, name = '*'] = /^mcp__([\w-]+?)(?:__(.+))?$/.exec(tool) ?? [];
    return server && format.mcpTool?.(server, name);
  };
  const dropped = granted.filter((tool) => !nameOf(tool));
  const scoped = dropped.filter((tool) => nameOf(wholeTool(tool)) && !granted.includes(wholeTool(tool)));
  const lacking = dropped.filter((tool) => !nameOf(wholeTool(tool)));
  if (scoped.length > 0) site.report(diagnose('scoped-tool', place, { runtime, tools: scoped }));
  if (lacking.length > 0) site.report(diagnose('dropped-tool', place, { runtime, tools: lacking }));
  const tools = [...new Set([...granted, ...(asks ? [TOOL_NAME] : [])].flatMap((tool) => nameOf(tool) || []))];
  return { fields: format.fields?.({ tools, readOnly, asks }) ?? {}, notes: [] };
}

/** In Claude's names, without the question tool. Undefined where the agent has every tool. */
function grantedTools(page: Page): string[] | undefined {
  const written = field(page, 'tools') ?? field(page, 'allowed-tools');
  const listed = listOf(written).map(usualName);
  const hasAll = written === undefined || written === null || listed.some((tool) => /^(?:\*|all|inherit)$/i.test(tool));
  // Denying part of a tool cannot be said elsewhere, so the whole of it is denied.
  const denied = listOf(field(page, 'disallowedTools') ?? field(page, 'disallowed-tools')).map(wholeTool);
  if (field(page, 'permissionMode') === 'plan') denied.push(...EDITS_FILES, 'Bash');
  if (denied.includes('Write') && denied.includes('Edit')) denied.push('NotebookEdit');
  if (hasAll && denied.length === 0) return undefined;
  return [...new Set(hasAll ? EVERY_TOOL : listed)].filter(
    (tool) => !denied.includes(wholeTool(tool)) && !namesTool(tool),
  );
}

/** `Bash` for `Bash(git diff:*)`. */
function wholeTool(tool: string): string {
  return usualName(tool.replace(/\(.*/s, ''));
}
