import { join, posix } from 'node:path';
import picomatch from 'picomatch';
import { realPath, withSlashes } from '../../core/disk.js';
import { decode } from '../decode.js';
import { readFrontmatter } from '../frontmatter.js';
import type { ClaudeSetup } from '../model.js';
import { SAMPLE_FOLDER } from '../packages.js';
import { holdsSecret } from '../secrets.js';
import { MAX_IMPORT_DEPTH, resolveImports } from './imports.js';
import type { ProjectFiles } from './project-files.js';

/** Where Claude Code looks for instructions. */
export interface InstructionPlace {
  path: string;
  folder: string;
  isRule: boolean;
}

/** A path in which no part starts with a dot. */
const VISIBLE_FOLDER = '[^./][^/]*(?:/[^./][^/]*)*';
const INSTRUCTION_FILE = String.raw`(?:\.claude/)?CLAUDE\.md|CLAUDE\.local\.md|(?<rule>\.claude/rules/.+\.md)`;
const IN_PROJECT = new RegExp(`^(?:(?<folder>${VISIBLE_FOLDER})/)?(?:${INSTRUCTION_FILE})$`);
const IN_USER_FOLDER = /^(?:CLAUDE\.md|(?<rule>rules\/.+\.md))$/;
/** A comma inside braces belongs to the glob. */
const GLOB_IN_LIST = /(?:\{[^{}]*\}|[^,])+/g;

/** Those of `paths` that are instructions, with the outermost folder's first. */
export function findInstructionPlaces(paths: readonly string[], isUser: boolean): InstructionPlace[] {
  const places = [...new Set(paths)].flatMap((path) => {
    const match = (isUser ? IN_USER_FOLDER : IN_PROJECT).exec(path);
    const { folder = '', rule } = match?.groups ?? {};
    const isSample = path.includes('/.claude/') && SAMPLE_FOLDER.test(`${folder}/`);
    return match && !isSample ? { path, folder, isRule: Boolean(rule) } : [];
  });
  return [...places.filter(({ folder }) => folder === ''), ...places.filter(({ folder }) => folder !== '')];
}

/** Each file once, followed by those that it imports. `excludes` are the globs of `claudeMdExcludes`. */
export async function readInstructions(
  places: readonly InstructionPlace[],
  project: ProjectFiles,
  excludes: readonly string[],
  home: string,
): Promise<Pick<ClaudeSetup, 'instructions' | 'personal'>> {
  const isExcluded = picomatch(excludes.filter(Boolean), { dot: true });
  const rules = new Set(places.filter(({ isRule }) => isRule).map(({ path }) => join(project.root, path)));
  const seen = new Set<string>();
  const instructions: ClaudeSetup['instructions'] = [];
  const personal: string[] = [];

  /** What applies everywhere is not given again for a folder. */
  function isFirstVisit(location: string, folder: string): boolean {
    const real = realPath(location);
    if (seen.has(`:${real}`) || seen.has(`${folder}:${real}`)) return false;
    seen.add(`${folder}:${real}`);
    return true;
  }

  async function visit(location: string, place: InstructionPlace, depth: number): Promise<void> {
    const { folder } = place;
    const file = isExcluded(withSlashes(location)) ? undefined : project.read(location);
    const text = file && decode(file.bytes)?.text;
    if (!file || text === undefined || !isFirstVisit(location, folder)) return;
    if ((await project.isPersonal(location)) || holdsSecret(posix.basename(file.path), file.bytes)) {
      personal.push(file.shownAs);
      return;
    }
    const imports = depth < MAX_IMPORT_DEPTH ? resolveImports(text, location, home) : new Map<string, string>();
    // What a rule imports has its own `paths`, and not the rule's.
    const globs = place.isRule ? readGlobs(text, folder) : [];
    instructions.push({ file, folder, globs, isRule: rules.has(location), imports: [...imports.keys()] });
    for (const imported of imports.values()) await visit(imported, place, depth + 1);
  }

  for (const place of places) await visit(join(project.root, place.path), place, 0);
  return { instructions, personal };
}

function readGlobs(text: string, folder: string): string[] {
  const globs = [readFrontmatter(text).get('paths')?.value]
    .flat()
    .flatMap((item) => (typeof item === 'string' ? (item.match(GLOB_IN_LIST) ?? []) : []))
    .map((glob) => glob.trim())
    .filter(Boolean);
  // As in .gitignore, a glob with no slash matches at any depth.
  const anchored = (glob: string): string => (glob.includes('/') ? glob.replace(/^\//, '') : `**/${glob}`);
  return globs.includes('**') ? [] : globs.map((glob) => posix.join(folder, anchored(glob)).replace(/\/$/, '/**'));
}
