// What a frontmatter lets an agent or a skill do on Claude Code.

import { usualName } from '../../core/claude-tools.js';
import type { Place } from '../../core/diagnostics/index.js';
import { namesTool } from '../../questions/name.js';
import { parseList } from '../../source/frontmatter.js';
import { field, type MarkdownFile } from '../analyse/markdown-file.js';

export const BAN_KEYS: readonly string[] = ['disallowedTools', 'disallowed-tools'];
/** The keys that say what an agent may do. */
export const ACCESS_KEYS: readonly string[] = ['tools', 'allowed-tools', ...BAN_KEYS];

export const EDITS_FILES = ['Write', 'Edit', 'NotebookEdit'];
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
export interface ToolGrant {
  tools: string[];
  /** Parts of those tools that it is denied, such as `Bash(rm:*)` or one tool of a server. */
  except: string[];
}

/** Whether an agent has the whole of a tool on Claude Code. */
export function hasTool(doc: MarkdownFile, tool: string): boolean {
  const grant = readGrant(doc);
  return !grant || (grant.tools.includes(tool) && !grant.except.some((part) => covers(tool, part)));
}

export function deniesTool(doc: MarkdownFile, tool: string): boolean {
  return deniedTools(doc).some((part) => covers(tool, part));
}

export function deniedTools(doc: MarkdownFile): string[] {
  return parseList(field(doc, 'disallowedTools') ?? field(doc, 'disallowed-tools')).map(usualName);
}

/** Undefined where there is no list, or one that means every tool. */
function listedTools(doc: MarkdownFile): string[] | undefined {
  const written = field(doc, 'tools') ?? field(doc, 'allowed-tools');
  if (written === undefined || written === null) return undefined;
  const listed = parseList(written).map(usualName);
  return listed.some((tool) => MEANS_EVERY_TOOL.test(tool)) ? undefined : listed;
}

/** A text that tells an agent to ask does not give it the tool: only its frontmatter does. */
export function hasQuestionTool(doc: MarkdownFile): boolean {
  return (listedTools(doc)?.some(namesTool) ?? true) && !deniedTools(doc).some(namesTool);
}

/** Undefined where the agent has every tool. */
export function readGrant(doc: MarkdownFile): ToolGrant | undefined {
  const listed = listedTools(doc);
  const denied = deniedTools(doc);
  if (field(doc, 'permissionMode') === 'plan') denied.push(...EDITS_FILES, 'Bash');
  if (denied.includes('Write') && denied.includes('Edit')) denied.push('NotebookEdit');
  if (!listed && denied.length === 0) return undefined;
  const tools = [...new Set(listed ?? EVERY_TOOL)].filter(
    (tool) => !namesTool(tool) && !denied.some((each) => covers(each, tool)),
  );
  return { tools, except: denied.filter((part) => tools.some((tool) => covers(tool, part))) };
}

/** Whether `outer` is `inner`, or the tool, server or pattern that it is a part of. */
export function covers(outer: string, inner: string): boolean {
  if (outer === inner || (inner.includes('(') && outer === wholeTool(inner))) return true;
  return outer.startsWith('mcp__') && `${inner}__`.startsWith(outer.endsWith('*') ? outer.slice(0, -1) : `${outer}__`);
}

/** `Bash` for `Bash(git diff:*)`. */
export function wholeTool(tool: string): string {
  return usualName(tool.replace(SCOPE, ''));
}

export function isReadOnly({ tools }: ToolGrant): boolean {
  return !tools.some((tool) => [...EDITS_FILES, 'Bash'].includes(wholeTool(tool)));
}

export function placeOfAccess(doc: MarkdownFile): Place {
  return doc.placeOfKey(ACCESS_KEYS.find((key) => doc.fields.has(key)) ?? 'permissionMode');
}

export function placeOfBan(doc: MarkdownFile): Place {
  return doc.placeOfKey(BAN_KEYS.find((key) => doc.fields.has(key)) ?? '');
}
