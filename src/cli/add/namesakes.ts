import { InputError } from '../../core/errors.js';
import { isAskTool } from '../../install/manifest/file-overlap.js';
import type { OutputRecord } from '../../install/manifest/format.js';
import { isSameOutput } from '../../install/manifest/records.js';
import { showSource } from '../../install/manifest/source-id.js';
import type { RunResult } from '../result.js';

/** Two installs of one plugin would share its files, and then neither could be updated. */
export function refuseSecondOrigin({ comparisons, settings }: RunResult): void {
  for (const { destination, changes, outputs } of comparisons) {
    const isRewritten = ({ name, source, files }: OutputRecord): boolean =>
      changes.some(
        ({ path, after }) =>
          after?.owner?.name === name && after.owner.source !== source && path in files && !isAskTool(path),
      );
    const other = destination.outputs.find(
      (record) => record.plugin && isRewritten(record) && outputs.some((each) => isSameOutput(each, record)),
    );
    if (!other) continue;
    const remove = `askconv remove ${other.name}${settings.global ? ' --global' : ''}`;
    throw new InputError(
      `${other.name} is already installed from ${other.origin ?? showSource(other.source)}. To change its origin, run ${remove} and add it again. To keep both, choose other names with --prefix`,
    );
  }
}
