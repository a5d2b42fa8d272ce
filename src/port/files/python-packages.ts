// Claude Code installs no Python packages either, and only Python can tell which are there. So these are no loss.

import { toText } from '../../core/bytes.js';
import { groupBy } from '../../core/order.js';
import type { NextStep } from '../../core/plan.js';
import { shellWord } from '../../core/shell.js';
import { isAboutTheProject } from '../../source/component.js';
import { enclosingSkill, type SourcePlugin } from '../../source/plugins.js';
import { isWithin } from '../../source/tree.js';
import { plannedPath } from '../emit/owner.js';
import type { TargetLayout } from '../layout/index.js';
import type { PluginFiles } from '../select/files.js';
import { shellPath } from './node-packages.js';
import { nearestRequirements, requirements } from './requirements.js';
import { isSample } from './scripts.js';

const INSTALLS = /\b(?:uv["', ]+(?:run|sync)|uvx|pipx|(?:poetry|pdm|pipenv) (?:run|install)|pip3?["', ]+install)\b/;

/** The commands that install what the shipped scripts declare, unless the plugin has its own way to. */
export function pythonSteps({ plugin, supporting }: PluginFiles, layout: TargetLayout): NextStep[] {
  const scripts = supporting.filter(
    ({ file, isReached }) => isReached && file.path.endsWith('.py') && !isSample(file.path),
  );
  return [...groupBy(scripts, ({ file }) => nearestRequirements(plugin, file.path)).keys()].flatMap((file) => {
    if (!file || installsItself(plugin, enclosingSkill(plugin, file.path)?.folder ?? '')) return [];
    const path = plannedPath(layout, plugin, layout.outputPath(plugin, file.path));
    const what = file.path.endsWith('.txt') ? ['-r', shellPath(path, layout)] : requirements(file).map(shellWord);
    const text = `Install the Python packages that its scripts need: python3 -m pip install ${what.join(' ')}`;
    return { target: layout.target.id, text };
  });
}

/** A README tells a person what to do, and does not ship. */
function installsItself({ files }: SourcePlugin, folder: string): boolean {
  return [...files.values()].some(
    ({ path, bytes }) =>
      isWithin(path, folder) &&
      /\.(?:md|sh|json)$/.test(path) &&
      !isAboutTheProject(path) &&
      !isSample(path) &&
      INSTALLS.test(toText(bytes)),
  );
}
