import { diagnose } from '../core/diagnostics/index.js';
import { clearOf } from '../core/search.js';
import { contextOf } from '../markdown/context.js';
import { findIncludes } from '../markdown/includes.js';
import { startsCodeSpan } from '../markdown/marks.js';
import { findShellLines, type ShellLine } from '../markdown/shell-lines.js';
import type { Bundle } from '../source/bundles.js';
import { type ArgumentSpot, findArguments } from './body/arguments.js';
import { type Escape, findEscapes } from './body/escapes.js';
import { toolsUsed } from './body/glossary.js';
import { reportVariables } from './body/variables.js';
import { descriptionOf } from './frontmatter/description.js';
import { findMcpMentions, type McpMentions } from './mcp/mentions.js';
import { type AgentTypeSpot, type BuiltInAgent, findAgentTypes } from './naming/agent-types.js';
import { type InstructionFile, instructionFilesIn } from './naming/instructions.js';
import type { Named } from './naming/named.js';
import type { FindReferences, Reference } from './naming/references.js';
import type { Page, Report } from './page.js';
import { findPaths, type Paths } from './paths/find.js';
import { reportPrograms } from './paths/programs.js';

/** Something that a page needs said, and that the pages which lead to it must then say too. */
export type Trait =
  | 'asks'
  | 'paths'
  | 'unsurePaths'
  | 'arguments'
  | 'includes'
  | 'callsAskingAgent'
  | 'mcpPatterns'
  | `tool ${string}`
  | `agent ${BuiltInAgent}`
  | `${InstructionFile} instructions`;

/** The places in a body that the passes edit. */
interface Spots {
  paths: Paths;
  references: Reference[];
  placeholders: ArgumentSpot[];
  escapes: Escape[];
  shellLines: ShellLine[];
}

/** All that the port looks for in a page. It is found once, and serves every target. */
export interface Scan extends Spots {
  page: Page;
  mcpTools: McpMentions['names'];
  agentTypes: AgentTypeSpot[];
  /** Where it first names each of Claude Code's tools. */
  tools: Map<string, number>;
  description: { text: string; references: Reference[] };
  traits: Set<Trait>;
  /** For an entry, once the pages that it leads to are known. */
  named?: Named;
  /** A skill with more in its folder than its SKILL.md. */
  hasOwnFiles?: boolean;
}

/** `docs/plan.md` or `package.json`, but not the `scope/pkg` of a package. */
const FILE_PATH = /[~.$]\S{0,200}\/|[\w/-]{1,200}\.(?:md|json|txt|ya?ml|toml|[jt]sx?|py)\b/;

export function scanPage(page: Page, findReferences: FindReferences, siblings: readonly Bundle[]): Scan {
  const spots = findSpots(page, findReferences, siblings);
  const text = page.entry ? descriptionOf(page) : '';
  const description = { text, references: findReferences(text, contextOf(text), page.bundle) };
  const traits = traitsOf(page, spots.paths);
  const { names, hasOthers } = findMcpMentions(page.body, page.context);
  if (hasOthers) traits.add('mcpPatterns');
  const mcpTools = names.length > 0 ? names.filter(clearOf([...spots.paths.found, ...spots.references])) : names;
  const tools = toolsUsed(page.body);
  for (const tool of tools.keys()) traits.add(`tool ${tool}`);
  // The source's own agent of such a name comes first.
  const types = findAgentTypes(page.body);
  const agentTypes = types.length > 0 ? types.filter(clearOf([...spots.paths.found, ...spots.references])) : types;
  for (const { type, isStarted } of agentTypes) if (!isStarted) traits.add(`agent ${type}`);
  return { page, ...spots, mcpTools, agentTypes, tools, description, traits };
}

/**
 * A stretch of text has one reading, and the readings are tried in this order: what stands inside a path is no name
 * and no placeholder. So no two passes can edit the same text.
 */
function findSpots(page: Page, findReferences: FindReferences, siblings: readonly Bundle[]): Spots {
  const { body, context, bundle, entry, kept } = page;
  const paths = findPaths(page, siblings);
  const inPaths = [...paths.found, ...paths.project.filter(({ isAfterCd }) => !isAfterCd)];
  const references = findReferences(body, context, bundle).filter(clearOf(inPaths));
  // Claude Code fills in templates only in skills and commands.
  if (!entry || entry.kind === 'agent') return { paths, references, placeholders: [], escapes: [], shellLines: [] };

  const placeholders = kept.has('arguments') ? [] : findArguments(page).filter(clearOf([...inPaths, ...references]));
  const isFree = clearOf([...inPaths, ...references, ...placeholders]);
  const commands = kept.has('shell-lines') ? [] : findShellLines(body, context);
  return {
    paths,
    references,
    placeholders,
    escapes: kept.has('arguments') ? [] : findEscapes(page).filter(isFree),
    shellLines: commands.filter(({ open, close }) => isFree(open) && isFree(close)),
  };
}

function traitsOf(page: Page, paths: Paths): Set<Trait> {
  const { body, entry, rewrite, kept } = page;
  const traits = new Set(instructionFilesIn(body).map((file): Trait => `${file} instructions`));
  if (rewrite.asks) traits.add('asks');
  if (!entry && paths.found.some((spot) => spot.anchor !== 'relative' || spot.isCommand)) traits.add('paths');
  if (paths.unsure.length > 0) traits.add('unsurePaths');
  if (!entry && body.includes('$ARGUMENTS')) traits.add('arguments');
  if (!kept.has('includes') && hasIncludeLeft(page, paths)) traits.add('includes');
  return traits;
}

/** Whether the prose has an include that will not be put in words. */
function hasIncludeLeft({ body, context }: Page, paths: Paths): boolean {
  const inWords = new Set(paths.found.filter(({ isAlone }) => isAlone).map(({ start }) => start));
  return findIncludes(body, FILE_PATH).some(
    ({ start }) => !inWords.has(start) && !startsCodeSpan(body, start - 1) && !context.isScript(start),
  );
}

/** What the port cannot make work, on any runtime that does not take it as it is written. */
export function reportScan({ page, placeholders, paths }: Scan, report: Report): void {
  const { body, entry, rewrite, kept } = page;
  const second = placeholders.find(({ start, end }) => body.slice(start, end) === '$1');
  if (second && !placeholders.some((spot) => spot.index === 0)) {
    report(diagnose('second-argument', page.placeAt(second.start), undefined));
  }
  reportVariables(page, report);
  reportPrograms(page, paths, report);
  const project = paths.project.find(({ isAfterCd }) => isAfterCd);
  if (project) report(diagnose('claude-variable', page.placeAt(project.start), { name: 'CLAUDE_PROJECT_DIR' }));
  if (entry?.kind === 'agent' && !kept.has('questions') && rewrite.asks && !rewrite.forbidsAsking) {
    const { line, column } = rewrite.mentions.at(-1) ?? {};
    report(diagnose('agent-asks', { path: page.file.shownAs, line, column }, undefined));
  }
}
