import { isAbsolute, posix } from 'node:path';
import type { PlanOptions } from '../../core/plan.js';
import { shellWord } from '../../core/shell.js';
import type { PluginFormat } from '../../targets/model.js';

const BLANK = /\{(?<name>folder|plugin|marketplace)\}/g;
const ON_GITHUB = /^(?:\w+:\/\/)?(?:git@)?github\.com[:/](?<repository>[^/]+\/[^/]+?)(?:\.git)?\/?$/;
const GIT_SUFFIX = /\.git$/;

interface Installable {
  plugin: string;
  marketplace: string;
  /** The marketplace's, or else the plugin's, from the output folder. */
  folder: string;
}

/** What to type in the working folder or, once a repository with a remote is pushed, anywhere. */
export function installLine(
  { install, marketplace }: PluginFormat,
  what: Installable,
  { out = '.', repositoryRoot: root }: PlanOptions,
): string {
  const from = (folder: string): string =>
    install.replace(BLANK, (_, name: keyof Installable) => shellWord({ ...what, folder }[name]));
  if (root && marketplace) return from(root.remote ? shortened(root.remote) : asTyped(root.shownAs));
  if (!root?.remote) return from(asTyped(posix.join(out, what.folder)));
  // Without a marketplace, a runtime installs from a repository only what lies at its top.
  const repository = ON_GITHUB.exec(root.remote)?.groups?.repository;
  const url = repository ? `https://github.com/${repository}` : root.remote;
  const clone = posix.basename(url.replaceAll(':', '/')).replace(GIT_SUFFIX, '');
  return `git clone ${shellWord(url)} && ${from(asTyped(posix.join(clone, root.out, what.folder)))}`;
}

function shortened(remote: string): string {
  return ON_GITHUB.exec(remote)?.groups?.repository ?? remote;
}

/** Runtimes take `out/codex` for a repository on GitHub. Copilot does so with `./copilot` too, and refuses `../out/kit`. */
function asTyped(path: string): string {
  if (isAbsolute(path) || path === '.') return path;
  return path.includes('/') ? `./${path}` : `./${path}/`;
}
