import type { Edit } from '../../core/edits.js';
import { avoidsRanges } from '../../core/search.js';
import { createContext } from '../../markdown/context.js';
import { findIncludes } from '../../markdown/includes.js';
import { startsCodeSpan } from '../../markdown/marks.js';
import { findShellLines, type ShellLine } from '../../markdown/shell-lines.js';
import type { SourcePlugin } from '../../source/plugins.js';
import type { TreeFile } from '../../source/tree.js';
import { findArguments, type Placeholder } from '../body/arguments.js';
import { type Escape, findEscapes } from '../body/escapes.js';
import { toolsUsed } from '../body/tool-uses.js';
import { readDescription } from '../frontmatter/description.js';
import { findMcpMentions, type McpMentions } from '../mcp/mentions.js';
import { type AgentTypeReference, type BuiltInAgent, findAgentTypes } from '../names/agent-types.js';
import { type InstructionFile, instructionFilesIn } from '../names/instructions.js';
import type { MentionedComponents } from '../names/mentioned.js';
import type { FindReferences, NameReference } from '../names/references.js';
import { type FoundPaths, findPaths } from '../paths/find.js';
import { fileAt } from '../paths/resolve.js';
import type { MarkdownFile } from './markdown-file.js';

/** A note that a file needs. The components that lead to the file carry it. */
type RequiredNote =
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

/** The ranges of a body that a port may edit. */
interface EditableRanges {
  paths: FoundPaths;
  references: NameReference[];
  placeholders: Placeholder[];
  escapes: Escape[];
  shellLines: ShellLine[];
}

/** All that the port looks for in a file. It is found once, and serves every target. */
export interface FileReferences extends EditableRanges {
  doc: MarkdownFile;
  mcpTools: McpMentions['names'];
  agentTypes: AgentTypeReference[];
  /** Where it first names each of Claude Code's tools. */
  tools: Map<string, number>;
  description: { text: string; references: NameReference[] };
  /** The names in the data files that it has a path to. */
  namesInData: NameReference[];
  notes: Set<RequiredNote>;
  /** For a component, once the files that it leads to are known. */
  mentioned?: MentionedComponents;
  /** A skill with more in its folder than its SKILL.md. */
  hasOwnFiles?: boolean;
  /** For a file that no prompt reaches: the edits that take out its links to what stays behind. */
  unlinked?: Edit[];
}

/** `docs/plan.md` or `package.json`, but not the `scope/pkg` of a package. */
const FILE_PATH = /[~.$]\S{0,200}\/|[\w/-]{1,200}\.(?:md|json|txt|ya?ml|toml|[jt]sx?|py)\b/;

/** What the files of one plugin are scanned against. */
interface ScanContext {
  findReferences: FindReferences;
  /** The other plugins of the run. */
  siblings: readonly SourcePlugin[];
  namesInFile(file: TreeFile): NameReference[];
}

export function scanFile(doc: MarkdownFile, scanContext: ScanContext): FileReferences {
  const { findReferences, namesInFile } = scanContext;
  const ranges = findRanges(doc, scanContext);
  const files = new Set(ranges.paths.found.flatMap((reference) => fileAt(doc.plugin, reference) ?? []));
  const namesInData = [...files].flatMap(namesInFile);
  const text = doc.component ? readDescription(doc) : '';
  const description = { text, references: findReferences(text, createContext(text), doc.plugin) };
  const notes = findRequiredNotes(doc, ranges.paths);
  const { names, hasOthers } = findMcpMentions(doc.body, doc.context);
  if (hasOthers) notes.add('mcpPatterns');
  const isFree = avoidsRanges([...ranges.paths.found, ...ranges.references]);
  const mcpTools = names.filter(isFree);
  const tools = toolsUsed(doc.body, doc.context);
  for (const tool of tools.keys()) notes.add(`tool ${tool}`);
  // The source's own agent of such a name comes first.
  const agentTypes = findAgentTypes(doc.body).filter(isFree);
  for (const { type, isStarted } of agentTypes) if (!isStarted) notes.add(`agent ${type}`);
  return { doc, ...ranges, mcpTools, agentTypes, tools, description, namesInData, notes };
}

/**
 * A stretch of text has one reading, and the readings are tried in this order: what stands inside a path is no name
 * and no placeholder. So no two edits overlap.
 */
function findRanges(doc: MarkdownFile, { findReferences, siblings }: ScanContext): EditableRanges {
  const { body, context, plugin, component } = doc;
  const paths = findPaths(doc, siblings);
  const inPaths = [...paths.found, ...paths.project.filter(({ isAfterCd }) => !isAfterCd)];
  const references = findReferences(body, context, plugin).filter(avoidsRanges(inPaths));
  // Claude Code fills in templates only in skills and commands.
  if (!component || component.kind === 'agent')
    return { paths, references, placeholders: [], escapes: [], shellLines: [] };

  const placeholders = findArguments(doc).filter(avoidsRanges([...inPaths, ...references]));
  const isFree = avoidsRanges([...inPaths, ...references, ...placeholders]);
  const commands = findShellLines(body, context);
  return {
    paths,
    references,
    placeholders,
    escapes: findEscapes(doc).filter(isFree),
    shellLines: commands.filter(({ open, close }) => isFree(open) && isFree(close)),
  };
}

function findRequiredNotes(doc: MarkdownFile, paths: FoundPaths): Set<RequiredNote> {
  const { body, component, rewrite } = doc;
  const notes = new Set(instructionFilesIn(body).map((file): RequiredNote => `${file} instructions`));
  if (rewrite.asks) notes.add('asks');
  if (!component && paths.found.some((reference) => reference.anchor !== 'relative' || reference.isCommand))
    notes.add('paths');
  if (paths.unsure.length > 0) notes.add('unsurePaths');
  if (!component && body.includes('$ARGUMENTS')) notes.add('arguments');
  if (hasIncludeLeft(doc, paths)) notes.add('includes');
  return notes;
}

/** Whether the prose has an include that will not be put in words. `node_modules/@scope` is none. */
function hasIncludeLeft({ body, context }: MarkdownFile, paths: FoundPaths): boolean {
  const inWords = new Set(paths.found.filter(({ isAlone }) => isAlone).map(({ start }) => start));
  return findIncludes(body, FILE_PATH).some(
    ({ start }) =>
      !inWords.has(start) && !startsCodeSpan(body, start - 1) && body[start - 2] !== '/' && !context.isScript(start),
  );
}
