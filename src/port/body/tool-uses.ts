// Where a text uses one of Claude Code's tools, and not a word or a type of the same spelling.

import { AGENT_TEAMS, CLAUDE_TOOLS, usualName, WORKFLOWS } from '../../core/claude-tools.js';
import type { Context } from '../../markdown/context.js';
import { CODE_MARK, INLINE_MARK } from '../../markdown/marks.js';

/** Ordinary words, which count as a call, before "tool" or "tools", or alone in a code span. */
const USUAL_WORD = /Read|Write|Edit|Bash|Grep|Glob|Task|Agent|Skill/;
/** These are more often something else, so they count only as a call or before "tool". */
const RARE_WORD = /LS|LSP|PowerShell|Monitor|Workflow|Teammate/;
/** As a call, it is mostly a class of the user's own. */
const ONLY_BEFORE_TOOL = /Artifact/;
/** A bracket, but not the one of "Task(s)". */
const AS_CALL = String.raw`\((?!s\))`;
const AS_TOOLS = `${INLINE_MARK.source}{0,2} tool`;
const AS_ONE_TOOL = String.raw`${INLINE_MARK.source}{0,2} tool\b`;
const AS_CODE = String.raw`(?<=${CODE_MARK.source}\w+)${CODE_MARK.source}`;
/** `WebFetch`, and whatever else has its shape, but for the name of a shell. */
const JOINED_WORDS = /[A-Z][a-z]+[A-Z]\w+\b(?<!PowerShell)/;
/** `Task reviewer(the diff)`. */
const TASK_SHORTHAND = /Task(?= [\w:-]{1,80}\((?!s\)))/;

const TOOL_NAME = new RegExp(
  [
    JOINED_WORDS.source,
    `(?:${USUAL_WORD.source})(?=${AS_CALL}|${AS_TOOLS}|${AS_CODE})`,
    `(?:${RARE_WORD.source})(?=${AS_CALL}|${AS_ONE_TOOL})`,
    `${ONLY_BEFORE_TOOL.source}(?=${AS_ONE_TOOL})`,
    TASK_SHORTHAND.source,
  ].join('|'),
  'g',
);
/** Words that are no tools, and what each shows the use of. */
const SIGNS = new Map([
  ['subagent_type', 'Task'],
  ['run_in_background', 'run_in_background'],
  ['CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS', AGENT_TEAMS],
  ['ultracode', WORKFLOWS],
]);
const SIGN = new RegExp(`(?:${[...SIGNS.keys()].join('|')})\\b`, 'g');
const TOOLS = new Map([...CLAUDE_TOOLS.map((name) => [name, usualName(name)] as const), ...SIGNS]);
/** The end of a longer word, or a method, a component, a type or a permission of the user's own code, as in `sqs:SendMessage`. */
const BEFORE_LOOKALIKE = /(?:\w[.:=]?|<\/?|\b(?:class|def|func|function|interface|new|rpc|struct|type) )$/;

/** Claude Code's tool always has arguments, so this is a method of the user's. */
const OTHER_METHOD = 'SendMessage()';

/** One word is found much sooner than any of three, so the model's name is looked for afterwards. */
const NAMES_MODEL_AGENT = /agent(?<=\b(?:Haiku|Sonnet|Opus)[ -](?:sub-?)?agent)s?\b/i;
/** Stands among the tools for "a Haiku agent", which starts a subagent and names no tool. */
export const MODEL_AGENT = 'model agent';
/** A key of a call, or what the text calls a parameter. */
const RESUME = /resume(?:(?<=(?:[(,{] ?|^[ \t-]*|`)["']?resume)["'`]? ?[:=]|` param)/gm;
const STARTS_AGENT = /[Aa]gent|\bTask\b/;

/** Any group of subagents is called a team. Only Claude Code's feature has teammates. */
const TEAMMATE = /[Tt]eammate/;
const AGENT_TEAM = /[Aa]gent [Tt]eams?\b/;

/** Types of these names are common in programs, such as Swift's `Task`. */
const ALSO_A_TYPE = ['Task', 'Agent', 'Skill'];
const ABOUT_AGENTS =
  /\b(?:tools?|(?:sub-?)?agents?|skills?|subagent_type|prompt)\b|\b(?:[Ss]pawn|[Ll]aunch|[Dd]elegat|[Dd]ispatch|[Ii]nvok)/;
const COMPILED_LANGUAGE = /^(?:swift|c#|cs|csharp|kotlin|java|rust|go|cpp|dart|scala)$/;

/** Where a text first names each tool. */
export function toolsUsed(text: string, context: Context): Map<string, number> {
  const used = new Map<string, number>();
  for (const { 0: name, index } of [...text.matchAll(TOOL_NAME), ...text.matchAll(SIGN)]) {
    const tool = TOOLS.get(name);
    if (!tool || used.has(tool) || text.startsWith(OTHER_METHOD, index)) continue;
    if (ALSO_A_TYPE.includes(name) && isType(text, index, name, context)) continue;
    if (!BEFORE_LOOKALIKE.test(text.slice(Math.max(0, index - 12), index))) used.set(tool, index);
  }
  const resume = [...text.matchAll(RESUME)].find(({ index }) => STARTS_AGENT.test(textAround(text, index)));
  if (resume) used.set('resume', resume.index);
  const team = TEAMMATE.test(text) ? text.search(AGENT_TEAM) : -1;
  if (team >= 0) used.set(AGENT_TEAMS, team);
  const modelAgent = text.search(NAMES_MODEL_AGENT);
  return modelAgent < 0 ? used : used.set(MODEL_AGENT, modelAgent);
}

/** It is in a program, or alone in a code span with nothing near it about agents or tools. */
function isType(text: string, index: number, name: string, context: Context): boolean {
  if (COMPILED_LANGUAGE.test(context.fenceAt(index)?.language ?? '')) return true;
  return text[index + name.length] === '`' && !ABOUT_AGENTS.test(textAround(text, index));
}

function textAround(text: string, index: number): string {
  return text.slice(Math.max(0, index - 100), index + 100);
}
