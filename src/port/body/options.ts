// A plugin's `userConfig`. Claude Code asks the user for these options, and puts them into skills, commands and agents.
import { diagnose } from '../../core/diagnostics/index.js';
import { applyEdits, type Edit, offsetsBefore } from '../../core/edits.js';
import { contextOf } from '../../markdown/context.js';
import { isTrue } from '../../source/frontmatter.js';
import { asObject } from '../../source/json.js';
import type { ComponentFile, Report } from '../analyse/markdown-file.js';

const OPTION = /\$\{user_config\.(?<name>[^}\n]{1,200})\}/g;
/** Claude Code puts the arguments in first, so this is text in a default. */
const LOOKS_LIKE_ARGUMENT = /\$(?=ARGUMENTS|\d)/g;

/** The file with each option's default in its place. Nobody sets the options of a port. */
export function withDefaults(doc: ComponentFile, report: Report): ComponentFile {
  const options = asObject(doc.plugin.manifest?.userConfig);
  if (!options) return doc;
  const edits: Edit[] = [];
  const seen = new Set<string>();
  for (const { 0: whole, index: start, groups } of doc.body.matchAll(OPTION)) {
    const name = groups?.name ?? '';
    // Claude Code leaves an option that the manifest lacks as it is written.
    if (!Object.hasOwn(options, name)) continue;
    const { default: preset, sensitive } = asObject(options[name]) ?? {};
    const hasValue = preset !== undefined && preset !== null && !isTrue(sensitive);
    if (hasValue) {
      const text = doc.component.kind === 'agent' ? String(preset) : String(preset).replace(LOOKS_LIKE_ARGUMENT, '\\$');
      edits.push({ start, end: start + whole.length, text });
    }
    if (!seen.has(name)) report(diagnose(hasValue ? 'option-default' : 'option-unset', doc.placeAt(start), { name }));
    seen.add(name);
  }
  const body = applyEdits(doc.body, edits);
  const before = offsetsBefore(edits);
  return { ...doc, body, context: contextOf(body), placeAt: (offset) => doc.placeAt(before(offset)) };
}
