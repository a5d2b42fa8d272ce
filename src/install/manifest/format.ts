import * as v from 'valibot';
import { LANGUAGE_CHOICES } from '../../core/language.js';
import { byText } from '../../core/order.js';
import { ASK_MODES, CODE_KINDS, LAYOUTS } from '../../core/plan.js';
import { isRootMarketplace } from '../../targets/marketplaces.js';

export const MANIFEST = '.askconv-manifest.json';
export const LOCK = '.askconv-lock';
export const SCRATCH = '.askconv-scratch';
export const MANIFEST_VERSION = 2;

const SHA_256 = /^[0-9a-f]{64}$/;
/** Windows drops the dots and spaces at the end of a name. */
const DOTS_OR_GIT = /^(?:\.git)?[. ]*$/i;
const SEPARATOR_ON_SOME_SYSTEM = /[\\:\0]/;
const HASH_AND_COMMA = /: "[0-9a-f]{64}",$/gm;

/** What one plugin, or one source that is no plugin, installed for one target in one layout. */
export type OutputRecord = v.InferOutput<typeof outputSchema> & {
  /** It describes files on this machine, and is not saved in the manifest. See `local-copy.ts`. */
  isLocal?: boolean;
};
/** The settings that `update` repeats. Each means the same as the config key of its name. */
export type RecordedChoices = v.InferOutput<typeof choicesSchema>;

/** What one source installs now, for one target. */
export interface SourceOutputs {
  source: string;
  /** One for each plugin in it, and one for what belongs to none. */
  outputs: OutputRecord[];
  /** The files of all of them. */
  files: OutputRecord['files'];
  /** Only some of its plugins were chosen, so the others must not be removed. */
  isPartial: boolean;
}

const text = v.optional(v.string());
const texts = v.optional(v.array(v.string()));
const path = v.pipe(v.string(), v.check(isContainedPath));
const settingsPath = v.pipe(
  v.string(),
  v.check((each) => isContainedPath(each) || isRootMarketplace(each)),
);
const hash = v.pipe(v.string(), v.regex(SHA_256));
const mapsByTarget = v.optional(v.record(v.string(), v.record(v.string(), v.string())));

const choicesSchema = v.object({
  plugins: texts,
  only: texts,
  include: texts,
  exclude: texts,
  with: v.optional(v.array(v.picklist(CODE_KINDS))),
  accept: texts,
  prefix: text,
  ask: v.optional(v.picklist(ASK_MODES)),
  askTool: v.optional(v.boolean()),
  models: mapsByTarget,
  tools: mapsByTarget,
  preamble: v.optional(v.union([v.string(), v.record(v.string(), v.string())])),
  language: v.optional(v.picklist(LANGUAGE_CHOICES)),
});
const outputSchema = v.object({
  /** See `sourceId`. */
  source: v.string(),
  target: v.string(),
  layout: v.picklist(LAYOUTS),
  /** The `contentHash` of each file, by its path from the manifest. */
  files: v.record(path, hash),
  name: v.string(),
  version: text,
  /** Present for a plugin, with whatever is known to tell it from another of its name. */
  plugin: v.optional(v.object({ repository: text, marketplace: text, author: text })),
  /** As the user gave it to `add`. */
  origin: text,
  /** The commit or the package version that `origin` led to. */
  resolved: text,
  /** The SRI hash of the tarball that `origin` led to. */
  integrity: text,
  /** The revision of the marketplace, where its entry led to another repository or to a package. */
  listedAt: v.optional(v.object({ resolved: text, integrity: text })),
  choices: v.optional(choicesSchema),
  /** After `add`, for `list`: how much of the plugin was ported, and what the user types to invoke its parts. */
  verdict: text,
  invocations: texts,
  /** See `migrations/manifest-v1.ts`. */
  migrated: v.optional(v.literal(true)),
  /** Its entries in settings files that the user owns too: for each file, the hash of each entry by its key. */
  entries: v.optional(v.record(settingsPath, v.record(v.string(), hash))),
  /** The containers that it created for them, which are removed once empty: `file`, and pointers to objects and lists. */
  created: v.optional(v.record(settingsPath, v.array(v.string()))),
  /** Files that register hooks or servers. They are written last and removed first. */
  declarations: texts,
  /** After `add`: by kind, a hash of each command that the user was shown. `choices.with` has the answers. */
  commands: v.optional(v.record(v.picklist(CODE_KINDS), v.array(hash))),
});
export const manifestSchema = v.object({ version: v.literal(MANIFEST_VERSION), outputs: v.array(outputSchema) });

export function isBookkeeping(name: string): boolean {
  return name === MANIFEST || name === LOCK || name === SCRATCH;
}

/** Gives undefined where there is nothing to record. */
export function formatManifest(all: readonly OutputRecord[]): string | undefined {
  const outputs = [...new Set(all)]
    .filter(({ files, entries, isLocal }) => !isLocal && Object.keys({ ...files, ...entries }).length > 0)
    .map(({ name, version, source, target, layout, files, ...rest }) => {
      const sorted = Object.fromEntries(Object.entries(files).sort(byText(([file]) => file)));
      return { name, version, source, target, layout, ...rest, files: sorted };
    })
    .sort(byText(({ name, source, target, layout }) => [name, source, target, layout].join('\0')));
  if (outputs.length === 0) return undefined;
  // git merges changes to two lines only if a line stands between them.
  return `${JSON.stringify({ version: MANIFEST_VERSION, outputs }, null, 2).replace(HASH_AND_COMMA, '$&\n')}\n`;
}

/** The choices among a run's settings or in a record, and nothing else. */
export function pickChoices(settings: RecordedChoices): RecordedChoices {
  return v.parse(choicesSchema, settings);
}

/** Whether a relative path stays in its folder on every system, and clear of git's files and askconv's. */
export function isContainedPath(relativePath: string): boolean {
  const isRefused = (name: string): boolean =>
    DOTS_OR_GIT.test(name) || SEPARATOR_ON_SOME_SYSTEM.test(name) || isBookkeeping(name);
  return !relativePath.split('/').some(isRefused);
}
