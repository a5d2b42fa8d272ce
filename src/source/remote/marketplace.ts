import { posix } from 'node:path';
import { InputError } from '../../core/errors.js';
import { asObject, type JsonObject } from '../../core/json.js';
import { cleanPath } from '../component.js';
import { scalarText } from '../frontmatter.js';
import { isOnThisMachine, type Origin } from './origin.js';
import { gitOrigin, npmOrigin } from './parse-origin.js';
import { redactCredentials } from './redact.js';
import { escapesRoot } from './symlinks.js';

/** One plugin, as a marketplace lists it. */
interface MarketplaceEntry {
  name: string;
  description: string;
  fields: JsonObject;
  /** The names that the marketplace's `renames` lead to it from. */
  formerNames: string[];
  /** Its folder, where the marketplace holds it. */
  folder?: string;
}

export function parseMarketplace(marketplace: JsonObject | undefined): MarketplaceEntry[] {
  if (!Array.isArray(marketplace?.plugins)) return [];
  const pluginRoot = scalarText(asObject(marketplace.metadata)?.pluginRoot) ?? '.';
  // A name that is listed again means the plugin that has it now.
  const listed = new Set(marketplace.plugins.map((item) => asObject(item)?.name));
  const renames = Object.entries(asObject(marketplace.renames) ?? {}).filter(([former]) => !listed.has(former));
  return marketplace.plugins.flatMap((item) => {
    const fields = asObject(item) ?? {};
    const name = scalarText(fields.name);
    if (!name) return [];
    const folder = entryFolder(scalarText(fields.source), pluginRoot);
    const formerNames = findFormerNames(name, renames);
    return { name, description: scalarText(fields.description) ?? '', fields, formerNames, folder };
  });
}

/** A bare name starts at the marketplace's `pluginRoot`. A path that leaves the repository gives no folder. */
function entryFolder(source: string | undefined, pluginRoot: string): string | undefined {
  if (!source || escapesRoot(source)) return undefined;
  const path = source.startsWith('.') ? source : posix.join(pluginRoot, source);
  return escapesRoot(path) ? undefined : cleanPath(path);
}

/** A plugin may have been renamed more than once. */
function findFormerNames(name: string, renames: readonly [former: string, now: unknown][]): string[] {
  const names = new Set([name]);
  for (const later of names) for (const [former, now] of renames) if (now === later) names.add(former);
  return [...names].slice(1);
}

/** Where to fetch a plugin that the marketplace does not hold. An entry is validated only once it is chosen. */
export function resolveEntry(entry: MarketplaceEntry, marketplace: Origin): Origin {
  try {
    const { source } = entry.fields;
    if (typeof source === 'string') throw outsideRepository(source);
    const origin = parseEntrySource(asObject(source) ?? {});
    checkMayLeadTo(marketplace, origin);
    return origin;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`cannot follow the marketplace's entry for "${entry.name}": ${error.message}`);
  }
}

/** The rule for a marketplace's entries and for a repository's submodules. */
export function checkMayLeadTo(from: Origin, to: Origin): void {
  if (isOnThisMachine(to) && !isOnThisMachine(from)) {
    throw new InputError('it is a repository on this machine, which an origin from elsewhere may not read');
  }
}

function parseEntrySource(source: JsonObject): Origin {
  const field = (key: string): string | undefined => scalarText(source[key]) || undefined;
  switch (source.source) {
    case 'github':
    case 'url':
    case 'git-subdir':
      return gitOrigin(
        field('repo') ?? field('url') ?? '',
        field('sha') ?? field('ref'),
        insideFolder(field('path') ?? '.'),
      );
    case 'npm':
      return npmOrigin(field('package') ?? '', field('version'), field('registry'));
    default:
      throw new InputError(
        `its source is of the kind "${redactCredentials(field('source') ?? '')}", and askconv fetches only with git and npm. Fetch it yourself, and add its folder`,
      );
  }
}

function insideFolder(path: string): string {
  if (escapesRoot(path)) throw outsideRepository(path);
  return cleanPath(path);
}

function outsideRepository(path: string): InputError {
  return new InputError(`its path "${path}" is not a folder in its repository. Tell the marketplace's owner`);
}
