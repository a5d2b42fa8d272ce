import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import type { ComponentKind } from '../../core/plan.js';
import type { Context } from '../../markdown/context.js';
import { CODE_MARK, INLINE_MARK } from '../../markdown/marks.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';
import type { TargetLayout } from '../layout/index.js';
import { fillName } from '../layout/locations.js';
import { rootPath } from '../paths/rewrite.js';

/** What each of Claude Code's tools does. Names vary by runtime and by model, and plain verbs do not. */
const MEANINGS: Record<string, string> = {
  Read: 'read a file',
  Write: 'create a file',
  Edit: 'edit a file',
  Bash: 'run a shell command',
  Grep: 'search in files',
  Glob: 'find files by name',
  LS: 'list a folder',
  WebFetch: 'fetch a URL',
  WebSearch: 'search the web',
  TodoWrite: 'keep a to-do list',
  TodoRead: 'read your to-do list',
  TaskCreate: 'add an item to your to-do list',
  TaskUpdate: 'change an item of your to-do list',
  TaskList: 'read your to-do list',
  TaskGet: 'read an item of your to-do list',
  EnterPlanMode: 'plan without changing anything',
  ExitPlanMode: 'show the plan and wait for approval',
  NotebookRead: 'read a Jupyter notebook',
  NotebookEdit: 'edit a Jupyter notebook',
  PowerShell: 'run a PowerShell command',
  LSP: 'ask a language server, or else search in files',
  run_in_background: 'go on without waiting if you can, or else wait',
  TaskOutput: 'get the output of background work',
  BashOutput: 'get the output of a background command',
  TaskStop: 'stop background work',
  KillShell: 'stop a background command',
  Monitor: 'run a command and follow its output',
  EnterWorktree: 'make a git worktree and work in it',
  ExitWorktree: 'go back from that worktree',
  ToolSearch: 'look for a tool among those that you have',
  ListMcpResourcesTool: "list an MCP server's resources",
  ReadMcpResourceTool: "read an MCP server's resource",
  PushNotification: 'tell the user',
};

/** A model needs no note on these, unless the config gives one a name of the runtime's. */
const SELF_EVIDENT = new Set(
  'Read Write Edit Bash Grep Glob LS WebFetch WebSearch NotebookRead NotebookEdit PowerShell'.split(' '),
);

/** What no plain verb stands in for. */
const FEATURES = [
  {
    feature: 'agent teams',
    tools: ['TeamCreate', 'TeamDelete', 'Teammate', 'SendMessage', 'ListAgents'],
    instead: "give each teammate's work to a subagent or do it yourself, and pass their results on",
  },
  {
    feature: 'scheduled runs',
    tools: ['CronCreate', 'CronList', 'CronDelete', 'ScheduleWakeup', 'RemoteTrigger'],
    instead: 'tell the user what to run and when, and do not say that it is scheduled',
  },
  { feature: 'workflow scripts', tools: ['Workflow'], instead: 'read the script and take its steps yourself' },
  { feature: 'hosted pages', tools: ['Artifact'], instead: 'write the page to a file, and give the user its path' },
];

const SAME_AS: Record<string, string> = {
  Agent: 'Task',
  subagent_type: 'Task',
  SlashCommand: 'Skill',
  MultiEdit: 'Edit',
};

/** These count as code too. */
const USUAL_WORD = /Read|Write|Edit|Bash|Grep|Glob|Task|Agent|Skill/;
/** These are more often something else, so they count only as a call or before "tool". */
const RARE_WORD = /LS|LSP|PowerShell|Monitor|Workflow|Teammate/;
/** As a call, it is mostly a class of the user's own. */
const ONLY_BEFORE_TOOL = /Artifact/;
const AS_CALL_OR_TOOL = String.raw`\((?!s\))|${INLINE_MARK.source}{0,2} tool`;
const AS_ONE_TOOL = String.raw`${INLINE_MARK.source}{0,2} tool\b`;
const AS_CODE = String.raw`(?<=${CODE_MARK.source}\w+)${CODE_MARK.source}`;
const WORD_ONLY = new RegExp(`^(?:${USUAL_WORD.source}|${RARE_WORD.source}|${ONLY_BEFORE_TOOL.source})$`);
const COINED_NAMES = [
  ...Object.keys(MEANINGS),
  ...Object.keys(SAME_AS),
  ...FEATURES.flatMap(({ tools }) => tools),
].filter((name) => !WORD_ONLY.test(name));
/** `Task reviewer(the diff)`. */
const TASK_SHORTHAND = /Task(?= [\w:-]{1,80}\((?!s\)))/;

const TOOL_USE = new RegExp(
  [
    `(?:${COINED_NAMES.join('|')})\\b`,
    `(?:${USUAL_WORD.source})(?=${AS_CALL_OR_TOOL}|${AS_CODE})`,
    `(?:${RARE_WORD.source})(?=\\((?!s\\))|${AS_ONE_TOOL})`,
    `${ONLY_BEFORE_TOOL.source}(?=${AS_ONE_TOOL})`,
    TASK_SHORTHAND.source,
  ].join('|'),
  'g',
);
/** The end of a longer word, or a method, a component, a type or a permission of the user's own code, as in `sqs:SendMessage`. */
const BEFORE_LOOKALIKE = /(?:\w[.:=]?|<\/?|\b(?:class|def|func|function|interface|new|rpc|struct|type) )$/;

/** Claude Code's tool is never called with nothing. */
const OTHER_METHOD = 'SendMessage()';

