import { basename, dirname, relative } from 'node:path';
import type { PlanOptions } from '../../core/plan.js';
import type { SourcePlugin } from '../../source/plugins.js';
import { findSetup } from '../../source/project/settings.js';
import { slug } from '../names/names.js';

/**
 * Every project's source is called `.claude`, so one that is ported into another folder goes by its project's name.
 * One that holds the output folder has none, since each clone may be named differently.
 */
export function projectName(plugin: SourcePlugin, { prefix, out = '.' }: PlanOptions): string | undefined {
  const setup = findSetup(plugin);
  if (!setup || setup.isInPlace || prefix) return undefined;
  const name = setup.isUser ? 'user' : basename(relative(out, dirname(plugin.shownAs)));
  return name === '' || name === '..' ? undefined : slug(name);
}
