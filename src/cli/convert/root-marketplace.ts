// What `--root-marketplace` has to know of the repository, since a plan touches no disk.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { contains, ignoreErrors, realPath, showPath, withFileErrors, withSlashes } from '../../core/disk.js';
import { InputError } from '../../core/errors.js';
import type { Io } from '../../core/io.js';
import type { RepositoryRoot } from '../../core/plan.js';
import type { Destination } from '../../install/destination.js';
import { recordedEntries } from '../../install/settings/recorded-entries.js';
import { scalarText } from '../../source/frontmatter.js';
import { peekJson } from '../../source/json.js';
import { redactCredentials } from '../../source/remote/redact.js';
import { targetById } from '../../targets/index.js';
import { CONFIG_FILE } from '../config/model.js';
import type { Settings } from '../config/settings.js';

const REMEDY = `or drop --root-marketplace ("rootMarketplace" in ${CONFIG_FILE})`;

export function findRepositoryRoot(settings: Settings, destination: Destination, { env }: Io): RepositoryRoot {
  const { base, cwd, layout, global, targets } = settings;
  const root = realPath(base);
  if (layout !== 'plugin') throw new InputError(`a marketplace lists plugins. Pass --layout plugin, ${REMEDY}`);
  if (global || !contains(root, destination.root)) {
    throw new InputError(
      `a marketplace lists only what is inside its repository. Choose an --out in ${base}, ${REMEDY}`,
    );
  }
  const show = (path: string): string => showPath(join(base, path), cwd);
  const up = withSlashes(relative(destination.root, root));
  const ownNames: RepositoryRoot['ownNames'] = {};
  for (const { id, name: runtime, plugin } of targets.map((id) => targetById(id))) {
    if (!plugin?.marketplace) continue;
    const { path, hiddenBy = [] } = plugin.marketplace;
    const hiding = hiddenBy.find((each) => existsSync(join(root, each)));
    if (hiding) {
      throw new InputError(`${runtime} would read ${show(hiding)} in place of ${show(path)}. Move it there, ${REMEDY}`);
    }
    const recorded = recordedEntries(withSlashes(join(up, path)), destination.outputs);
    if (!recorded.some(({ keys }) => keys[0] === 'name')) ownNames[id] = listName(join(root, path), show(path));
  }
  const out = withSlashes(relative(root, destination.root));
  return { shownAs: show(''), out, up, ownNames, remote: findRemote(root, env) };
}

/** A file that cannot be read as JSON is reported when its entries are compared. */
function listName(location: string, shownAs: string): string | undefined {
  const bytes = withFileErrors('read', shownAs, () => ignoreErrors(['ENOENT'], () => readFileSync(location)));
  return scalarText(peekJson(bytes && { bytes })?.name) || undefined;
}

/** Runtimes look for a list only at the top of a repository, so a folder further down has no remote. */
function findRemote(cwd: string, env: Io['env']): string | undefined {
  const git = (...args: string[]): string | undefined =>
    spawnSync('git', args, { cwd, env, encoding: 'utf8' }).stdout?.trim();
  const url = git('rev-parse', '--show-prefix') === '' ? git('config', '--get', 'remote.origin.url') : undefined;
  return url?.includes(':') ? redactCredentials(url) : undefined;
}
