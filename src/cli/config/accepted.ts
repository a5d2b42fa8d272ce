import { resolve } from 'node:path';
import type { Diagnostic } from '../../core/diagnostics/index.js';
import { currentCode } from '../../core/diagnostics/retired.js';
import { showPath } from '../../core/disk.js';
import { globMatcher } from '../../source/globs.js';
import type { Settings } from './settings.js';

/** Tells whether the user has accepted a finding. */
export function acceptedMatcher({ accept = [], base, cwd }: Settings): (finding: Diagnostic) => boolean {
  const rules = accept.map((entry) =>
    typeof entry === 'string' ? { code: entry } : { code: entry.code, matches: globMatcher(entry.files) },
  );
  return (finding) =>
    rules.some(
      ({ code, matches }) =>
        currentCode(code) === finding.code && (matches?.(showPath(resolve(cwd, finding.path), base)) ?? true),
    );
}
