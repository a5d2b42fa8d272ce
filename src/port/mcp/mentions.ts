import { applyEdits, type Edit, type Range } from '../../core/edits.js';
import type { Context } from '../../markdown/context.js';
import type { Fields } from '../../targets/fields.js';
import { ACCESS_KEYS } from '../frontmatter/grant.js';
import type { TargetLayout } from '../layout/index.js';
import { mcpToolName } from './tool-names.js';

/** The names of servers' tools in a text. */
export interface McpMentions {
  names: (Range & { name: string })[];
  /** Some `mcp__` stays: a pattern, a placeholder, a whole server, or a word of a script. */
  hasOthers: boolean;
}

const PREFIX = 'mcp__';
const TOKEN = /(?<![\w-])mcp__[\w-]*/g;
const WITH_TOOL = /^mcp__[\w-]+?__/;
/** The name is part of a regular expression or of a file's name, which another spelling would break. */
const RUNS_ON = /^(?:\.[*+\w]|\/\w)/;
/** Authors put calls in `bash` and `js` fences. Elsewhere in a script the name may be data for Claude Code. */
const STARTS_CALL = /(?:^|\n)[ \t]*(?:(?:#|\/\/)[^\n]*)?$|(?:=|\bawait) $/;

export function findMcpMentions(text: string, context: Context): McpMentions {
  const found: McpMentions = { names: [], hasOthers: false };

  for (const { 0: name, index: start } of text.matchAll(TOKEN)) {
    const end = start + name.length;
    const isProse = !context.isScript(start) || STARTS_CALL.test(text.slice(Math.max(0, start - 200), start));
    if (WITH_TOOL.test(name) && isProse && !RUNS_ON.test(text.slice(end, end + 2)))
      found.names.push({ start, end, name });
    else found.hasOthers = true;
  }
  return found;
}

export function mcpEdits(names: McpMentions['names'], layout: TargetLayout): Edit[] {
  return names.flatMap(({ start, end, name }) => {
    const text = mcpToolName(name, layout) ?? name;
    return text === name ? [] : { start, end, text };
  });
}

/** For a text with no code in it. */
export function withMcpNames(text: string, layout: TargetLayout): string {
  if (!text.includes(PREFIX)) return text;
  const edits = [...text.matchAll(TOKEN)].map(({ 0: name, index: start }) => {
    const ported = mcpToolName(name, layout) ?? name;
    // A name with no tool stands for the whole server, and needs no pattern after it.
    return { start, end: start + name.length, text: WITH_TOOL.test(name) ? ported : ported.replace(/__\*$/, '') };
  });
  return applyEdits(text, edits);
}

/** The tool lists of a frontmatter that is written as Claude Code takes it. */
export function withMcpToolLists(fields: Fields, layout: TargetLayout): Fields {
  const port = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(port);
    return typeof value === 'string' ? withMcpNames(value, layout) : value;
  };
  const lists = ACCESS_KEYS.filter((key) => key in fields).map((key) => [key, port(fields[key])]);
  return lists.length > 0 ? { ...fields, ...Object.fromEntries(lists) } : fields;
}

/** How to read the names that stay. */
export function mcpNote({ target, servers }: TargetLayout): string {
  const server = servers.some(({ name, portedName }) => name !== portedName) ? '…SERVER' : 'SERVER';
  const own = target.mcp?.toolName?.(server, 'TOOL');
  return `A name like \`mcp__SERVER__TOOL\` or \`mcp__plugin_PLUGIN_SERVER__TOOL\` is a tool of an MCP server${own ? `, here \`${own}\`` : ''}.`;
}
