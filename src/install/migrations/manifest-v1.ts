import { basename } from 'node:path';
import * as v from 'valibot';
import { InputError } from '../../core/errors.js';
import { groupBy } from '../../core/order.js';
import { countShared, type FileHashes, isStillWritten, portedPaths, resembles } from '../manifest/file-overlap.js';
import type { OutputRecord, SourceOutputs } from '../manifest/format.js';
import { isNameId, isOriginId, sourceLocation, sourceName, withoutDigest } from '../manifest/source-id.js';

// Version 1 recorded no plugin names, and gave all `name:` sources of one name the same id. Its records are marked
// `migrated` until their source is converted again, and the rules here tell which source that is.

/** `.codex/skills/` in a project, and `skills/` in a user folder. */
const RUNTIME_FOLDERS = /^(?:\.[^/]+\/)?[^/]+\//;
const NOT_IN_A_NAME = /[^a-z0-9]+/g;

const versionOne = v.object({ version: v.literal(1), outputs: v.array(v.looseObject({ source: v.string() })) });

/** Turns version 1 into version 2, which the caller validates. Anything else comes back as it is. */
export function migrateV1(manifest: unknown): unknown {
  if (!v.is(versionOne, manifest)) return manifest;
  const outputs = manifest.outputs.map(({ source, target, layout, files }) => ({
    name: sourceName(source),
    source,
    target,
    layout,
    migrated: true,
    files,
  }));
  return { version: 2, outputs };
}

/** Whether a record from version 1 came from this source, though their ids differ. */
export function replacesV1Record(record: OutputRecord, current: SourceOutputs, root: string): boolean {
  if (!record.migrated || record.source === current.source || isOriginId(current.source)) return false;
  if (current.outputs.some((now) => now.plugin && isFromPlugin(record.files, now))) return true;
  const [before, now] = [sourceLocation(root, record.source), sourceLocation(root, current.source)];
  if (current.isPartial || (before && now)) return false;
  const hasSameName = basename(before ?? record.name) === basename(now ?? sourceName(current.source));
  return hasSameName && resembles(record.files, current.files);
}

/** The records from version 1 that may belong to the source `id`. Any other source of its name matches them too. */
export function findV1Candidates(records: readonly OutputRecord[], id: string): OutputRecord[] {
  return records.filter(({ source }) => source !== id && source === withoutDigest(id));
}

/** Throws if `records`, which the user chose by `name`, are of several sources that version 1 did not tell apart. */
export function assertOneV1Source(records: readonly OutputRecord[], name: string): void {
  const byName = records.filter(({ migrated, source }) => migrated && isNameId(source));
  if (groupBy(byName, ({ target, layout }) => `${target} ${layout}`).size === byName.length) return;
  throw new InputError(
    `an older askconv recorded several sources as "${name}". Give the path of the one to remove, which must exist`,
  );
}

/** The plugin still writes some of the files, and the rest have its name as their prefix. */
function isFromPlugin(files: FileHashes, plugin: OutputRecord): boolean {
  const slug = (text: string): string => `${text.toLowerCase().replace(NOT_IN_A_NAME, '-')}-`;
  const hasPrefix = (path: string): boolean => slug(path.replace(RUNTIME_FOLDERS, '')).startsWith(slug(plugin.name));
  const paths = portedPaths(files);
  return (
    countShared(files, plugin.files) > 0 &&
    paths.some(hasPrefix) &&
    paths.every((path) => isStillWritten(path, plugin.files) || hasPrefix(path))
  );
}
