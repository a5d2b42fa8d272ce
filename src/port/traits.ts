import type { Scan, Trait } from './scan.js';

/** A file that asks has its own preamble, so only a file that takes in its text needs one as well. */
const ONLY_BY_INCLUDE: readonly Trait[] = ['asks', 'multiSelect', 'nameInCode'];

/** Gives each page the traits of the supporting pages that it leads to, however indirectly. Cycles are harmless. */
export function spreadTraits(scans: readonly Scan[]): void {
  const byFile = new Map(scans.map((scan) => [scan.page.file, scan]));
  const readers = new Map(scans.map((scan) => [scan, [] as { reader: Scan; isInclude: boolean }[]]));
  const askingAgents = new Set(
    scans.filter(({ page }) => page.entry?.kind === 'agent' && page.rewrite.needs.asks).map(({ page }) => page.entry),
  );
  for (const reader of scans) {
    const { page, paths, references, traits } = reader;
    if (references.some(({ entry }) => entry !== page.entry && askingAgents.has(entry))) traits.add('callsAskingAgent');
    for (const { path, isInclude } of paths.found) {
      const file = page.bundle.files.get(path);
      const read = file && byFile.get(file);
      if (read && (isInclude || !read.page.entry)) readers.get(read)?.push({ reader, isInclude });
    }
  }
  const pending = scans.flatMap((scan) => [...scan.traits].map((trait) => ({ scan, trait })));
  for (const { scan, trait } of pending) {
    for (const { reader, isInclude } of readers.get(scan) ?? []) {
      if (reader.traits.has(trait) || (!isInclude && ONLY_BY_INCLUDE.includes(trait))) continue;
      reader.traits.add(trait);
      pending.push({ scan: reader, trait });
    }
  }
}
