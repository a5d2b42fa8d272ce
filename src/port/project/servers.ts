// Which of a setup's servers a port may have.

import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { asObject } from '../../core/json.js';
import type { PlanOptions } from '../../core/plan.js';
import type { SourcePlugin } from '../../source/plugins.js';
import { disabledServers, findSetup } from '../../source/project/settings.js';
import type { TargetLayout } from '../layout/index.js';
import type { DeclaredServer } from '../mcp/declarations.js';
import type { PortOutput } from '../output.js';

const VARIABLE = /\$\{\w+\}/g;
/** What is left of a value that takes its secret from a variable. */
const NO_LITERAL = /^(?:bearer|basic|token)?\s*$/i;
/** A word for a secret with a value, a password or a query in an address, or a long run such as a key. */
const SECRET_LOOK =
  /(?:key|token|secret|passw\w*|auth\w*|credentials?)\W*[=: ]+\w|:\/\/[^/\s]*:[^/\s@]+@|\?\S*=\w|(?=[\w-]*\d)[\w-]{24}/i;

interface Declarations {
  servers: DeclaredServer[];
  diagnostics: Diagnostic[];
}

export function withoutWithheld(
  { servers, diagnostics }: Declarations,
  plugin: SourcePlugin,
  options: PlanOptions,
): Declarations {
  const reasons = servers.map((server) => checkWithheld(server, plugin, options));
  return {
    servers: servers.filter((_, index) => !reasons[index]),
    diagnostics: [...diagnostics, ...reasons.flatMap((reason) => reason ?? [])],
  };
}

/** For a runtime that would start the project's servers with no port at all. */
export function keepServersOff(plugin: SourcePlugin, { target }: TargetLayout): PortOutput {
  const setup = findSetup(plugin);
  const list = target.mcp?.disabledIn;
  if (!setup?.isInPlace || !list) return {};
  const entry = { file: { path: list.path }, keys: [list.key], isItem: true, target: target.id, source: setup.source };
  return { settings: disabledServers(plugin).map((value) => ({ ...entry, value, origin: plugin.shownAs })) };
}

/** Why a server is left out: it is switched off, or it is the user's own and could take a secret into a project. */
function checkWithheld(
  { name, json, place }: DeclaredServer,
  plugin: SourcePlugin,
  { global }: PlanOptions,
): Diagnostic | undefined {
  if (disabledServers(plugin).includes(name)) {
    return diagnose('switched-off', place, { what: `the MCP server ${name}`, key: 'disabledMcpjsonServers' });
  }
  const where = findSetup(plugin)?.isUser && !global ? findSecret(json) : undefined;
  return where === undefined ? undefined : diagnose('server-secret', place, { name, where });
}

/** Any literal in `env` or `headers` counts, since a name does not tell a secret. */
function findSecret(json: unknown): string | undefined {
  const literal = (value: unknown): string => String(value).replace(VARIABLE, '');
  return Object.entries(asObject(json) ?? {}).find(([key, value]) => {
    const named = asObject(value);
    if (named) return Object.values(named).some((each) => !NO_LITERAL.test(literal(each)));
    return key !== 'type' && SECRET_LOOK.test(literal([value].flat().join(' ')));
  })?.[0];
}
