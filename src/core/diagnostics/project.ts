import { installerKind, kind, list } from './kind.js';

/** What the port of a project's or a user's setup can meet. */
export const projectKinds = {
  'instructions-not-ported': kind<{ paths: string[]; cause: string }>(
    'warning',
    'lost',
    'instructions are not ported',
    ({ paths, cause }) => `the instructions in ${list(paths)} are not ported: ${cause}`,
  ),
  'personal-instructions': kind<{ paths: string[] }>(
    'warning',
    'differs',
    'personal instructions stay behind',
    ({ paths }) =>
      `${list(paths)} may be personal or secret, and is not copied into the port. Put what you need of it in the runtime's user folder`,
  ),
  'instructions-as-written': kind<{ paths: string[]; runtime: string }>(
    'warning',
    'differs',
    'instructions name AskUserQuestion',
    ({ paths, runtime }) =>
      `${runtime} loads ${list(paths)} by itself, so the questions there are not converted. Write "ask the user" in place of the tool's name`,
  ),
  'rule-not-enforced': kind<{ rules: string[]; cause: string }>(
    'warning',
    'lost',
    'permission rules are not enforced',
    ({ rules, cause }) => `the permission rules ${list(rules)} are not enforced: ${cause}`,
  ),
  'rule-cannot-ask': kind<{ rules: string[]; runtime: string }>(
    'warning',
    'lost',
    'ask rules refuse in place of asking',
    ({ rules, runtime }) =>
      `${runtime} cannot be made to ask about ${list(rules)}, so it refuses those calls. Run them yourself`,
  ),
  'setting-not-ported': kind<{ names: string[] }>(
    'warning',
    'lost',
    ({ names }) => `settings stay behind (${list(names, 1)})`,
    ({ names }) =>
      `these settings restrict Claude Code or set up its work, and stay behind: ${names.join(', ')}. Set them up in the runtime by hand`,
  ),
  'setting-left-behind': kind<{ names: string[] }>(
    'warning',
    'differs',
    ({ names }) => `preferences stay behind (${list(names, 1)})`,
    ({ names }) => `these settings stay behind: ${names.join(', ')}. Set what you need of them in the runtime`,
  ),
  'bad-settings': kind(
    'warning',
    'lost',
    'a settings file is not valid JSON',
    () => 'this is not a valid JSON object, so none of its rules or settings are ported. Check its quotes and commas',
  ),
  'switched-off': kind<{ what: string; key: string }>(
    'note',
    'advice',
    'what is off is not ported',
    ({ what, key }) => `${key} switches off ${what}, so the port goes without`,
  ),
  'plugin-not-ported': installerKind<{ id: string; remedy: string }>(
    'warning',
    'lost',
    'an enabled plugin is not ported',
    ({ id, remedy }) => `the enabled plugin ${id} is not ported. ${remedy}`,
  ),
  'server-secret': kind<{ name: string; where: string }>(
    'warning',
    'lost',
    'a server may hold a secret',
    ({ name, where }) =>
      `your MCP server ${name} is not written into a project, as its ${where} may hold a secret. Pass --global, or use a \${VARIABLE} there`,
  ),
};
