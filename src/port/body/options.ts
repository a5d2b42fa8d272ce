// A plugin's `userConfig`. Claude Code asks the user for these options, and puts them into skills, commands and agents.

import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { applyEdits, offsetsBefore } from '../../core/edits.js';
import { asObject } from '../../core/json.js';
import { groupBy } from '../../core/order.js';
import type { Range } from '../../core/search.js';
import { createContext } from '../../markdown/context.js';
import { isTrue } from '../../source/frontmatter.js';
import type { ComponentFile } from '../analyse/markdown-file.js';

const OPTION = /\$\{user_config\.(?<name>[^}\n]{1,200})\}/g;
/** Claude Code puts the arguments in first, so this is text in a default. */
const LOOKS_LIKE_ARGUMENT = /\$(?=ARGUMENTS|\d)/g;

interface OptionUse extends Range {
  name: string;
  /** Undefined where the option has no default, or a secret one. */
  value?: string;
}

/** The file with each option's default in its place. Nobody sets the options of a port. */
export function withDefaults(doc: ComponentFile): ComponentFile {
  const edits = findOptions(doc).flatMap(({ start, end, value }) => {
    if (value === undefined) return [];
    return { start, end, text: doc.component.kind === 'agent' ? value : value.replace(LOOKS_LIKE_ARGUMENT, '\\$') };
  });
  if (edits.length === 0) return doc;
  const body = applyEdits(doc.body, edits);
  const before = offsetsBefore(edits);
  return {
    ...doc,
    body,
    context: createContext(body),
    placeAt: (offset) => doc.placeAt(before(offset)),
    isInMenu: (offset) => doc.isInMenu(before(offset)),
  };
}

/** One diagnostic for each option, at its first use. */
export function checkOptions(doc: ComponentFile): Diagnostic[] {
  return [...groupBy(findOptions(doc), ({ name }) => name)].map(([name, uses]) => {
    const { start, value } = uses[0] as OptionUse;
    return diagnose(value === undefined ? 'option-unset' : 'option-default', doc.placeAt(start), { name });
  });
}

function findOptions({ plugin, body }: ComponentFile): OptionUse[] {
  const options = asObject(plugin.manifest?.userConfig);
  if (!options) return [];
  return [...body.matchAll(OPTION)].flatMap(({ 0: whole, index: start, groups: { name = '' } = {} }) => {
    // Claude Code leaves an option that the manifest lacks as it is written.
    if (!Object.hasOwn(options, name)) return [];
    const { default: preset, sensitive } = asObject(options[name]) ?? {};
    const hasValue = preset !== undefined && preset !== null && !isTrue(sensitive);
    return { start, end: start + whole.length, name, value: hasValue ? String(preset) : undefined };
  });
}
