// Hooks speak in Claude Code's names, and the model and the user in the port's.
import type { HookTable } from '../../core/hooks/table.js';
import { lookUp } from './json.js';

/** `/name`, `/plugin:name` or `plugin:name`, unless it is part of a path or an address. */
const NAME = /(?<![\w/.:~-])(?:\/[\w-]+(?::[\w-]+)*|[\w-]+(?::[\w-]+)+)(?![\w/-]|\.\w)/g;
/** Each further `_` doubles the spellings of a name. */
const MAX_UNDERSCORES = 8;

export function withPortNames(text: string | undefined, { portNames }: HookTable): string | undefined {
  return text?.replace(NAME, (name) => lookUp(portNames, name) ?? name);
}

/** A prompt that invokes a skill or a command, as it would have been typed in Claude Code. */
export function claudePrompt(prompt: string, { portNames }: HookTable): string {
  return prompt.replace(
    /^[/$]\S+/,
    (typed) => Object.keys(portNames).find((name) => name.startsWith('/') && portNames[name] === typed) ?? typed,
  );
}

/** Each name that a server's tool may have in Claude Code, the likeliest first. Any other tool keeps its name. */
export function mcpSpellings(native: string, { mcpNames, mcpName, foldsHyphens }: HookTable): string[] {
  const spell = (part: string): string[] => (foldsHyphens ? withHyphens(part) : [part]);
  const known = mcpNames
    .filter(([start]) => native.startsWith(start))
    .flatMap(([start, claude]) => spell(native.slice(start.length)).map((rest) => claude + rest));
  const guessed = splits(native, mcpName).flatMap(([server, tool]) =>
    spell(`${server}__${tool}`).map((each) => `mcp__${each}`),
  );
  const all = [...new Set([...known, ...guessed])];
  return all.length > 0 ? all : [native];
}

/** What stands between the server and the tool may also be part of either. */
function splits(native: string, pattern: string): [server: string, tool: string][] {
  const { server, tool } = new RegExp(pattern, 'd').exec(native)?.indices?.groups ?? {};
  if (!server || !tool) return [];
  const separator = native.slice(server[1], tool[0]);
  const parts = native.slice(server[0]).split(separator);
  return parts.slice(1).map((_, at) => [parts.slice(0, at + 1).join(separator), parts.slice(at + 1).join(separator)]);
}

function withHyphens(name: string): string[] {
  const [first = '', ...rest] = name.split(/(?<!_)_(?!_)/);
  if (rest.length > MAX_UNDERSCORES) return [name, [first, ...rest].join('-')];
  return rest.reduce((starts, part) => starts.flatMap((start) => [`${start}_${part}`, `${start}-${part}`]), [first]);
}
