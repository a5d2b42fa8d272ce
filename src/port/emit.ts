import { diagnose } from '../core/diagnostics/index.js';
import { applyEdits, composeEdits, shiftEdits } from '../core/edits.js';
import type { PreambleOptions } from '../questions/preamble.js';
import { toolListEdits } from '../questions/tool-lists.js';
import { isBuiltInCommand } from '../targets/index.js';
import type { Fields } from '../targets/model.js';
import { portBody, supportEdits } from './body/body.js';
import { escapeText } from './body/hazards.js';
import { portAccess } from './frontmatter/access.js';
import { portFields } from './frontmatter/fields.js';
import { isFork, portFork } from './frontmatter/fork.js';
import type { Overridden } from './frontmatter/overrides.js';
import { serialise } from './frontmatter/serialise.js';
import { withMcpNames, withMcpToolLists } from './mcp/mentions.js';
import { claudeName } from './naming/names.js';
import { reachOf } from './naming/reach.js';
import { referenceEdits } from './naming/references.js';
import { type EntryPage, field } from './page.js';
import type { Scan } from './scan.js';
import type { Site } from './site.js';

/** A file, by its path from the target's root. */
export interface Emitted {
  path: string;
  bytes: Uint8Array;
}

const LARGE_KILOBYTES = 50;
const MIN_BODY = 10;

/** A skill, command or agent in the target's form, as UTF-8 with LF and no BOM. */
export function emitEntry(scan: Scan, page: EntryPage, site: Site, preamble: PreambleOptions): Emitted {
  const { target, report } = site;
  const { kind, format, name, path, override } = site.homeOf(page.entry);
  const place = { path: page.file.shownAs };
  const isAgent = page.entry.kind === 'agent' && format.keys !== 'all';
  const reach = target.withoutNotes ? undefined : reachOf(page, scan, site);
  const access = isAgent
    ? portAccess(
        page,
        scan.traits.has('asks'),
        kind === 'agent' ? target.agents : undefined,
        site,
        reach?.addedTools ?? [],
      )
    : undefined;
  const notes = [
    ...(access?.notes ?? []).map((note) => withMcpNames(note, site)),
    ...(reach?.notes ?? []),
    isFork(page) ? portFork(page, scan.traits.has('asks'), site) : '',
  ];

  const described = applyEdits(scan.description.text, referenceEdits(scan.description.references, site));
  const description = override?.description ?? (withMcpNames(described, site) || name);
  const fields = {
    ...withMcpToolLists(portFields(page, description, site), site),
    ...access?.fields,
    ...override?.fields,
  };
  const body = portBody(scan, format, site, preamble, notes);
  // Runtimes drop an agent with next to no instructions.
  const filler =
    kind === 'agent' && body.trim().length < MIN_BODY ? `${escapeText(description, format.template)}\n` : '';
  const bytes = Buffer.from(serialise(withoutKeysTakenOut(fields, override), filler + body, format));

  const limit = format.maxCharacters;
  if (limit && body.length > limit) report(diagnose('over-limit', place, { runtime: target.name, limit }));
  else reportSize(bytes, place.path, site);
  if (kind === 'skill') reportShadow(page, name, site);
  reportBuiltIn(page, site);
  return { path, bytes };
}

function withoutKeysTakenOut(fields: Fields, override: Overridden | undefined): Fields {
  return override
    ? Object.fromEntries(Object.entries(fields).filter(([key]) => override.fields[key] !== null))
    : fields;
}

function reportSize({ length }: Uint8Array, path: string, { target, report }: Site): void {
  const limits = [
    { kilobytes: LARGE_KILOBYTES, runtime: 'any runtime' },
    { kilobytes: target.maxReadKilobytes ?? LARGE_KILOBYTES, runtime: target.name },
  ];
  const passed = limits.find(({ kilobytes }) => length > kilobytes * 1024);
  if (passed) report(diagnose('large-file', { path }, passed));
}

function reportBuiltIn(page: EntryPage, { target, homeOf, report }: Site): void {
  const { name, kind, invocation } = homeOf(page.entry);
  if (!isBuiltInCommand(target, invocation)) return;
  const wins = target.builtInWins?.(name, kind);
  if (wins === false) return;
  const data = { runtime: target.name, invocation };
  report(diagnose(wins ? 'command-clash' : 'built-in-command', { path: page.file.shownAs }, data));
}

function reportShadow(page: EntryPage, name: string, { target, report }: Site): void {
  const spellings = [`/${page.bundle.name}/${page.file.path}`, `/${page.file.shownAs.replaceAll('\\', '/')}`];
  const folder = target.shadowedBy?.find((each) => spellings.some((path) => path.includes(`/${each}/`)));
  if (folder && [claudeName(page), field(page, 'name')].includes(name)) {
    report(diagnose('shadowed-skill', { path: page.file.shownAs }, { runtime: target.name, folder }));
  }
}

/** Supporting markdown keeps its frontmatter, and every byte outside an edit stays as it was saved. */
export function emitSupport(scan: Scan, site: Site, preamble: PreambleOptions): Emitted {
  const { head, body, edits, kept, decoded, bundle, file } = scan.page;
  const ported = [
    ...(kept.has('questions') ? [] : toolListEdits(head, preamble.asking.tool)),
    ...shiftEdits(supportEdits(scan, site, preamble), head.length),
  ];
  const bytes = decoded.splice(edits.length > 0 ? composeEdits(edits, head + body, ported) : ported);
  reportSize(bytes, file.shownAs, site);
  return { path: site.place(bundle, file.path), bytes };
}
