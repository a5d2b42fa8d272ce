import { installerKind, kind, list } from './kind.js';

/** What the port of a project's or a user's setup can meet. */
export const projectKinds = {
  /** `CLAUDE.md` or rules are not ported: `--out` is another folder, or the runtime has no place for them. */
  'instructions-not-ported': kind<{ paths: string[]; cause: string }>(
    'warning',
    'lost',
    'instructions are not ported',
    ({ paths, cause }) => `the instructions in ${list(paths)} are not ported: ${cause}`,
  ),
  /** `CLAUDE.local.md`, or an import that is git-ignored, secret or outside the project, is not copied. */
  'personal-instructions': kind<{ paths: string[] }>(
    'warning',
    'differs',
    'personal instructions are not ported',
    ({ paths }) =>
      `${list(paths)} may be personal or secret, and is not copied into the port. Put what you need of it in the runtime's user folder`,
  ),
  /** The runtime loads an original instruction file that mentions `AskUserQuestion`. */
  'instructions-as-written': kind<{ paths: string[]; runtime: string }>(
    'warning',
    'differs',
    'instructions name AskUserQuestion',
    ({ paths, runtime }) =>
      `${runtime} loads ${list(paths)} by itself, so the questions there are not converted. Write "ask the user" instead of the tool's name`,
  ),
  /** A deny or ask rule is personal or belongs to a sub-package, or the runtime has no hook for its tool. */
  'rule-not-enforced': kind<{ rules: string[]; cause: string }>(
    'warning',
    'lost',
    'permission rules are not enforced',
    ({ rules, cause }) => `the permission rules ${list(rules)} are not enforced: ${cause}`,
  ),
  /** The runtime cannot prompt for an ask rule, so it denies the call. */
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
  /** A preference, an allow rule or an unknown setting is not ported. */
  'setting-left-behind': kind<{ names: string[] }>(
    'warning',
    'differs',
    ({ names }) => `preferences are not ported (${list(names, 1)})`,
    ({ names }) => `these settings are not ported: ${names.join(', ')}. Set what you need of them in the runtime`,
  ),
  /** A settings file is not a valid JSON object. */
  'bad-settings': kind(
    'warning',
    'lost',
    'a settings file is not valid JSON',
    () => 'this is not a valid JSON object, so none of its rules or settings are ported. Check its quotes and commas',
  ),
  /** Hooks or a server are disabled in the settings, so they are not ported. */
  'switched-off': kind<{ what: string; key: string }>(
    'note',
    'advice',
    'disabled items are not ported',
    ({ what, key }) => `${key} disables ${what}, so that is not ported`,
  ),
  /** An enabled plugin is not in the source. The message has the `askconv add` command. */
  'plugin-not-ported': installerKind<{ id: string; remedy: string }>(
    'warning',
    'lost',
    'an enabled plugin is not ported',
    ({ id, remedy }) => `the enabled plugin ${id} is not ported. ${remedy}`,
  ),
  /** One of your own servers may contain a secret, so it is not written into a project. */
  'server-secret': kind<{ name: string; where: string }>(
    'warning',
    'lost',
    'a server may contain a secret',
    ({ name, where }) =>
      `your MCP server ${name} is not written into a project, as its ${where} may contain a secret. Pass --global, or use a \${VARIABLE} there`,
  ),
};
