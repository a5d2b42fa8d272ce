// What a runtime already loads where a port is going, so that no instruction reaches its model twice.

import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { realPath, withFileErrors } from '../core/disk.js';
import type { PlanOptions } from '../core/plan.js';
import { decode } from '../source/decode.js';
import type { LoadedInstructions, SetupOptions } from '../source/model.js';
import { isFile, MAX_IMPORT_DEPTH, resolveImports } from '../source/project/imports.js';
import { userFolder } from '../targets/folders.js';
import { targetById } from '../targets/index.js';
import type { InstructionSupport } from '../targets/instructions.js';
import type { Target } from '../targets/model.js';
import { SettingsDocument } from './settings/document.js';
import { SettingsError } from './settings/syntax.js';

type Run = Pick<PlanOptions, 'targets' | 'layout' | 'global' | 'out'> & { cwd: string };

/** A mirror has only the files of its source. */
export function setupOptions(run: Run, env: NodeJS.ProcessEnv, home: string): SetupOptions | undefined {
  const { targets, layout, global = false, cwd } = run;
  if (layout === 'mirror') return undefined;
  const out = resolve(cwd, run.out ?? '.');
  const folderFor = (id: string): string => resolve(cwd, userFolder(targetById(id), env, home));
  return {
    home,
    global,
    userFolder: realPath(folderFor('claude')),
    out: layout === 'project' && !global ? realPath(out) : undefined,
    findLoaded: (folders) =>
      Object.fromEntries(
        targets.map((id) => [id, findLoaded(targetById(id), global ? folderFor(id) : out, folders, global, home)]),
      ),
  };
}

function findLoaded(
  { takesInstructions: support, instructions }: Target,
  root: string,
  folders: readonly string[],
  isGlobal: boolean,
  home: string,
): LoadedInstructions {
  const usual = instructions?.loadsClaudeFile === 'always' && !isGlobal ? [['CLAUDE.md']] : [];
  const own = support?.loads[isGlobal ? 'user' : 'project'] ?? usual;
  const named = support && !isGlobal ? namedInSettings(support, root) : [];
  const lists = support?.namesIn?.isFallback
    ? own.map((names) => [...names, ...named])
    : [...own, ...named.map((name) => [name])];
  const locate = (name: string, folder: string): string =>
    name.startsWith('~/') ? join(home, name.slice(2)) : join(root, folder, name);
  // Of each list, the runtime loads the first file that exists.
  const loadedFrom = (folder: string): string[] =>
    lists.flatMap((names) => names.map((name) => locate(name, folder)).find(isFile) ?? []);
  const depth = support?.expandsImports ? MAX_IMPORT_DEPTH : 0;
  const searched = support?.loadsNested ? new Set(['', ...folders]) : [''];
  return {
    texts: Object.fromEntries([...searched].map((folder) => [folder, withImports(loadedFrom(folder), depth, home)])),
    hasOwn: named.length > 0 || loadedFrom('').length > 0,
  };
}

function withImports(locations: readonly string[], depth: number, home: string): string[] {
  if (locations.length === 0) return [];
  const files = locations.map((location) => ({ location, text: decode(read(location))?.text ?? '' }));
  const texts = files.map(({ text }) => text);
  if (depth === 0) return texts;
  const imported = files.flatMap(({ location, text }) => [...resolveImports(text, location, home).values()]);
  return [...texts, ...withImports([...new Set(imported)], depth - 1, home)];
}

/** Without the name that an earlier port put there. */
function namedInSettings({ namesIn, places }: InstructionSupport, root: string): string[] {
  if (!namesIn || !isFile(join(root, namesIn.file))) return [];
  try {
    const value = new SettingsDocument(namesIn.file, read(join(root, namesIn.file))).valueAt(namesIn.keys);
    return [value].flat().filter((name): name is string => typeof name === 'string' && !places.includes(name));
  } catch (error) {
    // The runtime cannot read it either. If the port has an entry for it, the comparison reports it.
    if (error instanceof SettingsError) return [];
    throw error;
  }
}

function read(location: string): Uint8Array {
  return withFileErrors('read', location, () => readFileSync(location));
}
