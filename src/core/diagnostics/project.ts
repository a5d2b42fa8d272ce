import { installerKind, kind, list } from './kind.js';

/** What the port of a project's or a user's setup can meet. */
export const projectKinds = {
  /** `CLAUDE.md` or rules are not ported. */
  'instructions-not-ported': kind<{ paths: string[]; cause: string }>(
    'warning',
    'lost',
    'instructions are not ported',
    ({ paths, cause }) => `the instructions in ${list(paths)} are not ported: ${cause}`,
  ),
  /** Personal instructions are not copied. */
  'personal-instructions': kind<{ paths: string[] }>(
    'warning',
    'differs',
    'personal instructions are not ported',
    ({ paths }) =>
      `${list(paths)} may be personal or secret, and is not copied into the port. Put what you need of it in the runtime's user folder`,
  ),
  /** The runtime loads unconverted instructions that name `AskUserQuestion`. */
  'instructions-as-written': kind<{ paths: string[]; runtime: string }>(
    'warning',
    'differs',
    'instructions name AskUserQuestion',
    ({ paths, runtime }) =>
      `${runtime} loads ${list(paths)} by itself, so the questions there are not converted. Write "ask the user" instead of the tool's name`,
  ),
  /** A deny or ask rule is not enforced. */
  'rule-not-enforced': kind<{ rules: string[]; cause: string }>(
    'warning',
    'lost',
    'permission rules are not enforced',
    ({ rules, cause }) => `the permission rules ${list(rules)} are not enforced: ${cause}`,
  ),
  /** An ask rule denies the call instead. */
  'rule-cannot-ask': kind<{ rules: string[]; runtime: string }>(
    'warning',
    'lost',
    'ask rules deny instead of asking',
    ({ rules, runtime }) =>
      `${runtime} cannot be made to ask about ${list(rules)}, so it refuses those calls. Run them yourself`,
  ),
  /** A setting such as `env` or `sandbox` is not ported. */
  'setting-not-ported': kind<{ names: string[] }>(
    'warning',
    'lost',
    ({ names }) => `settings are not ported (${list(names, 1)})`,
    ({ names }) =>
      `these settings restrict Claude Code or set up its work, and are not ported: ${names.join(', ')}. Set them up in the runtime by hand`,
  ),
  /** A preference or an allow rule is not ported. */
  'setting-left-behind': kind<{ names: string[] }>(
    'warning',
    'differs',
    ({ names }) => `preferences are not ported (${list(names, 1)})`,
    ({ names }) => `these settings are not ported: ${names.join(', ')}. Set what you need of them in the runtime`,
  ),
  /** A settings file is not valid JSON. */
  'bad-settings': kind(
    'warning',
    'lost',
    'a settings file is not valid JSON',
    () => 'this is not a valid JSON object, so none of its rules or settings are ported. Check its quotes and commas',
  ),
  /** Disabled hooks or servers are not ported. */
  'switched-off': kind<{ what: string; key: string }>(
    'note',
    'advice',
    'disabled items are not ported',
    ({ what, key }) => `${key} disables ${what}, so that is not ported`,
  ),
  /** The source is a plain subfolder of a project. */
  'inside-project': kind<{ project: string }>(
    'warning',
    'advice',
    'this is a subfolder of a project',
    ({ project }) =>
      `this is a subfolder of the project in ${project}, and only its own markdown is ported. To port the project, run askconv there. If you meant this folder, name it with --out`,
  ),
  /** An enabled plugin is not in the source. */
  'plugin-not-ported': installerKind<{ id: string; remedy: string }>(
    'warning',
    'lost',
    'an enabled plugin is not ported',
    ({ id, remedy }) => `the enabled plugin ${id} is not ported. ${remedy}`,
  ),
  /** One of your servers may contain a secret. */
  'server-secret': kind<{ name: string; where: string }>(
    'warning',
    'lost',
    'a server may contain a secret',
    ({ name, where }) =>
      `your MCP server ${name} is not written into a project, as its ${where} may contain a secret. Pass --global, or use a \${VARIABLE} there`,
  ),
};
