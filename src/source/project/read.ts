import { dirname, join } from 'node:path';
import { readManifest } from '../json.js';
import { SOURCE_FOLDER, type Source } from '../model.js';
import type { FolderWalk } from '../read-folder.js';
import { findInstructionPlaces, readInstructions } from './instructions.js';
import type { ClaudeSetup, SetupOptions } from './model.js';
import { openProjectFiles } from './project-files.js';
import { SETTINGS_FILES, settingTexts } from './settings.js';
import { readInstalledPlugins, readUserServers } from './user-folder.js';

/** The setup of a source that is a project, its `.claude` folder, or the user's. */
export async function readSetup(source: Source, walk: FolderWalk, options: SetupOptions): Promise<ClaudeSetup> {
  const isUser = walk.root === options.userFolder;
  const isInside = !isUser && source.folderName === SOURCE_FOLDER;
  const root = isInside ? dirname(walk.root) : walk.root;
  const project = await openProjectFiles(root, isUser, walk);
  const claudeFolder = isUser || isInside ? walk.root : join(root, SOURCE_FOLDER);
  if (isInside) for (const name of ['CLAUDE.md', '.mcp.json']) walk.onFolder?.(root, name);

  const names = isUser ? SETTINGS_FILES.slice(0, 1) : SETTINGS_FILES;
  const settings = names.flatMap((name) => project.read(join(claudeFolder, name)) ?? []);
  // Going on without broken settings would drop their restrictions.
  settings.forEach(readManifest);

  const paths = [...source.files, ...(source.heldBack ?? [])].map(({ path }) =>
    isInside ? `${SOURCE_FOLDER}/${path}` : path,
  );
  const places = findInstructionPlaces(['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md', ...paths], isUser);
  const read = await readInstructions(places, project, settingTexts(settings, 'claudeMdExcludes'), options.home);
  const isInPlace = isUser ? options.global : options.out === root;
  const folders = [...new Set(read.instructions.map(({ folder }) => folder))];

  const beside = join(root, '.mcp.json');
  const shared = isInside ? project.read(beside) : undefined;
  return {
    isUser,
    isInPlace,
    settings,
    ...read,
    loaded: isInPlace ? options.findLoaded(folders) : {},
    servers: isUser ? readUserServers(project, options.home) : shared && !(await project.isPersonal(beside)) ? shared : undefined,
    plugins: isUser ? await readInstalledPlugins(project, settings, walk) : [],
  };
}
