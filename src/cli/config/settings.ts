import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, resolve } from 'node:path';
import { kinds } from '../../core/diagnostics/index.js';
import { currentCode } from '../../core/diagnostics/retired.js';
import { showPath } from '../../core/disk.js';
import { InputError } from '../../core/errors.js';
import { didYouMean } from '../../core/nearest.js';
import { type AskMode, CODE_KINDS, type CodeKind, type Layout, type RepositoryRoot } from '../../core/plan.js';
import type { ReadOptions } from '../../source/read.js';
import { resolveTargets } from '../../targets/index.js';
import { CONFIG_FILE, type Config } from './model.js';

const LEADING_TILDE = /^~(?=\/|$)/;
const MISSING_SETTING = {
  sources: 'no source given. Name a folder or a file',
  targets: 'no target given. Pass --target ("askconv targets" lists them)',
};

/** The flags of all commands but `ask`, as commander gives them. */
export interface Flags extends Omit<Config, 'sources' | 'targets' | 'plugins' | 'accept'> {
  config?: string;
  global?: boolean;
  target?: string[];
  plugin?: string[];
  accept?: string[];
  without?: CodeKind[];
  dryRun?: boolean;
  diff?: boolean;
  check?: boolean;
  force?: boolean;
  watch?: boolean;
  yes?: boolean;
  json?: boolean;
  quiet?: boolean;
  verbose?: boolean;
}

/** The config with the flags laid over it. Its paths are relative to `cwd`, and its targets are checked. */
export interface Settings extends Config {
  sources: string[];
  targets: string[];
  out: string;
  /** Where `add` installs. It differs from `out` where the config's `out` is for a plugin or a mirror. */
  installOut: string;
  layout: Layout;
  ask: AskMode;
  global?: boolean;
  repositoryRoot?: RepositoryRoot;
  cwd: string;
  /** The config's folder, which its globs start from. */
  base: string;
  /** See `OutputFolder`. */
  stateFolder?: string;
  /** See `PlanOptions`. */
  isFetched?: boolean;
  without?: CodeKind[];
  /** Those of `accept` that the manifest records. */
  recordedAccept?: string[];
}

export async function loadSettings(
  sources: readonly string[],
  flags: Flags,
  cwd: string,
  onRead?: ReadOptions['onRead'],
): Promise<Settings> {
  const path = resolve(cwd, flags.config ?? CONFIG_FILE);
  const base = dirname(path);
  let config: Config = {};
  if (flags.config !== undefined || existsSync(path)) {
    onRead?.(base, basename(path));
    config = (await import('./read.js')).readConfig(path, showPath(path, cwd));
  }
  // No shell has expanded a `~` in the config.
  const fromBase = (written: string): string => showPath(resolve(base, written.replace(LEADING_TILDE, homedir)), cwd);
  checkFlags(flags);
  const targets = resolveTargets(flags.target ?? config.targets ?? []);
  if (flags.askTool && targets.length > 0 && !targets.some(({ askTool }) => askTool)) {
    throw new InputError(
      '--ask-tool installs a question tool for Codex or pi. Add one of them to --target, or drop the flag',
    );
  }
  const out = flags.out ?? fromBase(config.out ?? '.');
  return {
    layout: 'project',
    ask: 'auto',
    ...config,
    ...flags,
    sources: sources.length > 0 ? [...sources] : (config.sources ?? []).map(fromBase),
    targets: targets.map(({ id }) => id),
    plugins: flags.plugin ?? config.plugins,
    out,
    installOut: (config.layout ?? 'project') === 'project' ? out : (flags.out ?? fromBase('.')),
    cwd,
    base,
  };
}

export function requireSetting(settings: Settings, key: keyof typeof MISSING_SETTING): void {
  if (settings[key].length > 0) return;
  throw new InputError(`${MISSING_SETTING[key]}, or set "${key}" in ${CONFIG_FILE}. See askconv --help`);
}

function checkFlags(flags: Flags): void {
  for (const code of flags.accept ?? []) checkCode(code);
  for (const kind of flags.with ?? []) checkKind(kind, '--with');
  for (const kind of flags.without ?? []) {
    checkKind(kind, '--without');
    if (flags.with?.includes(kind)) throw new InputError(`--with and --without both name ${kind}. Drop one`);
  }
  for (const flag of ['target', 'plugin', 'only'] as const) {
    // An empty shell variable must not widen the run to everything.
    if (flags[flag]?.length === 0) throw new InputError(`--${flag} needs a name. Give one, or drop the flag`);
  }
}

function checkCode(code: string): void {
  const codes = Object.keys(kinds);
  if (codes.includes(currentCode(code))) return;
  throw new InputError(`unknown code "${code}" for --accept.${didYouMean(code, codes)}`);
}

function checkKind(kind: string, flag: string): void {
  if (CODE_KINDS.some((known) => known === kind)) return;
  throw new InputError(`${flag} takes ${CODE_KINDS.join(', ')}, not "${kind}".${didYouMean(kind, CODE_KINDS)}`);
}
