// Keeps the hooks and rules of a skill or an agent to their owner. Each event may be a process of its own, so what
// has happened in a session is kept as empty marker files.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { ToolRule } from '../../core/hooks/rules.js';
import type { Handler, HookEvent, HookTable } from '../../core/hooks/table.js';
import { asObject, type JsonObject } from '../../core/json.js';
import { dataPath } from '../data-folder.js';
import type { NativeCall } from './calls.js';
import { lookUp } from './json.js';
import type { HandlerEnvironment, HandlerResult } from './run.js';

/** With the runtime's own name for the agent. */
interface ScopedEvent {
  event: HookEvent;
  fields: JsonObject;
  call?: NativeCall;
}

export interface Scopes {
  /** The table with only the handlers and rules that hold at this event. */
  active: HookTable;
  /** Has `start` run a handler with its skill's folder, and notes the success of one that runs once. */
  run(
    handler: Handler,
    environment: HandlerEnvironment,
    start: (environment: HandlerEnvironment) => HandlerResult | Promise<HandlerResult>,
  ): Promise<HandlerResult>;
  /** Notes what an event that was not blocked starts or ends. */
  record(): void;
}

const MAIN = '';
const TURN_ENDED = 'turn-ended';
const HOOKS = 'hooks';
const RULES = 'rules';

export function openScopes(table: HookTable, here: string, fired: ScopedEvent): Scopes {
  const { event, fields } = fired;
  const folder = join(dataPath(table.plugin), `.session-${encodeURIComponent(String(fields.session_id))}`);
  const marks = table.skills ? listMarks(folder) : [];
  // The start of a subagent is an event of the agent that starts it.
  const agent = event === 'SubagentStart' ? MAIN : String(fields.agent_id ?? MAIN);
  const onceName = (handler: Handler): string => markName('once', table.handlers.indexOf(handler), agent);

  function mark(file: string): void {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, file), '');
  }

  function unmark(prefix: string): void {
    for (const file of marks.filter((each) => each.startsWith(prefix))) rmSync(join(folder, file), { force: true });
  }

  function isHandlerActive(handler: Handler): boolean {
    const { scope } = handler;
    if (!scope || 'agent' in scope) return !scope || scope.agent === fields.agent_type;
    return marks.includes(markName(HOOKS, scope.skill, agent)) && !marks.includes(onceName(handler));
  }

  /** A skill's bans hold in subagents too, and its hooks do not. */
  function isRuleActive({ scope }: ToolRule): boolean {
    if (!scope || 'agent' in scope) return !scope || scope.agent === fields.agent_type;
    return [MAIN, agent].some((each) => marks.includes(markName(RULES, scope.skill, each)));
  }

  return {
    active: { ...table, handlers: table.handlers.filter(isHandlerActive), rules: table.rules?.filter(isRuleActive) },
    async run(handler, environment, start) {
      const { scope, once } = handler;
      const skill = scope && 'skill' in scope && table.skills?.[scope.skill];
      if (!skill) return start(environment);
      const variables = { ...environment.variables, CLAUDE_SKILL_DIR: resolve(here, skill.folder) };
      const result = await start({ ...environment, variables });
      if (once && result.code === 0) mark(onceName(handler));
      return result;
    },
    record() {
      if (!table.skills) return;
      if (event === 'SessionEnd') rmSync(folder, { recursive: true, force: true });
      if (event === 'Stop' && marks.some((each) => each.startsWith(RULES))) mark(TURN_ENDED);
      // Gemini loads a skill that the user has typed before it tells of that prompt.
      if (event === 'UserPromptSubmit' && marks.includes(TURN_ENDED)) [RULES, TURN_ENDED].forEach(unmark);
      for (const skill of skillsLoaded(table, fired)) {
        unmark(TURN_ENDED);
        for (const kind of [HOOKS, RULES]) mark(markName(kind, skill, agent));
      }
    },
  };
}

function markName(...parts: unknown[]): string {
  return encodeURIComponent(parts.join(' '));
}

function listMarks(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    // No skill has been loaded yet.
    return [];
  }
}

function skillsLoaded({ skills = {}, tools }: HookTable, { event, fields, call }: ScopedEvent): string[] {
  const tool = event === 'PreToolUse' ? lookUp(tools, call?.tool)?.name : undefined;
  const input = Object.values(asObject(call?.input) ?? {}).map(String);
  return Object.entries(skills).flatMap(([skill, { names, prompt, reading }]) => {
    const isLoaded =
      (event === 'UserPromptSubmit' && new RegExp(prompt).test(String(fields.prompt))) ||
      (tool === 'Skill' && names.some((each) => input.includes(each))) ||
      (reading && (tool === 'Read' || tool === 'Bash') && new RegExp(reading).test(input.join(' ')));
    return isLoaded ? skill : [];
  });
}
