import { diagnose } from '../../core/diagnostics/index.js';
import { isTrue, textOf } from '../../source/frontmatter.js';
import { asObject } from '../../source/json.js';
import type { Fields } from '../../targets/model.js';
import type { ComponentFile } from '../analyse/markdown-file.js';
import { nativeFields } from '../claude/fields.js';
import type { TargetLayout } from '../layout/index.js';
import { hasManualSkills, isManual } from '../layout/locations.js';
import { ACCESS_KEYS } from './access.js';
import { shorten } from './description.js';
import { FORK_KEYS, isFork } from './fork.js';

const MANUAL = 'disable-model-invocation';
/** They reach the output in another form. */
const CARRIED_ELSEWHERE = ['name', 'description', 'when_to_use', 'arguments', 'shell', MANUAL];
const AGENT_KEYS = [...ACCESS_KEYS, 'skills'];
/** Reported by `unported.ts`, once for all targets. */
const NEVER_PORTED = ['hooks', 'mcpServers'];
/** Without them, the port may do what the original could not. */
const LIMITS = ['disallowedTools', 'disallowed-tools', 'isolation'];

/** The frontmatter of a port: only keys that its format takes, each with a value of the type that it takes. */
export function portFields(doc: ComponentFile, description: string, layout: TargetLayout): Fields {
  const { format, name, kind, override } = layout.locate(doc.component);
  const { keys } = format;
  if (keys === 'all') return nativeFields(doc, description, layout);

  const runtime = layout.target.name;
  const fields: Fields = keys.includes('name') ? { name } : {};
  fields.description = fitDescription(doc, manualPrefix(doc, layout) + description, format.maxDescription, layout);
  if (kind === 'skill' && isManual(doc)) Object.assign(fields, layout.target.skills.manualFields);
  const accountedFor = [...CARRIED_ELSEWHERE, ...NEVER_PORTED, ...(doc.component.kind === 'agent' ? AGENT_KEYS : [])];
  if (isFork(doc)) accountedFor.push(...FORK_KEYS);
  for (const [key, { value }] of doc.fields) {
    // Claude Code takes an empty `user-invocable` for false.
    if (key === 'name' || (value === null && key !== 'user-invocable')) continue;
    if (override && Object.hasOwn(override.fields, key === 'effort' ? (format.own?.effort ?? key) : key)) continue;
    const ported = keys.includes(key) ? portValue(key, value, layout) : undefined;
    if (ported !== undefined) fields[key] = ported;
    else if (key === 'model' && keys.includes(key) && value !== 'inherit') {
      layout.report(diagnose('dropped-model', doc.placeOfKey(key), { runtime, model: String(textOf(value)) }));
    } else if (!accountedFor.includes(key)) {
      layout.report(
        diagnose(LIMITS.includes(key) ? 'dropped-limit' : 'dropped-key', doc.placeOfKey(key), { runtime, key }),
      );
    }
  }
  return fields;
}

function portValue(key: string, value: unknown, { target, options }: TargetLayout): unknown {
  if (key === MANUAL || key === 'user-invocable') return isTrue(value);
  if (key === 'metadata') {
    const pairs = Object.entries(asObject(value) ?? {});
    return pairs.length > 0
      ? Object.fromEntries(pairs.map(([name, each]) => [name, textOf(each) ?? JSON.stringify(each)]))
      : undefined;
  }
  const text = textOf(value);
  if (key === 'model') return new Map(Object.entries(options.models?.[target.id] ?? {})).get(text ?? '');
  return key === 'compatibility' && text && text.length > 500 ? undefined : text;
}

function fitDescription(
  doc: ComponentFile,
  description: string,
  limit: number | undefined,
  layout: TargetLayout,
): string {
  if (limit === undefined || description.length <= limit) return description;
  layout.report(diagnose('description-cut', doc.placeOfKey('description'), { length: description.length, limit }));
  return shorten(description, limit);
}

/** Reports how a manual skill fares, and gives the words that stand in where the runtime has no such thing. */
function manualPrefix(doc: ComponentFile, layout: TargetLayout): string {
  if (!isManual(doc)) return '';
  const { name: runtime, skills } = layout.target;
  const place = doc.placeOfKey(MANUAL);
  if (layout.locate(doc.component).kind !== 'skill') {
    if (doc.component.kind === 'skill') layout.report(diagnose('manual-as-command', place, { runtime }));
    return '';
  }
  const isKept = hasManualSkills(layout.target);
  const caveat = isKept ? skills.manualCaveat : 'only its description keeps the model from invoking it';
  if (caveat) layout.report(diagnose('manual-skill', place, { runtime, caveat }));
  return isKept ? '' : 'Use only when the user asks for it by name. ';
}
