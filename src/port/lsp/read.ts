import * as v from 'valibot';
import type { Diagnostic } from '../../core/diagnostics/index.js';
import { asObject, type JsonObject } from '../../core/json.js';
import type { LanguageOptions } from '../../core/language-server.js';
import type { LocalServer } from '../../core/server.js';
import type { SourcePlugin } from '../../source/plugins.js';
import type { DeclaredServer } from '../mcp/declarations.js';
import { commandEntries, type FoundServer, invalidServer, readServer, text } from '../mcp/read.js';

/** It is started as an MCP server is, with the same variables. */
export interface FoundLanguageServer extends FoundServer {
  server: LocalServer;
  options: LanguageOptions;
  /** The optional keys that its author set. */
  keys: string[];
}

const OPTIONAL_KEYS = [
  ...['initializationOptions', 'settings', 'workspaceFolder', 'diagnostics'],
  ...['startupTimeout', 'requestTimeout', 'shutdownTimeout', 'restartOnCrash', 'maxRestarts'],
];

const object = v.nullish(v.custom<JsonObject>((value) => asObject(value) !== undefined, 'must be an object'));
const milliseconds = v.optional(v.pipe(v.number('must be a number'), v.minValue(1, 'must be above 0')));

const schema = v.object(
  {
    ...commandEntries,
    extensionToLanguage: v.pipe(
      v.record(v.pipe(text, v.startsWith('.', 'must start with a dot')), text, 'must be an object of strings'),
      v.minEntries(1, 'is empty'),
    ),
    initializationOptions: object,
    settings: object,
    startupTimeout: milliseconds,
    requestTimeout: milliseconds,
  },
  'is missing',
);

export function readLanguageServer(
  declaration: DeclaredServer,
  plugin: SourcePlugin,
): { server?: FoundLanguageServer; diagnostics: Diagnostic[] } {
  const json = asObject(declaration.json) ?? {};
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (!result.success) return { diagnostics: [invalidServer('language server', declaration, result.issues[0])] };
  const { command, args, env, initializationOptions, settings, ...rest } = result.output;
  const options = {
    ...rest,
    initializationOptions: unlessEmpty(initializationOptions),
    settings: unlessEmpty(settings),
  };
  const keys = OPTIONAL_KEYS.filter((key) => ({ ...json, ...options })[key] !== undefined);
  const { server: found, diagnostics } = readServer({ ...declaration, json: { command, args, env } }, plugin);
  return {
    server: found && {
      ...found,
      server: found.server as LocalServer,
      options,
      keys,
      text: consentText(found.text, options),
    },
    diagnostics,
  };
}

/** Many declarations have `"settings": {}`, which says nothing. */
function unlessEmpty(value: JsonObject | null | undefined): JsonObject | undefined {
  return value && Object.keys(value).length > 0 ? value : undefined;
}

/** With its options and settings, since those can name further programs for the server to run. */
function consentText(command: string, { initializationOptions, settings }: LanguageOptions): string {
  const sent = JSON.stringify({ initializationOptions, settings });
  return (initializationOptions ?? settings) ? `${command} ${sent}` : command;
}
