import { statSync } from 'node:fs';
import { dirname, join, posix, relative, resolve } from 'node:path';
import { contains, ignoreErrors, realPath, showPath, withFileErrors, withSlashes } from '../core/disk.js';
import type { Edit } from '../core/edits.js';
import { byText } from '../core/order.js';
import { findIncludes } from '../markdown/includes.js';
import { decode } from './decode.js';
import { isMarkdown, type SourceFile, type SourceOnDisk } from './model.js';
import { countEntry, readSourceFile, type Tally } from './read-file.js';

const RELATIVE_MARKDOWN = /(?:[\p{L}\p{N}_.+-]{1,200}\/){0,40}[\p{L}\p{N}_.+-]{1,200}\.md\b/iu;
const STEPS_UP = /^(?:\.\.\/)*/;
/** Hidden, so that the port does not take what it holds for skills or commands. */
const FOLDER = '.included';

interface Includer {
  file: SourceFile;
  /** Where it is on the disk. */
  location: string;
  /** The folder of the source in which the chain of includes began. */
  startFolder: string;
}

/**
 * For `--follow-symlinks`: the source as it would be if the files that it includes from outside had been
 * copied in, beside the files that include them.
 */
export function withOutsideIncludes(source: SourceOnDisk, cwd: string, tally: Tally): SourceOnDisk {
  const isFolder = source.kind === 'folder';
  const root = isFolder ? source.location : dirname(source.location);
  const includers = new Map<string, Includer>(
    source.files.map((file) => [
      file.path,
      { file, location: join(root, file.path), startFolder: posix.dirname(file.path) },
    ]),
  );

  /** The path in the source at which an included file is found from now on. */
  function copyIn(location: string, startFolder: string): string | undefined {
    const fromRoot = withSlashes(relative(root, location));
    if (contains(source.location, location)) return includers.has(fromRoot) ? fromRoot : undefined;
    // `../../a.md` becomes `2/a.md`, so that files from different heights cannot clash.
    const inside = fromRoot.replace(STEPS_UP, (ups) => `${ups.length / 3}/`);
    const path = posix.join(startFolder, FOLDER, inside);
    if (includers.has(path)) return path;
    const shownAs = showPath(location, cwd);
    if (!withFileErrors('read', shownAs, () => ignoreErrors(['ENOENT', 'ENOTDIR'], () => statSync(location).isFile())))
      return undefined;
    countEntry(tally, shownAs);
    includers.set(path, { file: readSourceFile(realPath(location), path, shownAs, tally), location, startFolder });
    return path;
  }

  function repointed({ file, location, startFolder }: Includer): SourceFile {
    const decoded = isMarkdown(file.path) ? decode(file.bytes) : undefined;
    if (!decoded) return file;
    const edits = findIncludes(decoded.text, RELATIVE_MARKDOWN).flatMap(({ start, end }): Edit[] => {
      const written = decoded.text.slice(start, end);
      const path = copyIn(resolve(dirname(location), written), startFolder);
      if (path === undefined || path === posix.join(file.path, '..', written)) return [];
      return [{ start, end, text: posix.relative(`/${file.path}/..`, `/${path}`) }];
    });
    return { ...file, bytes: decoded.splice(edits) };
  }

  const files: SourceFile[] = [];
  // The map grows as files are copied in, and the loop reaches those too.
  for (const includer of includers.values()) files.push(repointed(includer));
  return { ...source, files: files.sort(byText(({ path }) => path)) };
}
