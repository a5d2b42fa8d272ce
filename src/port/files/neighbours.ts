import { posix } from 'node:path';
import { groupBy } from '../../core/order.js';
import type { Component } from '../../source/component.js';
import { owningSkill, type SourcePlugin } from '../../source/plugins.js';
import { parentFolder, type TreeFile } from '../../source/tree.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';
import { repositoryFileKind } from './repository-files.js';

/** A page often names a file without a path: one of its own skill, or a page of the docs beside it. */
export function neighbourFinder(plugin: SourcePlugin, files: readonly TreeFile[]): (doc: MarkdownFile) => TreeFile[] {
  const place = (path: string): Component | string => owningSkill(plugin, path) ?? parentFolder(path);
  const nameable = files.filter(({ path }) => owningSkill(plugin, path) || repositoryFileKind(path) === 'docs');
  const byPlace = groupBy(nameable, ({ path }) => place(path));
  return ({ file, body, component }) => {
    const own = place(file.path);
    if (component && typeof own === 'string') return [];
    return (byPlace.get(own) ?? []).filter(({ path }) => body.includes(posix.basename(path)));
  };
}
