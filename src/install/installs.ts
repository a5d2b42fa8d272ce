import { basename } from 'node:path';
import { groupBy } from '../core/order.js';
import { isAsWritten } from './compare.js';
import type { Destination } from './destination.js';
import { claimsByPath } from './ledger.js';
import { lookInto } from './look.js';
import { type Choices, choicesOf, type Output } from './manifest.js';
import { locationOf, nameOf } from './source-id.js';

/** A plugin or another source as a folder holds it, for all the targets that got it alike. */
export interface Install extends Pick<Output, 'name' | 'version' | 'source' | 'origin' | 'resolved' | 'layout'> {
  destination: Destination;
  targets: string[];
  choices: Choices;
  outputs: Output[];
}

/** What is installed in a folder, for its targets. */
export function installsIn(destination: Destination): Install[] {
  const outputs = destination.outputs.filter(({ target }) => destination.targets.includes(target));
  const groups = groupBy(outputs, ({ name, version, source, origin, resolved, layout, choices }) =>
    JSON.stringify([name, version, source, origin, resolved, layout, choices]),
  );
  return [...groups.values()].map((group) => {
    const first = group[0] as Output;
    const { version, source, origin, resolved, layout, choices = {} } = first;
    const name = shownName(first, destination.root);
    const targets = [...new Set(group.map(({ target }) => target))];
    const record = { name, version, source, origin, resolved, layout, choices: choicesOf(choices) };
    return { ...record, destination, targets, outputs: group };
  });
}

/** The paths of its files that are no longer as askconv wrote them. One that is gone is no edit: a run restores it. */
export function editedFiles({ destination, outputs }: Install): string[] {
  const look = lookInto(destination);
  return [...claimsByPath(outputs)].flatMap(([path, owners]) => {
    const spot = look(path);
    return spot.kind === 'absent' || isAsWritten({ path, spot }, owners) ? [] : path;
  });
}

/** The manifest calls the project's own folder `.`. */
function shownName({ name, source }: Output, root: string): string {
  return name === nameOf(source) ? basename(locationOf(root, source) ?? name) : name;
}
