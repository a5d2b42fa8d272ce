import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { backslashesToSlashes } from '../../core/disk.js';
import { applyEdits, composeEdits, shiftEdits } from '../../core/edits.js';
import { avoidsRanges } from '../../core/search.js';
import { toolListEdits } from '../../questions/tool-lists.js';
import { isAgent } from '../../source/agents.js';
import type { TreeFile } from '../../source/tree.js';
import type { Fields } from '../../targets/fields.js';
import { isBuiltInCommand } from '../../targets/index.js';
import { type ComponentFile, field } from '../analyse/markdown-file.js';
import type { FileReferences } from '../analyse/scan.js';
import { pathAndNameEdits } from '../body/body.js';
import { escapeText } from '../body/hazards.js';
import { portForClaude } from '../claude/index.js';
import type { CheckedOverride } from '../frontmatter/overrides.js';
import { serialise } from '../frontmatter/serialise.js';
import { emitSideFile } from '../frontmatter/side-file.js';
import type { TargetLayout } from '../layout/index.js';
import type { OutputLocation } from '../layout/locations.js';
import { withMcpNames } from '../mcp/mentions.js';
import { claudeName } from '../names/names.js';
import { referenceEdits } from '../names/references.js';
import { portForOtherRuntimes } from './component.js';
import { preambleFor, preambleOptions } from './preamble.js';
import { findRelay, relayCommand } from './relay.js';

interface EmittedMarkdown {
  /** The text comes first. Paths start at the plugin's root on the target. */
  files: { path: string; bytes: Uint8Array; executable?: boolean }[];
  /** A file of the source that one of those takes the place of. */
  replaces?: TreeFile;
  diagnostics: Diagnostic[];
}

const LARGE_KILOBYTES = 50;
const MIN_BODY = 10;

/** A skill, command or agent in the target's form, as UTF-8 with LF and no BOM. */
export function emitComponent(scan: FileReferences, location: OutputLocation, layout: TargetLayout): EmittedMarkdown {
  const { target, options } = layout;
  const { doc, kind, name, override } = location;
  const relay = findRelay(scan, location, layout);
  const format = relay ? { ...location.format, template: relay.template } : location.format;
  const described = applyEdits(scan.description.text, referenceEdits(scan.description.references, layout));
  const description = override?.description ?? (withMcpNames(described, layout) || name);
  const port = target.isClaudeCode ? portForClaude : portForOtherRuntimes;
  const ported = port(scan, { ...location, format }, description, layout);

  const { extra, ...preamble } = preambleOptions(target, options, doc.component.kind === 'agent');
  const escaped = { ...preamble, extra: extra && escapeText(extra, format.template) };
  const body = applyEdits(ported.body, preambleFor(ported.body, scan, escaped));
  // Runtimes drop an agent with next to no instructions.
  const filler =
    kind === 'agent' && body.trim().length < MIN_BODY ? `${escapeText(description, format.template)}\n` : '';
  const fields = withOverride(ported.fields, override);
  const bytes = Buffer.from(serialise(fields, filler + body, format));

  const files: EmittedMarkdown['files'] = [{ path: relay?.textPath ?? location.path, bytes }];
  if (relay) files.push({ path: relay.commandPath, bytes: Buffer.from(relayCommand(relay, fields, location, layout)) });
  const side = emitSideFile(doc, layout);
  if (side) files.push({ path: side.path, bytes: side.bytes });
  const diagnostics = [
    ...ported.diagnostics,
    ...checkSize(bytes, doc.file.shownAs, layout),
    ...(kind === 'skill' ? checkShadowed(doc, name, layout) : []),
    ...checkBuiltInCommand(doc, layout),
    ...(relay ? [relay.diagnostic] : []),
  ];
  return { files, replaces: side?.replaces, diagnostics };
}

/** A null in an override takes its key out. */
function withOverride(fields: Fields, override: CheckedOverride | undefined): Fields {
  if (!override) return fields;
  const pairs = Object.entries({ ...fields, ...override.fields });
  return Object.fromEntries(pairs.filter(([key]) => override.fields[key] !== null));
}

function* checkSize({ length }: Uint8Array, path: string, { target }: TargetLayout): Generator<Diagnostic> {
  const limits = [
    { kilobytes: LARGE_KILOBYTES, runtime: 'any runtime' },
    { kilobytes: target.maxReadKilobytes ?? LARGE_KILOBYTES, runtime: target.name },
  ];
  const passed = limits.find(({ kilobytes }) => length > kilobytes * 1024);
  if (passed) yield diagnose('large-file', { path }, passed);
}

function* checkBuiltInCommand(doc: ComponentFile, { target, locate }: TargetLayout): Generator<Diagnostic> {
  const { name, kind, invocation } = locate(doc.component);
  if (!isBuiltInCommand(target, invocation)) return;
  const wins = target.builtInWins?.(name, kind);
  if (wins === false) return;
  const data = { runtime: target.name, invocation };
  yield diagnose(wins ? 'command-clash' : 'built-in-command', { path: doc.file.shownAs }, data);
}

function* checkShadowed(doc: ComponentFile, name: string, { target }: TargetLayout): Generator<Diagnostic> {
  const spellings = [`/${doc.plugin.name}/${doc.file.path}`, `/${backslashesToSlashes(doc.file.shownAs)}`];
  const folder = target.shadowedBy?.find((each) => spellings.some((path) => path.includes(`/${each}/`)));
  if (folder && [claudeName(doc), field(doc, 'name')].includes(name)) {
    yield diagnose('shadowed-skill', { path: doc.file.shownAs }, { runtime: target.name, folder });
  }
}

/**
 * Supporting markdown keeps its frontmatter, and every byte outside an edit stays as it was saved. It gets no notes,
 * since it may be a template that is copied into a project.
 */
export function emitSupportingFile(scan: FileReferences, layout: TargetLayout): EmittedMarkdown {
  const { head, body, edits, decoded, plugin, file } = scan.doc;
  const preamble = preambleOptions(layout.target, layout.options, isAgent(file.path, undefined));
  const { unlinked = [] } = scan;
  const inserted = preambleFor(body, scan, preamble);
  const rewritten = [...pathAndNameEdits(scan, layout).filter(avoidsRanges(unlinked)), ...unlinked];
  // The source may have a preamble of its own, which the new one replaces whole.
  const inBody = [...inserted, ...rewritten.filter(avoidsRanges(inserted))];
  const inHead = preamble.asking.keepsQuestions ? [] : toolListEdits(head, preamble.asking.tool);
  const ported = [...inHead, ...shiftEdits(inBody, head.length)];
  const bytes = decoded.splice(edits.length > 0 ? composeEdits(edits, head + body, ported) : ported);
  return {
    files: [{ path: layout.outputPath(plugin, file.path), bytes, executable: file.executable }],
    diagnostics: [...checkSize(bytes, file.shownAs, layout)],
  };
}
