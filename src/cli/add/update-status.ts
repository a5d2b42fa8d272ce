import { InputError } from '../../core/errors.js';
import { touchesDisk } from '../../install/compare/model.js';
import type { Install } from '../../install/installs.js';
import type { Owner } from '../../install/manifest/provenance.js';
import { isSameOutput } from '../../install/manifest/records.js';
import { isPinned } from '../../source/remote/origin.js';
import { allChanges, type RunResult } from '../result.js';

export type Revision = Pick<Install, 'version' | 'resolved'>;

/** What happens to one install. It is also the format of `--json`. */
export interface Update {
  name: string;
  /** Its marketplace calls it this now. */
  renamedTo?: string;
  origin: string;
  targets: string[];
  from: Revision;
  to: Revision;
  pinned: boolean;
  /** Whether any of its files is written or removed. */
  changed: boolean;
  /** Nothing of it is ported any more. */
  removed?: true;
}

/** `result` is the preview of the update. */
export function describeUpdate(install: Install, result: RunResult, renamedTo: string | undefined): Update {
  const { name, origin = '', targets, version, resolved, outputs } = install;
  const isOwn = (owner: Owner | undefined): boolean =>
    owner?.name === outputs[0]?.name || (renamedTo !== undefined && String(owner?.choices?.plugins) === renamedTo);
  const changes = allChanges(result);
  const files = changes.filter(({ after }) => isOwn(after?.owner));
  const entries = changes.flatMap(({ shared }) => shared?.entries ?? []).filter(({ owners }) => owners.some(isOwn));
  const written = files[0]?.after?.owner ?? entries.find(({ status }) => status !== 'stale')?.owners.find(isOwn);
  const records = result.comparisons.flatMap((comparison) => comparison.outputs);
  // Where the user has declined all that a plugin has, only the manifest moves on.
  const isWithheld = result.plan?.ports?.some(({ withheld }) => withheld.length > 0);
  const now = written ?? (isWithheld ? records.find(isOwn) : undefined);
  const from = { version, resolved };
  if (!now) {
    if (records.some((record) => outputs.some((output) => isSameOutput(output, record)))) {
      throw new InputError(`${name} has another name now. Run askconv remove ${name}, then add ${origin} again`);
    }
    return { name, origin, targets, from, to: {}, pinned: false, changed: true, removed: true };
  }
  const earlierFiles = changes.filter(({ path }) => outputs.some((output) => Object.hasOwn(output.files, path)));
  return {
    name,
    renamedTo,
    origin,
    targets,
    from,
    to: { version: now.version, resolved: now.resolved },
    pinned: isPinned(origin, now.resolved),
    changed: [...files, ...earlierFiles].some(touchesDisk) || entries.some(({ status }) => status !== 'unchanged'),
  };
}

/** A folder or an archive has no commit, so its files tell. */
export function isBehind({ from, to, changed }: Update): boolean {
  return from.resolved !== to.resolved || from.version !== to.version || (to.resolved === undefined && changed);
}
