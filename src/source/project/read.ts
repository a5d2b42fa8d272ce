import { basename, dirname, join } from 'node:path';
import { type ClaudeSetup, type SetupOptions, SOURCE_FOLDER, type Source, type SourceFile } from '../model.js';
import { type FolderWalk, readFolder } from '../read-folder.js';
import { findInstructionPlaces, readInstructions } from './instructions.js';
import { openProjectFiles, type ProjectFiles } from './project-files.js';
import { SETTINGS_FILES, settingTexts } from './settings.js';
import { readInstalledPlugins, readUserServers, withoutRecords } from './user-folder.js';

type FolderContents = Pick<Source, 'files' | 'heldBack' | 'setup'>;

/** Reads a source that is a project, its `.claude` folder, or the user's. */
export async function readWithSetup(walk: FolderWalk, options: SetupOptions): Promise<FolderContents> {
  const contents = await readFolder(walk.root === options.userFolder ? withoutRecords(walk) : walk);
  return { ...contents, setup: await readSetup(contents, walk, options) };
}

async function readSetup(source: FolderContents, walk: FolderWalk, options: SetupOptions): Promise<ClaudeSetup> {
  const isUser = walk.root === options.userFolder;
  const isInside = !isUser && basename(walk.root) === SOURCE_FOLDER;
  const root = isInside ? dirname(walk.root) : walk.root;
  const project = await openProjectFiles(root, isUser, walk);
  const claudeFolder = isUser || isInside ? walk.root : join(root, SOURCE_FOLDER);
  if (isInside) walk.onFolder?.(root);

  const names = isUser ? SETTINGS_FILES.slice(0, 1) : SETTINGS_FILES;
  const settings = names.flatMap((name) => project.read(join(claudeFolder, name)) ?? []);

  const heldBack = source.heldBack?.filter(({ reason }) => reason !== 'excluded') ?? [];
  const paths = [...source.files, ...heldBack].map(({ path }) => (isInside ? `${SOURCE_FOLDER}/${path}` : path));
  const places = findInstructionPlaces(['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md', ...paths], isUser);
  const read = await readInstructions(places, project, settingTexts(settings, 'claudeMdExcludes'), options.home);
  const isInPlace = isUser ? options.global : options.out === root;
  const folders = [...new Set(read.instructions.map(({ folder }) => folder))];

  const shared = isInside ? await readSharedServers(project) : undefined;
  return {
    isUser,
    isInPlace,
    settings,
    ...read,
    loaded: isInPlace ? options.findLoaded(folders) : {},
    servers: isUser ? readUserServers(project, options.home) : shared,
    plugins: isUser ? await readInstalledPlugins(project, settings, walk) : [],
  };
}

/** The project's `.mcp.json`, unless it is one person's. */
async function readSharedServers(project: ProjectFiles): Promise<SourceFile | undefined> {
  const location = join(project.root, '.mcp.json');
  const file = project.read(location);
  return file && !(await project.isPersonal(location)) ? file : undefined;
}
