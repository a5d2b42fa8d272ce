import * as v from 'valibot';
import { InputError } from '../../core/errors.js';
import { migrateV1 } from '../migrations/manifest-v1.js';
import { MANIFEST_VERSION, manifestSchema, type OutputRecord } from './format.js';
import { hasConflictMarks, splitConflict } from './merge-conflict.js';

const newerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(MANIFEST_VERSION)) });

/** Gives undefined for a manifest that is damaged, or that names a path which askconv would never write. */
export function parseManifest(text: string, shownAs: string): OutputRecord[] | undefined {
  if (!hasConflictMarks(text)) return parseRecords(text, shownAs);
  // A file may have come from either branch, so the records of both hold, as they do in the middle of a write.
  const [ours, theirs] = splitConflict(text).map((side) => parseRecords(side, shownAs));
  return ours && theirs && [...new Map([...ours, ...theirs].map((each) => [JSON.stringify(each), each])).values()];
}

function parseRecords(json: string, shownAs: string): OutputRecord[] | undefined {
  let stored: unknown;
  try {
    stored = JSON.parse(json);
  } catch {
    return undefined;
  }
  if (v.is(newerSchema, stored)) {
    throw new InputError(`${shownAs} has format ${stored.version}, from a newer askconv. Upgrade askconv`);
  }
  const manifest = migrateV1(stored);
  // `v.parse` would leave out a file named `constructor` or `prototype`.
  return v.is(manifestSchema, manifest)
    ? manifest.outputs.map(({ isLocal, ...record }: OutputRecord) => record)
    : undefined;
}
