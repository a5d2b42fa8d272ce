import { groupBy } from '../core/order.js';
import { skillAround } from '../source/bundles.js';
import { namedIn } from './naming/named.js';
import { fileAt } from './paths/destinations.js';
import type { Scan, Trait } from './scan.js';

/** A file that asks has its own preamble, so only a file that takes in its text needs one as well. */
const ONLY_BY_INCLUDE: readonly Trait[] = ['asks'];

/** For each page, the pages that lead to it. */
type Readers = Map<Scan, { reader: Scan; isInclude: boolean }[]>;

/** Gives each page the traits of the supporting pages that it leads to, however indirectly. Cycles are harmless. */
export function spreadTraits(scans: readonly Scan[]): void {
  const byFile = new Map(scans.map((scan) => [scan.page.file, scan]));
  const readers: Readers = new Map(scans.map((scan) => [scan, []]));
  const askingAgents = new Set(
    scans.filter(({ page }) => page.entry?.kind === 'agent' && page.rewrite.asks).map(({ page }) => page.entry),
  );
  for (const reader of scans) {
    const { page, paths, references, traits } = reader;
    if (references.some(({ entry }) => entry !== page.entry && askingAgents.has(entry))) traits.add('callsAskingAgent');
    for (const spot of paths.found) {
      const { isInclude } = spot;
      const file = fileAt(page.bundle, spot);
      const read = file && byFile.get(file);
      if (read && (isInclude || !read.page.entry)) readers.get(read)?.push({ reader, isInclude });
    }
  }
  spread(scans, readers);
  gatherNames(scans, readers);
}

function gatherNames(scans: readonly Scan[], readers: Readers): void {
  const leadsTo = new Map<Scan, Scan[]>(scans.map((scan) => [scan, []]));
  for (const [read, all] of readers) for (const { reader } of all) leadsTo.get(reader)?.push(read);
  const printing = scans.filter(
    ({ page, references }) => !page.entry && references.some(({ form }) => form === 'script'),
  );
  const bySkill = groupBy(printing, ({ page }) => skillAround(page.bundle, page.file.path));
  for (const scan of scans.filter(({ page }) => page.entry)) {
    const reached = new Set([scan]);
    for (const each of reached) for (const read of leadsTo.get(each) ?? []) reached.add(read);
    // A skill that is a whole repository has a changelog and much else that is no prompt.
    const { entry } = scan.page;
    scan.named = namedIn([...reached], (entry?.folder && bySkill.get(entry)) || []);
  }
}

function spread(scans: readonly Scan[], readers: Readers): void {
  const pending = scans.flatMap((scan) => [...scan.traits].map((trait) => ({ scan, trait })));
  for (const { scan, trait } of pending) {
    for (const { reader, isInclude } of readers.get(scan) ?? []) {
      if (reader.traits.has(trait) || (!isInclude && ONLY_BY_INCLUDE.includes(trait))) continue;
      reader.traits.add(trait);
      pending.push({ scan: reader, trait });
    }
  }
}
