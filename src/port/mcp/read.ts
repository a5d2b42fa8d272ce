import * as v from 'valibot';
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { asObject, type JsonObject } from '../../core/json.js';
import { keyPath } from '../../core/key-path.js';
import { expand, FOLDER_VARIABLES, mapTexts, type Server } from '../../core/server.js';
import type { SourcePlugin } from '../../source/plugins.js';
import type { DeclaredServer } from './declarations.js';
import { withOptionVariables } from './options.js';

/** A declaration that makes sense. Its name is as Claude Code spells it in the names of tools. */
export interface FoundServer extends DeclaredServer {
  plugin: SourcePlugin;
  server: Server;
  /** The keys for signing in, which few runtimes take. */
  extras: JsonObject;
  /** What the user consents to. */
  text: string;
}

const EXTRAS = ['oauth', 'headersHelper'];
const NOT_IN_A_NAME = /[^\w-]/g;
const PLAIN_WORD = /^[^\s"']+$/;
const FOLDER_WITH_DEFAULT = /\$\{(?<name>CLAUDE_\w+):-[^}]*\}/g;

export const text = v.string('must be a string');
const required = v.pipe(text, v.nonEmpty('is empty'));
const texts = v.optional(v.record(v.string(), text, 'must be an object of strings'), {});
/** Claude Code ignores a shorter one, which its author most likely meant as seconds. */
const timeout = v.fallback(v.optional(v.pipe(v.number(), v.minValue(1000))), undefined);

export const commandEntries = {
  command: required,
  args: v.optional(v.array(text, 'must be a list of strings'), []),
  env: texts,
};

const local = v.object(
  { type: v.optional(v.literal('stdio'), 'stdio'), ...commandEntries, timeout },
  'is missing. Give a command or a url',
);

const remote = v.object(
  {
    type: v.pipe(
      v.optional(v.picklist(['http', 'streamable-http', 'sse', 'ws'], 'must be stdio, http, sse or ws'), 'http'),
      v.transform((type) => (type === 'streamable-http' ? 'http' : type)),
    ),
    url: required,
    headers: texts,
    timeout,
  },
  'is missing',
);

/** Claude Code reads no other key: neither `cwd` nor `disabled`. */
export function readServer(
  declaration: DeclaredServer,
  plugin: SourcePlugin,
): { server?: FoundServer; diagnostics: Diagnostic[] } {
  const json = asObject(declaration.json) ?? {};
  const isLocal = json.type === undefined ? 'command' in json || !('url' in json) : json.type === 'stdio';
  const result = v.safeParse(isLocal ? local : remote, json, { abortEarly: true });
  const name = declaration.name.replace(NOT_IN_A_NAME, '_') || '_';
  if (!isLocal && json.url === '')
    return { diagnostics: [diagnose('server-placeholder', declaration.place, { name })] };
  if (!result.success)
    return { diagnostics: [invalidServer('MCP server', { ...declaration, name }, result.issues[0])] };
  const extras = Object.fromEntries(Object.entries(json).filter(([key]) => !isLocal && EXTRAS.includes(key)));
  const found = {
    ...declaration,
    name,
    plugin,
    extras,
    server: result.output,
    text: consentText(result.output, extras),
  };
  const { server, diagnostics } = withOptionVariables(found.server, found, plugin);
  return { server: { ...found, server: mapTexts(server, withFolderDefaults) }, diagnostics };
}

export function invalidServer(noun: string, { name, place }: DeclaredServer, issue: v.BaseIssue<unknown>): Diagnostic {
  const fault = `${keyPath(issue.path, name)} ${issue.message}`;
  return diagnose('bad-server', place, { what: `the ${noun} ${name}`, fault });
}

/** Claude Code replaces only the plain `${CLAUDE_PLUGIN_ROOT}`. With a default it is a variable, which nobody sets. */
function withFolderDefaults(written: string): string {
  return written.replace(FOLDER_WITH_DEFAULT, (variable, name: string) =>
    FOLDER_VARIABLES.includes(name) ? expand(variable, {}) : variable,
  );
}

/** With its environment or headers, since those decide what runs and which secrets it gets. */
function consentText(server: Server, { headersHelper }: JsonObject): string {
  const words =
    server.type === 'stdio'
      ? [...Object.entries(server.env).map((pair) => pair.join('=')), server.command, ...server.args]
      : [server.url, ...Object.entries(server.headers).map((pair) => pair.join(': '))];
  if (headersHelper) words.push(`headersHelper: ${headersHelper}`);
  return words.map((word) => (PLAIN_WORD.test(word) ? word : JSON.stringify(word))).join(' ');
}
