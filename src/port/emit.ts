import { posix } from 'node:path';
import { diagnose } from '../diagnostics/index.js';
import type { PreambleOptions } from '../render/preamble.js';
import { toolListEdits } from '../render/tool-lists.js';
import { listOf } from '../source/frontmatter.js';
import { applyEdits } from '../text/edits.js';
import { portAccess } from './access.js';
import { portBody } from './body.js';
import { portFields } from './fields.js';
import { escapeText } from './hazards.js';
import { claudeName } from './names.js';
import { type EntryPage, field } from './page.js';
import { referenceEdits } from './references.js';
import type { Scan } from './scan.js';
import { serialise, toYaml } from './serialise.js';
import { isManual, type Site } from './site.js';

/** A file, by its path from the target's root. */
export interface Emitted {
  path: string;
  bytes: Uint8Array;
}

const LARGE_FILE = 50 * 1024;
const MIN_BODY = 10;

/** A skill, command or agent in the target's form, as UTF-8 with LF and no BOM. */
export function emitEntry(scan: Scan, page: EntryPage, site: Site, preamble: PreambleOptions): Emitted[] {
  const { target, report } = site;
  const { kind, format, name, path } = site.homeOf(page.entry);
  const place = { path: page.file.shownAs };
  const isAgent = page.entry.kind === 'agent' && format.keys !== 'all';
  const access = isAgent
    ? portAccess(page, scan.traits.has('asks'), kind === 'agent' ? target.agents : undefined, site)
    : undefined;
  const skills = isAgent ? listOf(field(page, 'skills')) : [];
  const notes = [...(access?.notes ?? []), skills.length > 0 ? `First load the skills for: ${skills.join(', ')}.` : ''];

  const description = applyEdits(scan.description.text, referenceEdits(scan.description.references, site)) || name;
  const fields = { ...portFields(page, description, site), ...access?.fields };
  const body = portBody(scan, site, preamble, notes);
  // Runtimes drop an agent with next to no instructions.
  const filler =
    kind === 'agent' && body.trim().length < MIN_BODY ? `${escapeText(description, format.template)}\n` : '';
  const bytes = Buffer.from(serialise(fields, filler + body, format));

  const limit = format.maxCharacters;
  if (limit && body.length > limit) report(diagnose('over-limit', place, { runtime: target.name, limit }));
  else if (bytes.length > LARGE_FILE) report(diagnose('large-file', place, undefined));
  const original = `/${page.bundle.name}/${page.file.path} /${page.file.shownAs.replaceAll('\\', '/')}`;
  const folder = target.shadowedBy?.find((each) => original.includes(`/${each}/`));
  if (folder && kind === 'skill' && [claudeName(page), field(page, 'name')].includes(name)) {
    report(diagnose('shadowed-skill', place, { runtime: target.name, folder }));
  }

  const manual = kind === 'skill' && isManual(page) ? target.skills.manualFile : undefined;
  if (!manual) return [{ path, bytes }];
  return [
    { path, bytes },
    { path: posix.join(path, '..', manual.path), bytes: Buffer.from(toYaml(manual.fields)) },
  ];
}

/** Supporting markdown keeps its frontmatter, its encoding and its line ends. */
export function emitSupport(scan: Scan, site: Site, preamble: PreambleOptions): Emitted {
  const { head, decoded, bundle, file } = scan.page;
  const { portable, tool } = preamble.asking;
  const text = applyEdits(head, portable ? [] : toolListEdits(head, tool)) + portBody(scan, site, preamble);
  const bytes = decoded.splice(text === decoded.text ? [] : [{ start: 0, end: decoded.text.length, text }]);
  if (bytes.length > LARGE_FILE) site.report(diagnose('large-file', { path: file.shownAs }, undefined));
  return { path: site.place(bundle, file.path), bytes };
}
