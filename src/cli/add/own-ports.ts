import { posix } from 'node:path';
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { findCandidates, peekPlugin } from '../../source/candidates.js';
import { peekJson } from '../../source/json.js';
import { buildTree } from '../../source/tree.js';
import { targetById } from '../../targets/index.js';
import type { PortRequest } from '../write-port.js';

/** Notes each chosen plugin that has a runtime's own plugin manifest. */
export function findOwnPorts({ reading, settings: { plugins, targets } }: PortRequest): Diagnostic[] {
  const chosen = reading.sources
    .flatMap((source) => findCandidates(buildTree(source)))
    .filter(({ names }) => plugins?.some((name) => names.includes(name)) ?? true)
    .flatMap((candidate) => peekPlugin(candidate) ?? []);
  return targets
    .map((id) => targetById(id))
    .flatMap(({ id, name: runtime, plugin: format }) => {
      const [path = ''] = Object.keys(format?.manifests({ name: '', version: '', description: '' }) ?? {});
      return chosen.flatMap(({ files }) => {
        const file = files.get(path);
        // Any npm package has a package.json. A runtime that reads it has a key there.
        const isPort = file && (posix.basename(path) !== 'package.json' || peekJson(file)?.[id]);
        return isPort ? diagnose('own-port', { path: file.shownAs }, { runtime }) : [];
      });
    });
}
