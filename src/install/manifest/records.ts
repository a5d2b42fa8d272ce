import { addToGroup } from '../../core/order.js';
import { formatManifest, type OutputRecord } from './format.js';

type OutputId = Pick<OutputRecord, 'name' | 'source' | 'target'>;

/** Whether two records are of one plugin and target, at any version. */
export function isSameOutput(one: OutputId, other: OutputId): boolean {
  return one.name === other.name && one.source === other.source && one.target === other.target;
}

/** Those of `records` that `known` does not have, field for field. */
export function recordsNotIn(known: readonly OutputRecord[], records: readonly OutputRecord[]): OutputRecord[] {
  const texts = new Set(known.map((record) => formatManifest([record])));
  return records.filter((record) => !texts.has(formatManifest([record])));
}

/** The records that list each path. */
export function recordsByPath(records: readonly OutputRecord[]): Map<string, OutputRecord[]> {
  const byPath = new Map<string, OutputRecord[]>();
  for (const record of records) for (const path of Object.keys(record.files)) addToGroup(byPath, path, record);
  return byPath;
}

export function filterFiles(record: OutputRecord, keep: (path: string) => boolean): OutputRecord {
  return { ...record, files: Object.fromEntries(Object.entries(record.files).filter(([path]) => keep(path))) };
}
