import { groupBy } from '../../core/order.js';
import { enclosingSkill } from '../../source/plugins.js';
import type { FileReferences } from '../analyse/scan.js';
import { findMentioned } from '../names/mentioned.js';
import { fileAt } from '../paths/resolve.js';

/** For each file, the files that lead to it. */
type Readers = Map<FileReferences, { reader: FileReferences; isInclude: boolean }[]>;

/** Gives each file the required notes of the supporting files that it leads to, however indirectly. Cycles are harmless. */
export function withInheritedNotes(scanned: readonly FileReferences[]): FileReferences[] {
  const scans = scanned.map((scan) => ({ ...scan, notes: new Set(scan.notes) }));
  const byFile = new Map(scans.map((scan) => [scan.doc.file, scan]));
  const readers: Readers = new Map(scans.map((scan) => [scan, []]));
  const askingAgents = new Set(
    scans.filter(({ doc }) => doc.component?.kind === 'agent' && doc.rewrite.asks).map(({ doc }) => doc.component),
  );
  for (const reader of scans) {
    const { doc, paths, references, notes } = reader;
    if (references.some(({ component }) => component !== doc.component && askingAgents.has(component)))
      notes.add('callsAskingAgent');
    for (const reference of paths.found) {
      const { isInclude } = reference;
      const file = fileAt(doc.plugin, reference);
      const read = file && byFile.get(file);
      if (read && (isInclude || !read.doc.component)) readers.get(read)?.push({ reader, isInclude });
    }
  }
  passNotesToReaders(scans, readers);
  setMentionedNames(scans, readers);
  return scans;
}

function setMentionedNames(scans: readonly FileReferences[], readers: Readers): void {
  const leadsTo = new Map<FileReferences, FileReferences[]>(scans.map((scan) => [scan, []]));
  for (const [read, all] of readers) for (const { reader } of all) leadsTo.get(reader)?.push(read);
  const supporting = scans.filter(({ doc }) => !doc.component);
  const bySkill = groupBy(supporting, ({ doc }) => enclosingSkill(doc.plugin, doc.file.path));
  for (const scan of scans.filter(({ doc }) => doc.component)) {
    const reached = new Set([scan]);
    for (const each of reached) for (const read of leadsTo.get(each) ?? []) reached.add(read);
    // A skill that is a whole repository has a changelog and much else that is no prompt.
    const { component } = scan.doc;
    scan.mentioned = findMentioned([...reached], (component?.folder && bySkill.get(component)) || []);
  }
}

function passNotesToReaders(scans: readonly FileReferences[], readers: Readers): void {
  const pending = scans.flatMap((scan) => [...scan.notes].map((note) => ({ scan, note })));
  for (const { scan, note } of pending) {
    for (const { reader, isInclude } of readers.get(scan) ?? []) {
      // A file that asks has its own preamble, so only a file that takes in its text needs one as well.
      if (reader.notes.has(note) || (!isInclude && note === 'asks')) continue;
      reader.notes.add(note);
      pending.push({ scan: reader, note });
    }
  }
}
