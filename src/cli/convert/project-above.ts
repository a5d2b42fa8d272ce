import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { realPath, showPath } from '../../core/disk.js';
import type { Io } from '../../core/io.js';
import { MANIFEST } from '../../install/manifest/format.js';
import { SOURCE_FOLDER } from '../../source/model.js';
import { CONFIG_FILE } from '../config/model.js';
import type { Flags, Settings } from '../config/settings.js';
import { homeFolder } from '../folders.js';

/** A folder with one of these is meant as a source. */
const SOURCE_SIGNS = [SOURCE_FOLDER, '.claude-plugin', 'SKILL.md', CONFIG_FILE, '.git'];

/** `askconv .` in a plain subfolder of a project was most likely meant for the project. */
export function checkProjectAbove({ sources, layout, cwd }: Settings, flags: Flags, io: Io): Diagnostic[] {
  const isPlaceGiven = flags.out !== undefined || flags.config !== undefined || flags.global || layout !== 'project';
  const isHere = sources.some((source) => resolve(cwd, source) === cwd);
  if (isPlaceGiven || !isHere || hasAny(cwd, SOURCE_SIGNS)) return [];
  const project = findProject(cwd, realPath(homeFolder(io)));
  return project ? [diagnose('inside-project', { path: '.' }, { project: `${showPath(project, cwd)}/` })] : [];
}

/** The search ends at the top of a repository, and below the home folder, whose `.claude` is the user's. */
function findProject(below: string, home: string): string | undefined {
  const folder = dirname(below);
  if (folder === below || hasAny(below, ['.git']) || [below, folder].map(realPath).includes(home)) return undefined;
  return hasAny(folder, [SOURCE_FOLDER, MANIFEST]) ? folder : findProject(folder, home);
}

function hasAny(folder: string, names: readonly string[]): boolean {
  return names.some((name) => existsSync(join(folder, name)));
}
