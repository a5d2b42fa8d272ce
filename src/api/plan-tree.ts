import { homedir } from 'node:os';
import { InputError } from '../core/errors.js';
import { LANGUAGE_CHOICES } from '../core/language.js';
import { ASK_MODES, CODE_KINDS, LAYOUTS, type Plan, type PlanOptions } from '../core/plan.js';
import { checkPortablePaths } from '../install/compare/portable-paths.js';
import { setupOptions } from '../install/loaded-instructions.js';
import { ownOutput } from '../install/own-output.js';
import { settingsAsFiles } from '../install/settings/as-files.js';
import { planSources } from '../port/index.js';
import { followsIncludes, readSources } from '../source/read.js';
import { resolveTargets } from '../targets/index.js';
import { checkChoice } from './choice.js';

/** Each option means the same as the flag or config key of its name. */
export interface PlanTreeOptions extends Partial<PlanOptions> {
  /** Target ids, or `all`. */
  targets: readonly string[];
  preamble?: string;
  exclude?: readonly string[];
  include?: readonly string[];
  followSymlinks?: boolean;
  /** What relative sources start from. The default is the process's folder. */
  cwd?: string;
}

/** Reads folders or markdown files, and gives every file that `askconv` would write for them. It writes nothing. */
export async function planTree(source: string | readonly string[], options: PlanTreeOptions): Promise<Plan> {
  const paths = [source].flat();
  const targets = resolveTargets(asList(options?.targets)).map(({ id }) => id);
  if (paths.length === 0 || targets.length === 0) throw new InputError('planTree needs a source and a target');
  const layout = checkChoice('layout', options.layout ?? 'project', LAYOUTS);
  const ask = checkChoice('ask', options.ask ?? 'auto', ASK_MODES);
  const language = checkChoice('language', options.language ?? 'auto', LANGUAGE_CHOICES);
  const kinds = asList(options.with).map((kind) => checkChoice('with', kind, CODE_KINDS));
  const { followSymlinks, cwd = process.cwd() } = options;
  const followIncludes = followsIncludes({ followSymlinks, layout });
  const reading = await readSources(paths, {
    exclude: asList(options.exclude),
    include: asList(options.include),
    followSymlinks,
    followIncludes,
    global: options.global,
    cwd,
    ownOutput: ownOutput(),
    setup: setupOptions({ ...options, targets, layout, cwd }, process.env, homedir()),
  });
  const selection = { plugins: asList(options.plugins), only: asList(options.only), with: kinds };
  const settings = { ...options, ...selection, targets, layout, ask, language };
  // How each plugin fared is for the command line's report alone.
  const { ports, elsewhere, ...planned } = planSources(reading.sources, settings);
  const plan = layout === 'plugin' ? withMarketplaces(planned) : planned;
  const ownFiles = (id: string): Plan['files'] => plan.files.filter(({ target }) => target === id);
  const refusals = targets.flatMap((id) => checkPortablePaths(ownFiles(id), (path) => path));
  return { ...plan, diagnostics: [...reading.diagnostics, ...plan.diagnostics, ...refusals] };
}

/** A JavaScript caller may give one value in place of a list. */
function asList<Item>(list: readonly Item[] | undefined): Item[] {
  return [list ?? []].flat();
}

/** The plugin layout shares no file with the user, so a caller can write its marketplaces whole. */
function withMarketplaces({ settings = [], ...plan }: Plan): Plan {
  return { ...plan, files: [...plan.files, ...settingsAsFiles(settings)] };
}
