import { withSlashes } from '../../core/disk.js';
import { groupBy } from '../../core/order.js';
import type { PlannedCommand, PluginIdentity } from '../../core/plan.js';
import type { SourceOnDisk } from '../../source/model.js';
import { redactCredentials } from '../../source/remote/redact.js';
import { contentHash } from '../hash.js';
import { type OutputRecord, pickChoices, type RecordedChoices } from './format.js';
import { originId, sourceId, sourceName } from './source-id.js';

/** Where `add` got a source from. */
export interface Provenance extends Pick<OutputRecord, 'integrity' | 'listedAt'> {
  /** As `showOrigin` gives it, so with no password. */
  origin: string;
  /**
   * The origin in one spelling, without its ref or version. With the name, it is then the install's identity, and the
   * source may be a temporary folder. A folder of the user's has none.
   */
  address?: string;
  /** The exact commit or package version. */
  resolved?: string;
  /** For a source whose plugin manifest gives none. */
  name?: string;
  version?: string;
  choices: RecordedChoices;
  /** The names under which its plugins were installed, before their marketplace renamed them. */
  formerNames?: readonly string[];
  /** Those of the source's commands to which the user has said yes or no. */
  commands?: readonly PlannedCommand[];
}

/** All that the manifest says of an install, whatever the target. */
export type Owner = Omit<OutputRecord, 'target' | 'layout' | 'files'>;

/** Claude Code keeps a plugin in `plugins/cache/<marketplace>/<plugin>/<version>`. */
const PLUGIN_CACHE = /\/plugins\/cache\/(?<marketplace>[^/]+)\/[^/]+\/[^/]+$/;

export function identifySource(root: string, { location, kind }: SourceOnDisk, provenance?: Provenance): string {
  const address = provenance?.address;
  return address === undefined ? sourceId(root, location, kind === 'file') : originId(address);
}

export function describeOwner(
  source: string,
  location: string,
  plugin: PluginIdentity | undefined,
  provenance: Provenance | undefined,
): Owner {
  const name = plugin?.name ?? provenance?.name ?? sourceName(source);
  return {
    name,
    version: plugin?.version ?? provenance?.version,
    source,
    plugin: plugin && {
      repository: plugin.repository && redactCredentials(plugin.repository),
      marketplace: PLUGIN_CACHE.exec(withSlashes(location))?.groups?.marketplace,
      author: plugin.author,
    },
    origin: provenance?.origin,
    resolved: provenance?.resolved,
    integrity: provenance?.integrity,
    listedAt: provenance?.listedAt,
    choices: provenance && ownChoices(pickChoices(provenance.choices), name),
    commands: hashesByKind(provenance?.commands?.filter((command) => command.plugin?.name === plugin?.name) ?? []),
  };
}

export function commandHash({ label, text }: PlannedCommand): string {
  return contentHash(Buffer.from(JSON.stringify([label, text])));
}

function hashesByKind(commands: readonly PlannedCommand[]): Owner['commands'] {
  const kinds = [...groupBy(commands, ({ kind }) => kind)].map(([kind, own]) => [kind, own.map(commandHash).sort()]);
  return kinds.length > 0 ? Object.fromEntries(kinds) : undefined;
}

/** Updating one plugin must not bring back another that was added with it and removed later. */
function ownChoices(choices: RecordedChoices, name: string): RecordedChoices {
  return choices.plugins?.includes(name) ? { ...choices, plugins: [name] } : choices;
}