/** One word is found much sooner than any of three, so the model's name is looked for afterwards. */
const NAMES_MODEL_AGENT = /agent(?<=\b(?:Haiku|Sonnet|Opus)[ -](?:sub-?)?agent)s?\b/i;
/** Stands among the tools for "a Haiku agent", which starts a subagent and names no tool. */
const MODEL_AGENT = 'model agent';

/** Types of these names are common in programs, such as Swift's `Task`. */
const ALSO_A_TYPE = ['Task', 'Agent', 'Skill'];
const ABOUT_AGENTS =
  /\b(?:tools?|(?:sub-?)?agents?|skills?|subagent_type|prompt)\b|\b(?:[Ss]pawn|[Ll]aunch|[Dd]elegat|[Dd]ispatch|[Ii]nvok)/;
const COMPILED_LANGUAGE = /^(?:swift|c#|cs|csharp|kotlin|java|rust|go|cpp|dart|scala)$/;

/** Where a text first names each tool. */
export function toolsUsed(text: string, context: Context): Map<string, number> {
  const used = new Map<string, number>();
  for (const { 0: name, index } of text.matchAll(TOOL_USE)) {
    const tool = usualName(name);
    if (used.has(tool) || text.startsWith(OTHER_METHOD, index)) continue;
    if (ALSO_A_TYPE.includes(name) && isType(text, index, name, context)) continue;
    if (!BEFORE_LOOKALIKE.test(text.slice(Math.max(0, index - 12), index))) used.set(tool, index);
  }
  const modelAgent = text.search(NAMES_MODEL_AGENT);
  return modelAgent < 0 ? used : used.set(MODEL_AGENT, modelAgent);
}

/** It is in a program, or alone in a code span with nothing near it about agents or tools. */
function isType(text: string, index: number, name: string, context: Context): boolean {
  if (COMPILED_LANGUAGE.test(context.fenceAt(index)?.language ?? '')) return true;
  return text[index + name.length] === '`' && !ABOUT_AGENTS.test(text.slice(Math.max(0, index - 100), index + 100));
}

/** Warns once of each feature that the files of one plugin use. In a supporting file, only a call is a use. */
export function* checkFeatureTools(
  scans: readonly { doc: MarkdownFile; tools: Map<string, number> }[],
): Generator<Diagnostic> {
  for (const { feature, tools } of FEATURES) {
    const uses = scans.flatMap(({ doc, tools: used }) => {
      const found = [...used].find(
        ([name]) => tools.includes(name) && (doc.component || doc.body.includes(`${name}(`)),
      );
      return found ? { doc, tool: found[0], offset: found[1] } : [];
    });
    const [first] = uses;
    if (!first) continue;
    yield diagnose('claude-tool', first.doc.placeAt(first.offset), { tool: first.tool, feature, files: uses.length });
  }
}

export function usualName(tool: string): string {
  return Object.hasOwn(SAME_AS, tool) ? (SAME_AS[tool] ?? tool) : tool;
}

/** Notes that say what the tools used by a file, and by the files that it leads to, are on this target. */
export function glossary(doc: MarkdownFile, uses: (tool: string) => boolean, layout: TargetLayout): string[] {
  const configured = layout.options.tools?.[layout.target.id] ?? {};
  const names = { ...layout.target.tools, ...configured };
  const own = (tool: string): string => (names[tool] ? ` (\`${names[tool]}\`)` : '');
  const plain = Object.entries(MEANINGS)
    .filter(([tool]) => uses(tool) && names[tool] !== tool && (!SELF_EVIDENT.has(tool) || tool in configured))
    .map(([tool, meaning]) => `\`${tool}\`: ${meaning}${own(tool)}`);
  const agentFile = uses('Task') && filePattern('agent', doc, layout);
  return [
    plain.length > 0 && `Tool names are Claude Code's; use your own. ${plain.join('; ')}.`,
    uses('Task') &&
      `\`Task\` or \`Agent\` means: give the prompt to a subagent${own('Task')}, the one that \`subagent_type\` names or else a general one, on your own model. If you cannot, do that work yourself${agentFile ? `, following ${agentFile}` : ''}.`,
    uses(MODEL_AGENT) &&
      `A Haiku, Sonnet or Opus agent is a subagent${own('Task')} on your own model. If you cannot start one, do its work yourself.`,
    ...FEATURES.map(({ feature, tools, instead }) => {
      const used = tools.filter(uses).map((tool) => `\`${tool}\``);
      return (
        used.length > 0 && `Claude Code has ${used.join(', ')} for ${feature}. If you have no such tool, ${instead}.`
      );
    }),
  ].filter((note) => note !== false);
}

/** What a call of the tool that loads a skill comes to, for a model that has such a tool or none. */
export function skillCallNote(doc: MarkdownFile, hasTool: boolean, layout: TargetLayout): string {
  const name = layout.options.tools?.[layout.target.id]?.Skill ?? layout.target.tools?.Skill;
  const commandFile = filePattern('command', doc, layout);
  const load = hasTool
    ? `load that skill${name ? ` (\`${name}\`)` : ''}`
    : `read ${filePattern('skill', doc, layout) ?? "that skill's file"}`;
  return `\`Skill\` or \`SlashCommand\` means: ${load}${commandFile ? `, or read ${commandFile},` : ''} and follow it with the given arguments.`;
}

/** Where the model finds the components of a kind by name. */
function filePattern(kind: ComponentKind, doc: MarkdownFile, layout: TargetLayout): string | undefined {
  const location = layout.sample(kind);
  const root = rootPath(doc, layout);
  if (location?.kind === 'skill' && kind !== 'skill')
    return kind === 'agent' ? "the skill of the agent's name" : undefined;
  return location && root && `\`${root}/${fillName(location.format.path, 'NAME')}\``;
}
