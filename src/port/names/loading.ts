// In Claude Code the model loads any command as it does a skill, and an agent is handed the skills that it lists.
// Elsewhere it has to be told how to get at them.
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { parseList } from '../../source/frontmatter.js';
import type { AgentFormat } from '../../targets/model.js';
import { type ComponentFile, field } from '../analyse/markdown-file.js';
import type { FileReferences } from '../analyse/scan.js';
import { skillCallNote } from '../body/glossary.js';
import { deniesTool, hasTool } from '../frontmatter/grant.js';
import type { TargetLayout } from '../layout/index.js';
import { isManual, type OutputLocation } from '../layout/locations.js';
import { rootPath } from '../paths/rewrite.js';
import { componentNamed } from './lookup.js';

interface LoadingNotes {
  notes: string[];
  /** What an agent needs beyond its own list, in Claude Code's names. */
  addedTools: string[];
  diagnostics: Diagnostic[];
}

/** The runtime's tool that loads a skill: whether a file has it, and whether only the port gave it that. */
type SkillTool = 'own' | 'added' | 'none';

const MOST_FILES = 3;

export function loadingNotes(
  doc: ComponentFile,
  { mentioned, notes: required }: FileReferences,
  layout: TargetLayout,
): LoadingNotes {
  const { note, skillTool, diagnostics } =
    doc.component.kind === 'agent' ? preload(doc, layout) : { note: '', skillTool: 'own', diagnostics: [] };
  const wanted = [...new Set([...(mentioned?.loaded ?? [])].map(layout.locate))].filter(
    (location) => location.doc !== doc && !isManual(location.doc),
  );
  const isFileOnly = ({ kind, format }: OutputLocation): boolean => kind === 'command' && !format.isOffered;
  const commands = listFiles(wanted.filter(isFileOnly), 'invocation', doc, layout);
  const loadable = wanted.filter((location) => !isFileOnly(location));
  const skills = skillTool === 'none' && listFiles(loadable, 'fullName', doc, layout);
  const read = `read its file${byShell(doc, layout)}`;
  const notes = [
    note,
    required.has('tool Skill') && skillCallNote(doc, skillTool !== 'none', layout),
    // The note on `Task` says as much.
    !required.has('tool Task') && agentSkillsNote([...(mentioned?.started ?? [])].map(layout.locate)),
    skills && `To load a skill, ${read}: ${skills}.`,
    commands &&
      `Where you are to run a command yourself, ${read}, take the arguments for its placeholders, and follow it: ${commands}.`,
  ];
  return {
    notes: notes.filter((each) => typeof each === 'string'),
    addedTools: skillTool === 'added' ? ['Skill'] : [],
    diagnostics,
  };
}

/** An agent that became a skill cannot be started by its name. */
function agentSkillsNote(agents: readonly OutputLocation[]): string | undefined {
  const names = agents.filter(({ kind }) => kind === 'skill').map(({ fullName }) => `\`${fullName}\``);
  if (names.length === 0) return undefined;
  const which = names.length > MOST_FILES ? `${names[0]} and the others` : names.join(', ');
  return `These agents are skills here: ${which}. To start one, have a subagent follow that skill, or else follow it yourself.`;
}

/** An agent gets its skills by its own tool, or else by reading them, or else by a tool that the port adds. */
function preload(
  doc: ComponentFile,
  layout: TargetLayout,
): { note: string; skillTool: SkillTool; diagnostics: Diagnostic[] } {
  const { target } = layout;
  const skills = parseList(field(doc, 'skills')).map((listed) => listedSkill(listed, doc, layout));
  const format = layout.locate(doc.component).kind === 'agent' ? target.agents : undefined;
  const needsTool = skills.some(({ file, isOffered }) => isOffered && !file);
  const skillTool = skillToolAccess(doc, format, needsTool);
  // A runtime that holds an agent to no list may have no such tool, so there a file is the surer way.
  const prefersName = format?.enforces === 'tools';
  const byName = skills.filter(({ file, isOffered }) => isOffered && skillTool !== 'none' && (prefersName || !file));
  const byFile = skills.filter((skill) => skill.file && !byName.includes(skill));
  const lost = skills.filter((skill) => !skill.file && !byName.includes(skill)).map(({ name }) => name);
  const place = doc.placeOfKey('skills');
  const diagnostics: Diagnostic[] = [];
  if (skillTool === 'added') diagnostics.push(diagnose('skill-tool-added', place, { runtime: target.name }));
  if (lost.length > 0) diagnostics.push(diagnose('skill-out-of-reach', place, { runtime: target.name, names: lost }));
  const steps = [
    byName.length > 0 && `load these skills: ${byName.map(({ name }) => `\`${name}\``).join(', ')}`,
    byFile.length > 0 &&
      `read these skills in full${byShell(doc, layout)}: ${byFile.map(({ file }) => `\`${file}\``).join(', ')}`,
  ].filter(Boolean);
  return { note: steps.length > 0 ? `First ${steps.join(', and ')}.` : '', skillTool, diagnostics };
}

/** `isOffered` says whether the runtime's tool can load it. One that the source lacks is taken to be installed. */
function listedSkill(
  listed: string,
  agent: ComponentFile,
  layout: TargetLayout,
): { name: string; file?: string; isOffered: boolean } {
  const component =
    componentNamed(`${agent.plugin.pluginName}:${listed}`, 'skill', layout) ?? componentNamed(listed, 'skill', layout);
  if (!component) return { name: listed, isOffered: true };
  const location = layout.locate(component);
  const isOffered = !isManual(location.doc) && (location.kind === 'skill' || location.format.isOffered === true);
  return { name: location.fullName, file: readablePath(location, agent, layout), isOffered };
}

function skillToolAccess(doc: ComponentFile, format: AgentFormat | undefined, isNeeded: boolean): SkillTool {
  if (format?.enforces !== 'tools' || format.alwaysHas?.includes('Skill')) return 'own';
  if (format.tools?.Skill === undefined) return 'none';
  if (hasTool(doc, 'Skill')) return 'own';
  return isNeeded && !deniesTool(doc, 'Skill') ? 'added' : 'none';
}

/** Where the model that follows `reader` can read a component, if it can. */
function readablePath(location: OutputLocation, reader: ComponentFile, layout: TargetLayout): string | undefined {
  const root = rootPath(location.doc, layout);
  const readers = isOutsideWorkspace(reader, layout) ? ['Bash'] : ['Read', 'Bash'];
  const canRead = reader.component.kind !== 'agent' || readers.some((tool) => hasTool(reader, tool));
  return root && canRead ? `${root}/${location.path}` : undefined;
}

function listFiles(
  locations: readonly OutputLocation[],
  key: 'invocation' | 'fullName',
  reader: ComponentFile,
  layout: TargetLayout,
): string | undefined {
  const files = locations.flatMap((location) => {
    const file = readablePath(location, reader, layout);
    return file ? `\`${location[key]}\` is \`${file}\`` : [];
  });
  return files.length > MOST_FILES ? `${files[0]}, and the others likewise` : files.join(', ') || undefined;
}

/** The port lies outside the project, where the runtime's file tools do not read. */
function isOutsideWorkspace(doc: ComponentFile, layout: TargetLayout): boolean {
  return layout.target.addFolder !== undefined && rootPath(doc, layout) !== layout.target.projectFolder;
}

function byShell(doc: ComponentFile, layout: TargetLayout): string {
  const lacksRead = doc.component.kind === 'agent' && !hasTool(doc, 'Read');
  return lacksRead || isOutsideWorkspace(doc, layout) ? ' with a shell command' : '';
}
