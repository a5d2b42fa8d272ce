import { basename } from 'node:path';
import { groupBy } from '../core/order.js';
import { isAsWritten } from './compare/files.js';
import type { Destination } from './destination.js';
import { createInspector } from './disk-entry.js';
import { type OutputRecord, pickChoices, type RecordedChoices } from './manifest/format.js';
import { recordsByPath } from './manifest/records.js';
import { sourceLocation, sourceName } from './manifest/source-id.js';

/** An installed plugin or other source: the records that differ only in their target. */
export interface Install
  extends Pick<OutputRecord, 'name' | 'version' | 'source' | 'origin' | 'resolved' | 'layout' | 'isLocal'> {
  destination: Destination;
  targets: string[];
  choices: RecordedChoices;
  outputs: OutputRecord[];
}

/** What is installed in a folder, for its targets. */
export function findInstalls(destination: Destination): Install[] {
  const outputs = destination.outputs.filter(({ target }) => destination.targets.includes(target));
  const groups = groupBy(outputs, ({ name, version, source, origin, resolved, layout, choices, isLocal }) =>
    JSON.stringify([name, version, source, origin, resolved, layout, choices, isLocal]),
  );
  return [...groups.values()].map((group) => {
    const first = group[0] as OutputRecord;
    const { version, source, origin, resolved, layout, choices = {}, isLocal } = first;
    const name = shownName(first, destination.root);
    const targets = [...new Set(group.map(({ target }) => target))];
    const record = { name, version, source, origin, resolved, layout, isLocal, choices: pickChoices(choices) };
    return { ...record, destination, targets, outputs: group };
  });
}

/** The files that were edited since askconv wrote them. A deleted file does not count, since a run restores it. */
export function editedFiles({ destination, outputs }: Install): string[] {
  const inspect = createInspector(destination);
  return [...recordsByPath(outputs)].flatMap(([path, owners]) => {
    const diskEntry = inspect(path);
    return diskEntry.kind === 'absent' || isAsWritten({ path, diskEntry }, owners) ? [] : path;
  });
}

/** The files, settings files included, that are recorded and not on disk. */
export function missingFiles({ destination, outputs }: Install): string[] {
  const inspect = createInspector(destination);
  const paths = new Set(outputs.flatMap(({ files, entries }) => Object.keys({ ...files, ...entries })));
  return [...paths].filter((path) => inspect(path).kind === 'absent');
}

export function isComplete(install: Install): boolean {
  return missingFiles(install).length === 0;
}

/** The manifest calls the project's own folder `.`. */
function shownName({ name, source }: OutputRecord, root: string): string {
  return name === sourceName(source) ? basename(sourceLocation(root, source) ?? name) : name;
}
