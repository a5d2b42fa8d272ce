// A supporting page's links to what stays behind become plain text.

import { posix } from 'node:path';
import type { Edit, Range } from '../../core/edits.js';
import { findLinks, type Link } from '../../markdown/links.js';
import { foldersAbove, parentFolder, type Tree, type TreeFile } from '../../source/tree.js';
import type { FileReferences } from '../analyse/scan.js';
import { memoiseWeakly } from '../memoise.js';
import type { PathReference } from '../paths/reference.js';
import { isOutside, isPartOfComponent, joinPath } from '../paths/resolve.js';

const LABEL_BEFORE = /(?<opener>!?\[)(?:[^[\]]|\[[^[\]]*\])*(?<closer>\]\(\s*<?)$/;
const REST_OF_LINK = /^[^)\n]*\)/;
const ATTRIBUTE_BEFORE = /\s(?:href|src)=["']$/;
const REST_OF_ATTRIBUTE = /^[^"'\n]*["']/;
const REACH = 400;

const allPaths = memoiseWeakly((files: Tree['files']) => withFolders([...files.keys()]));

/**
 * Gives the edits for one page of a plugin, of which `shipped` are the supporting files. A page that a prompt reaches
 * brings along all that it links to, but for a folder outside the plugin.
 */
export function unlinker(shipped: readonly TreeFile[]): (scan: FileReferences, isReached: boolean) => Edit[] {
  const inPort = withFolders(shipped.map(({ path }) => path));
  return ({ doc, paths }, isReached) => {
    const { plugin, body, context } = doc;
    const arrives = ({ path, sibling, inProject }: PathReference): boolean =>
      inProject === true || (!sibling && (inPort.has(path) || isPartOfComponent(plugin, path)));
    const { tree = plugin, folder = '' } = plugin.within ?? {};
    return findLinks(body, context).flatMap((link) => {
      if (context.fenceAt(link.start) || context.spanAt(link.start)) return [];
      const reference = paths.found.find(({ start }) => start === link.start);
      const path = joinPath(parentFolder(doc.file.path), link.path);
      const isBroken = reference
        ? !isReached && !arrives(reference)
        : (!isReached || isOutside(path)) && allPaths(tree.files).has(joinPath(folder, path));
      return isBroken && link.path !== posix.basename(doc.file.path)
        ? withoutLink(body, link, context.lineAt(link.start))
        : [];
    });
  };
}

function withFolders(paths: readonly string[]): Set<string> {
  return new Set([...paths, ...paths.flatMap(foldersAbove)]);
}

function withoutLink(body: string, { start, end }: Link, line: Range): Edit[] {
  const before = body.slice(Math.max(0, start - REACH), start);
  const after = body.slice(end, end + REACH);
  const remove = (from: number, to: number): Edit => ({ start: from, end: to, text: '' });
  const attribute = ATTRIBUTE_BEFORE.exec(before)?.[0];
  if (attribute) return [remove(start - attribute.length, end + (REST_OF_ATTRIBUTE.exec(after)?.[0].length ?? 0))];
  const label = LABEL_BEFORE.exec(before);
  if (!label) return /\]:\s*<?$/.test(before) ? [remove(line.start, line.end)] : [];
  const { opener = '', closer = '' } = label.groups ?? {};
  const opens = start - label[0].length;
  const rest = REST_OF_LINK.exec(after)?.[0];
  return rest ? [remove(opens, opens + opener.length), remove(start - closer.length, end + rest.length)] : [];
}
