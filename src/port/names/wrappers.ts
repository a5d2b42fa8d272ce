// Before skills could be typed, authors gave each one a command that called it. Ported apart, the two would clash.

import { asObject } from '../../core/json.js';
import { parseList, scalarText } from '../../source/frontmatter.js';
import type { Format } from '../../targets/model.js';
import { type ComponentFile, field } from '../analyse/markdown-file.js';
import { knownNames } from './names.js';

const LONGEST_CALL = 300;
const WORDS = /[^\s!"#'()*,.:;<=>[\]_`{}/-]+/g;
/** All that a call needs. Any other word is an instruction of the command's own, which has to be kept. */
const CALL_WORDS = new Set(
  `$arguments activate and apply args argument arguments as call exactly execute follow for given input instructions
  invoke it its load now on pass passing please presented request run skill that the this to tool use user using via
  with written you`.split(/\s+/),
);
/** The skill can stand in for these keys of the command. */
const MERGED_KEYS = ['name', 'description', 'argument-hint', 'user-invocable', 'disable-model-invocation'];
const GRANTING_KEYS = ['allowed-tools', 'hooks'];

/** Whether a command says nothing but to call a skill, so that the skill alone does all that it did. */
export function onlyCalls(command: ComponentFile, skill: ComponentFile, format: Format): boolean {
  if (command.body.length > LONGEST_CALL || !hasMergeableKeys(command, skill, format)) return false;
  const names = knownNames(skill).sort((a, b) => b.length - a.length);
  const text = command.body.toLowerCase();
  const rest = names.reduce((left, name) => left.replaceAll(name.toLowerCase(), ' '), text);
  return rest !== text && (rest.match(WORDS) ?? []).every((word) => CALL_WORDS.has(word));
}

/** Where a frontmatter is kept whole, neither of the two may come by what the other was allowed. */
function hasMergeableKeys(command: ComponentFile, skill: ComponentFile, { keys }: Format): boolean {
  if (![...command.fields.keys()].every((key) => MERGED_KEYS.includes(key) || key === 'allowed-tools')) return false;
  const grantsMore = parseList(field(command, 'allowed-tools')).some((tool) => !tool.startsWith('Skill'));
  return keys !== 'all' || !(grantsMore || GRANTING_KEYS.some((key) => skill.fields.has(key)));
}

/** The skill as users type it: with the command's hint, and with its description kept in the metadata. */
export function withWrapper(skill: ComponentFile, command: ComponentFile | undefined): ComponentFile {
  if (!command) return skill;
  const fields = new Map(skill.fields);
  if (!command.fields.has('user-invocable')) fields.delete('user-invocable');
  const hint = field(command, 'argument-hint');
  const description = scalarText(field(command, 'description'));
  const ownHint = field(skill, 'argument-hint');
  if (hint && !ownHint) fields.set('argument-hint', { value: hint, offset: 0 });
  const added: Record<string, unknown> = {};
  if (description && description !== scalarText(field(skill, 'description')))
    added['command-description'] = description;
  if (hint && ownHint && scalarText(hint) !== scalarText(ownHint)) added['command-argument-hint'] = hint;
  if (Object.keys(added).length > 0) {
    fields.set('metadata', { value: { ...asObject(field(skill, 'metadata')), ...added }, offset: 0 });
  }
  return { ...skill, fields };
}
