import * as v from 'valibot';
import { kinds } from '../../core/diagnostics/index.js';
import { RETIRED_CODES } from '../../core/diagnostics/retired.js';
import { LANGUAGE_CHOICES } from '../../core/language.js';
import { didYouMean } from '../../core/nearest.js';
import { ASK_MODES, CODE_KINDS, LAYOUTS } from '../../core/plan.js';
import { targets } from '../../targets/index.js';

const MOST_CHOICES_LISTED = 16;

// The message of an issue is what `describeIssues` cannot know: the type that was expected, or the words to choose from.
const text = v.string('a string');
const flag = v.boolean('true or false');
const texts = v.array(text, 'a list');
const ids = targets.map(({ id }) => id);
const code = oneOf(Object.keys({ ...kinds, ...RETIRED_CODES }).sort());
const mapsByTarget = object(v.record(oneOf(ids, 'key'), object(v.record(text, text))));
const words = v.optional(v.pipe(text, v.nonEmpty('some text')));
const override = object(v.looseObject({ name: words, description: words, effort: words }));
const accepted = v.union([code, withKeys({ code, files: texts })], 'a string or an object');

/** It gives the config's type and its check, and the build writes it to schema.json. */
export const configSchema = withKeys({
  $schema: v.optional(text),
  sources: setting(texts, 'Folders and markdown files to convert, relative to this file.'),
  targets: setting(v.array(oneOf([...ids, 'all']), 'a list'), 'The runtimes to convert for.'),
  out: setting(text, "The output folder, relative to this file. The default is this file's folder."),
  layout: setting(oneOf(LAYOUTS), 'How the output is arranged. The default is "project".'),
  rootMarketplace: setting(
    flag,
    'With the "plugin" layout, also list the ports in marketplaces in this file\'s folder.',
  ),
  ask: setting(oneOf(ASK_MODES), 'How the preamble tells the agent to ask. The default is "auto".'),
  prefix: setting(text, 'A prefix for the ported names, or "" for none. The default is the plugin\'s name.'),
  askTool: setting(flag, 'For Codex and pi, also install a question tool.'),
  with: setting(v.array(oneOf(CODE_KINDS), 'a list'), 'Also port these, which run code: "hooks", "mcp", "lsp".'),
  plugins: setting(texts, 'Only these plugins of a marketplace: names or globs.'),
  only: setting(texts, 'Only these skills, commands and agents, and their dependencies: names or globs.'),
  exclude: setting(texts, 'Globs of source files to leave out.'),
  include: setting(texts, 'Globs of source files to copy even if they are git-ignored or look secret.'),
  followSymlinks: setting(flag, 'Follow symlinks and includes that point outside the source.'),
  strict: setting(flag, 'Exit 1 on a warning.'),
  models: setting(mapsByTarget, "By target: a Claude model's name to the target's."),
  tools: setting(mapsByTarget, "By target: a Claude tool's name to the target's."),
  overrides: setting(
    object(v.record(oneOf(ids, 'key'), object(v.record(text, override)))),
    "By target, and by skill, command or agent: its name, description, model, effort and the runtime's own keys.",
  ),
  preamble: setting(
    v.union([text, object(v.record(oneOf([...ids, 'all'], 'key'), text))], 'a string or an object'),
    'Markdown to add to every preamble, or by target, with "all" for the others.',
  ),
  language: setting(oneOf(LANGUAGE_CHOICES), 'The language of a menu\'s own lines. The default is "auto".'),
  accept: setting(
    v.array(accepted, 'a list'),
    'Warnings and lint rules not to report: a code, or a code and globs of files.',
  ),
});

function setting<Schema extends v.GenericSchema>(schema: Schema, description: string) {
  return v.optional(v.pipe(schema, v.description(description)));
}

function oneOf<Word extends string>(words: readonly Word[], noun = 'value') {
  return v.pipe(text, v.picklist(words, hint(noun, words)));
}

function withKeys<Entries extends v.ObjectEntries>(entries: Entries) {
  return object(v.strictObject(entries, hint('key', Object.keys(entries))));
}

/** To valibot a list is an object too. */
function object<Schema extends v.GenericSchema>(schema: Schema) {
  const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null && !Array.isArray(value);
  return v.pipe(v.custom<v.InferInput<Schema>>(isObject, 'an object'), schema);
}

function hint(noun: string, words: readonly string[]): (issue: v.BaseIssue<unknown>) => string {
  const list = words.length <= MOST_CHOICES_LISTED ? ` The ${noun}s are ${words.join(', ')}.` : '';
  return ({ input }) => didYouMean(String(input), words) || list;
}
