import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { realPath, showInside } from '../../core/disk.js';
import type { Plan } from '../../core/plan.js';
import { targetById } from '../../targets/index.js';
import type { Destination } from '../destination.js';

/**
 * The project's own skills that can win over a planned one of the same name. The plan has already reported
 * those among `filesRead`, and what askconv wrote is converted.
 */
export function findOverridingSkills(
  { root, shownAs, outputs }: Destination,
  plan: Plan,
  filesRead: ReadonlySet<string>,
): Diagnostic[] {
  return plan.invocables.flatMap(({ target, kind, name, path }) => {
    const { name: runtime, projectFolder, shadowedBy = [] } = targetById(target);
    if (kind !== 'skill' || !path.startsWith(`${projectFolder}/`)) return [];
    return shadowedBy.flatMap((folder) => {
      const other = `${folder}/${name}/SKILL.md`;
      if (!existsSync(join(root, other)) || filesRead.has(realPath(join(root, other)))) return [];
      if (outputs.some(({ files }) => Object.hasOwn(files, other))) return [];
      return diagnose('shadowed-skill', { path: showInside(shownAs, other) }, { runtime, folder });
    });
  });
}
