import { basename, join } from 'node:path';
import { INSTRUCTIONS_FOLDER } from './instructions.js';
import type { Target } from './model.js';

/** Where the files that skills refer to are shipped, under a target's root. */
export const SUPPORT_FOLDER = 'support';

/** Where the programs that start MCP servers go, for a runtime that loads no scripts. */
export const LAUNCHER_FOLDER = 'askconv-mcp';
export const LSP_LAUNCHER_FOLDER = 'askconv-lsp';

/** The folder that `--global` writes into. */
export function userFolder(target: Target, env: Record<string, string | undefined>, home: string): string {
  const { path, variable, parentVariable } = target.userFolder;
  const parent = parentVariable && env[parentVariable];
  return (variable && env[variable]) || (parent ? join(parent, basename(path)) : join(home, path));
}

/** What a port to `target` may write into inside the runtime's folder, such as `.github/skills` and `.github/mcp.json`. */
export function projectFolders(target: Target): string[] {
  const paths = [target.skills, target.commands, target.agents, target.askTool, target.askRules?.own].flatMap(
    (each) => each?.path ?? [],
  );
  const code = [...serverPlaces(target), ...languageServerPlaces(target), ...hookPlaces(target)];
  const retired = target.retiredFolders ?? [];
  const places = [...paths, ...code, ...retired, SUPPORT_FOLDER].map(
    (path) => `${target.projectFolder}/${path.split('/')[0]}`,
  );
  const { takesInstructions, mcp } = target;
  if (mcp?.disabledIn) places.push(mcp.disabledIn.path);
  return takesInstructions
    ? [...places, `${target.projectFolder}/${INSTRUCTIONS_FOLDER}`, ...takesInstructions.places]
    : places;
}

function hookPlaces({ hooks }: Target): string[] {
  if (!hooks) return [];
  const host = 'host' in hooks ? hooks.host : hooks;
  return ['loads' in host ? host.loads : host.file];
}

function languageServerPlaces({ lsp }: Target): string[] {
  if (!lsp) return [];
  return 'folder' in lsp.host ? [lsp.host.folder] : [LSP_LAUNCHER_FOLDER, basename(lsp.host.project.path)];
}

function serverPlaces({ mcp, projectFolder }: Target): string[] {
  if (!mcp) return [];
  if ('folder' in mcp.host) return [mcp.host.folder];
  const { path = '' } = mcp.host.project ?? {};
  return path.startsWith(`${projectFolder}/`) ? [LAUNCHER_FOLDER, basename(path)] : [LAUNCHER_FOLDER];
}
