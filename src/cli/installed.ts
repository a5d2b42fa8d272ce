import { InputError } from '../core/errors.js';
import type { Io } from '../core/io.js';
import { didYouMean } from '../core/nearest.js';
import { byText } from '../core/order.js';
import { type OutputFolder, openDestination } from '../install/destination.js';
import { findInstalls, type Install } from '../install/installs.js';
import { hasSamePublisher } from '../install/manifest/identity.js';
import { isOriginId, originId, showSource } from '../install/manifest/source-id.js';
import { canonicalAddress } from '../source/remote/origin.js';
import { parseOrigin } from '../source/remote/parse-origin.js';
import { targets } from '../targets/index.js';
import type { Settings } from './config/settings.js';
import { outputFolders } from './folders.js';

export function listInstalls(settings: Settings, io: Io, ignoreDamage = false): Install[] {
  return searchedFolders(settings, io)
    .flatMap((folder) => findInstalls(openDestination(folder, ignoreDamage)))
    .filter(({ isLocal }) => !isLocal)
    .sort(byText(({ name }) => name));
}

/** The folders that may hold an install for `settings.targets` or, if there are none, for any target. */
export function searchedFolders(settings: Settings, io: Io): OutputFolder[] {
  const ids = settings.targets.length > 0 ? settings.targets : targets.map(({ id }) => id);
  const outs = settings.global ? [settings.out] : new Set([settings.out, settings.installOut]);
  return [...outs].flatMap((out) => outputFolders({ ...settings, targets: ids, out }, io));
}

/** Finds installs by name, by origin as `list` shows it or `add` takes it, or by `name@origin`. An ambiguous name is an error. */
export function installsNamed(word: string, installs: readonly Install[], cwd: string): Install[] {
  const named = installs.filter(({ name }) => name === word);
  if (named.length === 0) {
    const shown = installs.filter((each) => showInstallOrigin(each) === word || fullName(each) === word);
    const id = typedOriginId(word, cwd);
    return shown.length > 0 ? shown : installs.filter(({ source }) => source === id);
  }
  const clashing = named.filter((one) => named.some((other) => areDifferentPlugins(one, other)));
  if (clashing.length === 0) return named;
  const origins = [...new Set(clashing.map((each) => unambiguousName(each, installs)))].join(', ');
  throw new InputError(`more than one install is called "${word}". Name its source or origin: ${origins}`);
}

/** Undefined where `word` names no repository or package. */
function typedOriginId(word: string, cwd: string): string | undefined {
  try {
    const origin = parseOrigin(word, cwd);
    return origin.kind === 'git' || origin.kind === 'npm' ? originId(canonicalAddress(origin, word)) : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function unknownName(word: string, installs: readonly Install[]): InputError {
  const names = [...new Set(installs.map(({ name }) => name))].sort();
  const rest =
    names.length > 0
      ? `${didYouMean(word, names)} Installed: ${names.join(', ')}`
      : ' Check --target, --out and --global';
  return new InputError(`nothing called "${word}" is installed.${rest}`);
}

export function showInstallOrigin({ origin, source }: Install): string {
  return origin ?? showSource(source);
}

function fullName(install: Install): string {
  return `${install.name}@${showInstallOrigin(install)}`;
}

/** A marketplace's origin alone would stand for its other plugins too. */
function unambiguousName(install: Install, installs: readonly Install[]): string {
  const isShared = installs.some(
    (other) => other.name !== install.name && showInstallOrigin(other) === showInstallOrigin(install),
  );
  return isShared ? fullName(install) : showInstallOrigin(install);
}

function areDifferentPlugins(one: Install, other: Install): boolean {
  if (one.source === other.source) return false;
  // Two sources are one plugin only where it was updated for some of its targets, so they have none in common.
  if (one.targets.some((target) => other.targets.includes(target))) return true;
  if (isOriginId(one.source) || isOriginId(other.source)) return true;
  const [left] = one.outputs;
  const [right] = other.outputs;
  return !left?.plugin || !right?.plugin || hasSamePublisher(left, right) === false;
}
