// The frontmatter of a port that Claude Code itself reads. It does what the original did, and is allowed no more.

import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import type { ComponentKind } from '../../core/plan.js';
import { isReadByClaude } from '../../source/claude-yaml.js';
import { parseList, scalarText } from '../../source/frontmatter.js';
import type { Fields } from '../../targets/fields.js';
import { type ComponentFile, field } from '../analyse/markdown-file.js';
import { ACCESS_KEYS } from '../frontmatter/grant.js';
import type { TargetLayout } from '../layout/index.js';
import { componentNamed } from '../names/lookup.js';
import { portHookPaths } from './field-paths.js';
import { agentName, portRules } from './permission-rules.js';

const WRITTEN_ANEW = ['name', 'description', 'when_to_use'];
/** Each lets something run without the user's approval. */
const GRANTS: Record<ComponentKind, readonly string[]> = {
  skill: ['allowed-tools', 'hooks'],
  command: ['allowed-tools'],
  agent: ['permissionMode', 'hooks', 'mcpServers'],
};
/** Claude Code obeys these in `.claude`. There, `paths` hides a skill until such a file is touched. */
const IDLE_IN_PLUGINS: Record<ComponentKind, readonly string[]> = {
  skill: ['paths'],
  command: [],
  agent: GRANTS.agent,
};
const ONLY_FOR_SKILLS = ['hooks', 'paths'];

export function claudeFields(
  doc: ComponentFile,
  description: string,
  layout: TargetLayout,
): { fields: Fields; diagnostics: Diagnostic[] } {
  const { name, kind } = layout.locate(doc.component);
  const { idle, diagnostics } = idleKeys(doc, layout);
  const keys = [...doc.fields.keys()].filter((key) => !WRITTEN_ANEW.includes(key) && !idle.includes(key));
  const isNamed = kind !== 'command' || doc.fields.has('name');
  const kept = Object.fromEntries(keys.map((key) => [key, portValue(doc, key, layout)]));
  return { fields: { ...(isNamed && { name }), description, ...kept }, diagnostics };
}

/** The keys that do nothing in the source, and would in the port. */
function idleKeys(doc: ComponentFile, layout: TargetLayout): { idle: string[]; diagnostics: Diagnostic[] } {
  const { component, plugin, fields, head, placeOfKey } = doc;
  const { kind } = layout.locate(component);
  const idle = [...(plugin.manifest ? IDLE_IN_PLUGINS[kind] : []), ...(kind === component.kind ? [] : ONLY_FOR_SKILLS)];
  const ignored = [...fields.keys()].filter((key) => idle.includes(key));
  const diagnostics = ignored.map((key) => diagnose('ignored-key', placeOfKey(key), { key }));
  const grants = GRANTS[kind].filter((key) => fields.has(key) && !ignored.includes(key) && !component.overrides?.[key]);
  if (grants[0] === undefined || isReadByClaude(head)) return { idle: ignored, diagnostics };
  diagnostics.push(diagnose('unread-frontmatter', placeOfKey(grants[0]), { keys: grants }));
  return { idle: [...ignored, ...grants], diagnostics };
}

function portValue(doc: ComponentFile, key: string, layout: TargetLayout): unknown {
  const value = field(doc, key);
  if (ACCESS_KEYS.includes(key)) return portRules(doc, key, layout);
  if (key === 'hooks') return portHookPaths(doc, layout);
  if (key === 'agent' && typeof value === 'string') return agentName(scalarText(value) ?? '', layout);
  if (key !== 'skills') return value;
  const names = parseList(value);
  const ported = names.map((name) => {
    // Here Claude Code does look in the agent's own plugin.
    const skill =
      componentNamed(`${doc.plugin.pluginName}:${name}`, 'skill', layout) ?? componentNamed(name, 'skill', layout);
    return skill ? layout.locate(skill).fullName : name;
  });
  return ported.join() === names.join() ? value : ported;
}
