import { posix } from 'node:path';
import { parseDocument } from 'yaml';
import { SourceFileError } from '../../core/errors.js';
import { asObject } from '../../core/json.js';
import { decode } from '../../source/decode.js';
import type { TreeFile } from '../../source/tree.js';
import type { ComponentFile } from '../analyse/markdown-file.js';
import type { TargetLayout } from '../layout/index.js';
import { isManual } from '../layout/locations.js';

/** The YAML file beside a skill, where it is manual or an override has keys for it. What the author put there is kept. */
export function emitSideFile(
  doc: ComponentFile,
  layout: TargetLayout,
): { path: string; bytes: Uint8Array; replaces?: TreeFile } | undefined {
  const { sideFile } = layout.target.skills;
  const { kind, path, override } = layout.locate(doc.component);
  if (!sideFile || kind !== 'skill') return undefined;
  const settings = [isManual(doc) ? sideFile.manual : {}, override?.sideFile ?? {}]
    .flatMap((sections) => Object.entries(sections))
    .flatMap(([section, keys]) =>
      Object.entries(asObject(keys) ?? {}).map(([key, value]) => ({ keys: [section, key], value })),
    );
  if (settings.length === 0) return undefined;

  const { folder } = doc.component;
  const replaces = folder === undefined ? undefined : doc.plugin.files.get(posix.join(folder, sideFile.path));
  const yaml = parseDocument((replaces && decode(replaces.bytes)?.text) ?? '');
  try {
    for (const { keys, value } of settings) {
      if (value !== null) yaml.setIn(keys, value);
      else if (yaml.hasIn(keys)) yaml.deleteIn(keys);
    }
    return {
      path: posix.join(path, '..', sideFile.path),
      bytes: Buffer.from(yaml.toString({ lineWidth: 0 })),
      replaces,
    };
  } catch {
    const names = settings.map(({ keys }) => keys.join('.')).join(', ');
    const { shownAs } = replaces ?? doc.file;
    throw new SourceFileError(
      shownAs,
      `${shownAs} is not a YAML mapping that ${names} can be set in. Mend or remove it.`,
    );
  }
}
