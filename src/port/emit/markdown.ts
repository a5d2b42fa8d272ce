import { toolListEdits } from '../../convert/tool-lists.js';
import { diagnose } from '../../core/diagnostics/index.js';
import { applyEdits, composeEdits, shiftEdits } from '../../core/edits.js';
import type { PreambleOptions } from '../../render/preamble.js';
import { isBuiltInCommand } from '../../targets/index.js';
import type { Fields } from '../../targets/model.js';
import { type ComponentFile, field } from '../analyse/markdown-file.js';
import type { FileReferences } from '../analyse/scan.js';
import { portBody, supportEdits } from '../body/body.js';
import { escapeText } from '../body/hazards.js';
import { portAccess } from '../frontmatter/access.js';
import { portFields } from '../frontmatter/fields.js';
import { isFork, portFork } from '../frontmatter/fork.js';
import type { CheckedOverride } from '../frontmatter/overrides.js';
import { serialise } from '../frontmatter/serialise.js';
import type { TargetLayout } from '../layout/index.js';
import { withMcpNames, withMcpToolLists } from '../mcp/mentions.js';
import { loadingNotes } from '../names/loading.js';
import { claudeName } from '../names/names.js';
import { referenceEdits } from '../names/references.js';

/** A file, by its path from the target's root. */
export interface Emitted {
  path: string;
  bytes: Uint8Array;
}

const LARGE_KILOBYTES = 50;
const MIN_BODY = 10;

/** A skill, command or agent in the target's form, as UTF-8 with LF and no BOM. */
export function emitComponent(
  scan: FileReferences,
  doc: ComponentFile,
  layout: TargetLayout,
  preamble: PreambleOptions,
): Emitted {
  const { target, report } = layout;
  const { kind, format, name, path, override } = layout.locate(doc.component);
  const place = { path: doc.file.shownAs };
  const isAgent = doc.component.kind === 'agent' && format.keys !== 'all';
  const reach = target.withoutNotes ? undefined : loadingNotes(doc, scan, layout);
  const access = isAgent
    ? portAccess(
        doc,
        scan.notes.has('asks'),
        kind === 'agent' ? target.agents : undefined,
        layout,
        reach?.addedTools ?? [],
      )
    : undefined;
  const notes = [
    ...(access?.notes ?? []).map((note) => withMcpNames(note, layout)),
    ...(reach?.notes ?? []),
    isFork(doc) ? portFork(doc, scan.notes.has('asks'), layout) : '',
  ];

  const described = applyEdits(scan.description.text, referenceEdits(scan.description.references, layout));
  const description = override?.description ?? (withMcpNames(described, layout) || name);
  const fields = {
    ...withMcpToolLists(portFields(doc, description, layout), layout),
    ...access?.fields,
    ...override?.fields,
  };
  const body = portBody(scan, format, layout, preamble, notes);
  // Runtimes drop an agent with next to no instructions.
  const filler =
    kind === 'agent' && body.trim().length < MIN_BODY ? `${escapeText(description, format.template)}\n` : '';
  const bytes = Buffer.from(serialise(withoutKeysTakenOut(fields, override), filler + body, format));

  const limit = format.maxCharacters;
  if (limit && body.length > limit) report(diagnose('over-limit', place, { runtime: target.name, limit }));
  else reportSize(bytes, place.path, layout);
  if (kind === 'skill') reportShadow(doc, name, layout);
  reportBuiltIn(doc, layout);
  return { path, bytes };
}

function withoutKeysTakenOut(fields: Fields, override: CheckedOverride | undefined): Fields {
  return override
    ? Object.fromEntries(Object.entries(fields).filter(([key]) => override.fields[key] !== null))
    : fields;
}

function reportSize({ length }: Uint8Array, path: string, { target, report }: TargetLayout): void {
  const limits = [
    { kilobytes: LARGE_KILOBYTES, runtime: 'any runtime' },
    { kilobytes: target.maxReadKilobytes ?? LARGE_KILOBYTES, runtime: target.name },
  ];
  const passed = limits.find(({ kilobytes }) => length > kilobytes * 1024);
  if (passed) report(diagnose('large-file', { path }, passed));
}

function reportBuiltIn(doc: ComponentFile, { target, locate, report }: TargetLayout): void {
  const { name, kind, invocation } = locate(doc.component);
  if (!isBuiltInCommand(target, invocation)) return;
  const wins = target.builtInWins?.(name, kind);
  if (wins === false) return;
  const data = { runtime: target.name, invocation };
  report(diagnose(wins ? 'command-clash' : 'built-in-command', { path: doc.file.shownAs }, data));
}

function reportShadow(doc: ComponentFile, name: string, { target, report }: TargetLayout): void {
  const spellings = [`/${doc.plugin.name}/${doc.file.path}`, `/${doc.file.shownAs.replaceAll('\\', '/')}`];
  const folder = target.shadowedBy?.find((each) => spellings.some((path) => path.includes(`/${each}/`)));
  if (folder && [claudeName(doc), field(doc, 'name')].includes(name)) {
    report(diagnose('shadowed-skill', { path: doc.file.shownAs }, { runtime: target.name, folder }));
  }
}

/** Supporting markdown keeps its frontmatter, and every byte outside an edit stays as it was saved. */
export function emitSupport(scan: FileReferences, layout: TargetLayout, preamble: PreambleOptions): Emitted {
  const { head, body, edits, kept, decoded, plugin, file } = scan.doc;
  const ported = [
    ...(kept.has('questions') ? [] : toolListEdits(head, preamble.asking.tool)),
    ...shiftEdits(supportEdits(scan, layout, preamble), head.length),
  ];
  const bytes = decoded.splice(edits.length > 0 ? composeEdits(edits, head + body, ported) : ported);
  reportSize(bytes, file.shownAs, layout);
  return { path: layout.outputPath(plugin, file.path), bytes };
}
