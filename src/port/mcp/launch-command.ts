import { posix } from 'node:path';
import { FIND_IN_PROJECT } from '../../targets/find-in-project.js';
import type { Launch, ServerSettings } from '../../targets/mcp/model.js';
import type { UserFolder } from '../../targets/model.js';
import type { TargetLayout } from '../layout/index.js';

/**
 * The command that runs a shipped program, given its path from the target's root. Runtimes start it in the user's
 * working folder and spell their variables differently, so a line of JavaScript finds the file. That needs no shell,
 * and writes no path of this machine.
 */
export function launchCommand(
  path: string,
  plugin: string | undefined,
  host: Pick<ServerSettings, 'plugin'>,
  { target, options }: TargetLayout,
): Launch {
  const { variable, parentVariable } = target.userFolder;
  const userFolder = userFolderIn(target.userFolder);
  const folderVariables = [variable ?? [], parentVariable ?? []].flat();
  if (plugin === undefined || !host.plugin) {
    return options.global
      ? { command: 'node', args: ['-e', inFolder(userFolder), path], folderVariables }
      : { command: 'node', args: ['-e', `${FIND_IN_PROJECT};require(f)`, `${target.projectFolder}/${path}`] };
  }
  const { root } = host.plugin;
  return 'placeholder' in root
    ? { command: 'node', args: [`${root.placeholder}/${path}`] }
    : { command: 'node', args: ['-e', inCache(userFolder, root.cache), path, plugin], folderVariables };
}

function inFolder(folder: string): string {
  return `require(path.resolve(${folder},process.argv[1]))`;
}

/** The user names the marketplace, so each is tried. */
function inCache(folder: string, cache: string): string {
  return [
    'const[,file,name]=process.argv,ls=d=>fs.existsSync(d)?fs.readdirSync(d).map(n=>path.join(d,n)):[];',
    `require(ls(path.resolve(${folder},'${cache}')).flatMap(m=>ls(path.join(m,name)))`,
    '.map(v=>path.join(v,file)).find(fs.existsSync))',
  ].join('');
}

/** What `userFolder` in targets/ works out, as an expression. */
function userFolderIn({ path, variable, parentVariable }: UserFolder): string {
  const parent = parentVariable && `process.env.${parentVariable}`;
  return [
    variable && `process.env.${variable}`,
    parent && `${parent}&&path.join(${parent},'${posix.basename(path)}')`,
    `path.join(os.homedir(),'${path}')`,
  ]
    .filter(Boolean)
    .join('||');
}
