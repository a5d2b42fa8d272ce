import { createHash } from 'node:crypto';
import { isWindowsDevice } from '../../core/disk.js';
import { isTrue, scalarText } from '../../source/frontmatter.js';
import type { Format } from '../../targets/model.js';
import { type ComponentFile, field } from '../analyse/markdown-file.js';

/** As a user invokes it in one runtime or another. */
export const SIGIL = /^[/$@]/;

const MAX_LENGTH = 64;
const ACCENTS = /\p{M}/gu;
const NON_ASCII = /[^ -~]/;
const ASCII_WORD = /[a-z0-9]+/g;
const WORD_IN_ANY_SCRIPT = { letters: /[\p{L}\p{N}]+/gu, 'letters-and-marks': /[\p{L}\p{M}\p{N}]+/gu };
const LETTER_OR_MARK = /[\p{L}\p{M}]/u;
/** A hyphen, or half of a character. */
const LOOSE_END = /-?[\ud800-\udbff]?$/;

/** The name by which Claude Code knows it: an agent's last part is in its frontmatter. */
export function claudeName(doc: ComponentFile): string {
  const { kind, folder, segments } = doc.component;
  // A skill that is the whole source has whatever folder name it was checked out under.
  const isNamedInside = kind === 'agent' || (folder === '' && !doc.plugin.manifest);
  const inside = isNamedInside && scalarText(field(doc, 'name'));
  return (inside ? [...segments.slice(0, -1), inside] : segments).join(':');
}

/** Every name by which a text may know it. */
export function knownNames(doc: ComponentFile): string[] {
  const { plugin, component } = doc;
  const written = scalarText(field(doc, 'name'));
  const own = claudeName(doc);
  // A plain folder may be one namespace of commands, or none: a bare `/health` in it need not be `health.md`.
  if (plugin.isPlain && component.folder === undefined) {
    return [`${plugin.name}:${own}`, written ?? ''].filter((name) => name.includes(':'));
  }
  const short = [own, written || [], component.alias ?? []].flat();
  const names = plugin.pluginName ? [...short, ...short.map((name) => `${plugin.pluginName}:${name}`)] : short;
  // A user calls an agent as `@agent-name`.
  return component.kind === 'agent' ? [...names, ...names.map((name) => `@agent-${name}`)] : names;
}

/** Orders a skill and a command of one name: the one that Claude Code runs when a user types it comes first. */
export function byTypedName(a: ComponentFile, b: ComponentFile): number {
  if (isForUsers(a) !== isForUsers(b)) return isForUsers(a) ? -1 : 1;
  const winner = a.plugin.manifest ? 'command' : 'skill';
  return Number(b.component.kind === winner) - Number(a.component.kind === winner);
}

export function isForUsers({ fields }: ComponentFile): boolean {
  return !fields.has('user-invocable') || isTrue(fields.get('user-invocable')?.value);
}

/** The name with only what a runtime takes: lower-case letters, digits and single hyphens. */
export function slug(name: string, anyScript?: Format['anyScript']): string {
  const { words, isWhole } = splitWords(name, anyScript);
  // A digest keeps apart the names that lose letters.
  return isWhole ? words : withSuffix(words || 'skill', shortHash(name));
}

function splitWords(name: string, anyScript: Format['anyScript']): { words: string; isWhole: boolean } {
  const plain = anyScript ? name.toLowerCase().normalize() : name.normalize('NFKD').replace(ACCENTS, '').toLowerCase();
  const isAscii = !NON_ASCII.test(plain);
  const word = anyScript && !isAscii ? WORD_IN_ANY_SCRIPT[anyScript] : ASCII_WORD;
  const words = plain.match(word)?.join('-') ?? '';
  const losesLetters = words === '' || (!isAscii && LETTER_OR_MARK.test(plain.replace(word, '')));
  return { words, isWhole: !losesLetters && words.length <= MAX_LENGTH && !isWindowsDevice(words) };
}

function shortHash(name: string): string {
  return createHash('sha256').update(name.normalize()).digest('hex').slice(0, 6);
}

export interface WantedName {
  wanted: string;
  /** What became of the name as it was written, beyond its prefix and its folders. */
  change?: 'respelt' | 'cut';
}

/** `namespace` is what the runtime itself puts before the name. No prefix is given twice. */
export function wantedName(
  written: string,
  { nests, anyScript }: Format,
  prefix: string | undefined,
  namespace?: string,
): WantedName {
  const own = written.split(':');
  const parts = own.map((part) => slug(part, anyScript));
  const isRespelt = parts.join() !== own.join().normalize();
  if (parts.length > 1 && parts[0] === namespace) parts.shift();
  const start = prefix && slug(prefix, anyScript);
  const isPrefixed = start && start !== namespace && !`${parts.join('-')}-`.startsWith(`${start}-`);
  if (isPrefixed) parts.unshift(start);
  const wanted = nests ? parts.join(':') : slug(parts.join('-'), anyScript);
  const pieces = [...own, ...(isPrefixed ? [prefix] : []), ...(nests ? [] : [parts.join('-')])];
  if (pieces.some((piece) => !splitWords(piece, anyScript).isWhole)) return { wanted, change: 'cut' };
  return isRespelt ? { wanted, change: 'respelt' } : { wanted };
}

function withSuffix(name: string, suffix: string): string {
  return `${name.slice(0, MAX_LENGTH - suffix.length - 1).replace(LOOSE_END, '')}-${suffix}`;
}

export interface NameClaim {
  wanted: string;
  /** Names clash only within one scope. */
  scope: string;
  /** Tells it from a claim of another kind. */
  kind: string;
  /** By the runtime itself. */
  isTaken?: boolean;
}

/** A distinct name for each claim, and the claim that it lost to, if any. The first to want a name has it. */
export function settleNames<C extends NameClaim>(claims: readonly C[]): (C & { name: string; lostTo?: C })[] {
  const holders = new Map(claims.toReversed().map((claim) => [`${claim.scope}/${claim.wanted}`, claim]));
  const counts = new Map<C, number>();
  return claims.map((claim) => {
    const holder = holders.get(`${claim.scope}/${claim.wanted}`) ?? claim;
    if (holder === claim && !claim.isTaken) return { ...claim, name: claim.wanted };
    let name = holder.kind === claim.kind && !claim.isTaken ? claim.wanted : withSuffix(claim.wanted, claim.kind);
    while (holders.has(`${claim.scope}/${name}`)) {
      const count = (counts.get(holder) ?? 1) + 1;
      counts.set(holder, count);
      name = withSuffix(claim.wanted, String(count));
    }
    holders.set(`${claim.scope}/${name}`, claim);
    return { ...claim, name, lostTo: holder === claim ? undefined : holder };
  });
}

/** Its name in Claude Code, and then the others by which a user may know it: its file's, and its port's. */
export function allSpellings(doc: ComponentFile): string[] {
  const names = [claudeName(doc), ...knownNames(doc).filter((name) => !SIGIL.test(name))];
  return [...names, ...names.map((name) => slug(name)), ...doc.component.segments.slice(-1)];
}
