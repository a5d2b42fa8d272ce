import { diagnose } from '../../core/diagnostics/index.js';
import type { Change, Comparison } from '../../install/compare/model.js';
import { recordsByPath } from '../../install/manifest/records.js';

/** Keeps the user's edit of a file that the origin has not changed, where `convert` would report a conflict. */
export function keepEdits(comparison: Comparison): Comparison {
  const records = recordsByPath(comparison.destination.outputs);
  const edited = new Set(comparison.conflicts.filter(({ code }) => code === 'edited-output').map(({ path }) => path));
  const isKept = ({ path, shownAs, after }: Change): boolean =>
    edited.has(shownAs) &&
    after !== undefined &&
    (records.get(path) ?? []).every(({ files }) => files[path] === after.hash);
  const kept = new Set(comparison.changes.filter(isKept).map(({ shownAs }) => shownAs));
  return {
    ...comparison,
    changes: comparison.changes.map((change) =>
      kept.has(change.shownAs) ? { ...change, status: 'unchanged', write: false } : change,
    ),
    conflicts: comparison.conflicts.filter(({ path }) => !kept.has(path)),
    diagnostics: [...comparison.diagnostics, ...[...kept].map((path) => diagnose('edit-kept', { path }, undefined))],
  };
}
