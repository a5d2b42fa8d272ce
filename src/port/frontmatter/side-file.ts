import { posix } from 'node:path';
import { type Document, parseDocument } from 'yaml';
import { SourceFileError } from '../../core/errors.js';
import { asObject } from '../../core/json.js';
import { decode } from '../../source/decode.js';
import type { TreeFile } from '../../source/tree.js';
import type { Fields } from '../../targets/fields.js';
import type { ComponentFile } from '../analyse/markdown-file.js';
import type { TargetLayout } from '../layout/index.js';
import { isManual } from '../layout/locations.js';
import { knownNames } from '../names/names.js';

const INVOCATION = /\$(?<name>\w+(?:[:-]\w+)*)/g;

/** A null takes the key out. */
interface Setting {
  keys: readonly string[];
  value: unknown;
}

/** The YAML file beside a skill, where the port has to set something in it. The rest of what the author put there is kept. */
export function emitSideFile(
  doc: ComponentFile,
  layout: TargetLayout,
): { path: string; bytes: Uint8Array; replaces?: TreeFile } | undefined {
  const { sideFile } = layout.target.skills;
  const { kind, path, override } = layout.locate(doc.component);
  if (!sideFile || kind !== 'skill') return undefined;
  const settings = [...toSettings(isManual(doc) ? sideFile.manual : {}), ...toSettings(override?.sideFile ?? {})];
  const { folder } = doc.component;
  const replaces = folder === undefined ? undefined : doc.plugin.files.get(posix.join(folder, sideFile.path));
  if (settings.length === 0 && !replaces) return undefined;

  const yaml = parseDocument((replaces && decode(replaces.bytes)?.text) ?? '');
  const prompt = yaml.errors.length === 0 ? yaml.getIn(sideFile.prompt) : undefined;
  const ported = typeof prompt === 'string' ? withPortedNames(prompt, doc, layout) : prompt;
  if (ported !== prompt) settings.unshift({ keys: sideFile.prompt, value: ported });
  if (settings.length === 0) return undefined;
  const text = withSettings(yaml, settings, replaces ?? doc.file);
  return { path: posix.join(path, '..', sideFile.path), bytes: Buffer.from(text), replaces };
}

function toSettings(sections: Fields): Setting[] {
  return Object.entries(sections).flatMap(([section, keys]) =>
    Object.entries(asObject(keys) ?? {}).map(([key, value]) => ({ keys: [section, key], value })),
  );
}

function withSettings(yaml: Document, settings: readonly Setting[], { shownAs }: TreeFile): string {
  try {
    for (const { keys, value } of settings) {
      if (value !== null) yaml.setIn(keys, value);
      else if (yaml.hasIn(keys)) yaml.deleteIn(keys);
    }
    return yaml.toString({ lineWidth: 0 });
  } catch {
    const names = settings.map(({ keys }) => keys.join('.')).join(', ');
    throw new SourceFileError(
      shownAs,
      `${shownAs} is not a YAML mapping that ${names} can be set in. Fix or remove it.`,
    );
  }
}

/** The author wrote the prompt for this runtime, with the names that the skills have in the source. */
function withPortedNames(prompt: string, doc: ComponentFile, { components, locate }: TargetLayout): string {
  return prompt.replace(INVOCATION, (written, name: string) => {
    const isMeant = (each: ComponentFile): boolean =>
      each.plugin === doc.plugin && each.component.kind !== 'agent' && knownNames(each).includes(name);
    const meant = isMeant(doc) ? doc : components.find(isMeant);
    return meant ? locate(meant.component).invocation : written;
  });
}
