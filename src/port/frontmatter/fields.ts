import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { asObject } from '../../core/json.js';
import { isTrue, scalarText } from '../../source/frontmatter.js';
import type { Fields } from '../../targets/fields.js';
import type { ComponentFile } from '../analyse/markdown-file.js';
import type { TargetLayout } from '../layout/index.js';
import { hasManualSkills, isManual } from '../layout/locations.js';
import { shorten } from './description.js';
import { FORK_KEYS, isFork } from './fork.js';
import { ACCESS_KEYS, BAN_KEYS } from './grant.js';

const MANUAL = 'disable-model-invocation';
const MANUAL_IN_WORDS = 'Use only when the user asks for it by name. ';
/** They reach the output in another form. */
const CARRIED_ELSEWHERE = ['name', 'description', 'when_to_use', 'arguments', 'shell', 'hooks', MANUAL, ...BAN_KEYS];
const AGENT_KEYS = [...ACCESS_KEYS, 'skills'];
/** Reported by `unported.ts`, once for all targets. */
const NEVER_PORTED = ['mcpServers'];
/** Without them, the port may do what the original could not. */
const LIMITS = ['isolation'];

/** The Agent Skills specification's limit. */
const MAX_COMPATIBILITY_LENGTH = 500;

/** The frontmatter of a port: only keys that its format takes, each with a value of the type that it takes. */
export function portFields(
  doc: ComponentFile,
  description: string,
  layout: TargetLayout,
): { fields: Fields; diagnostics: Diagnostic[] } {
  const { format, name, kind, override } = layout.locate(doc.component);
  const { keys } = format;
  const runtime = layout.target.name;
  const fields: Fields = keys.includes('name') ? { name } : {};
  const diagnostics = checkManual(doc, layout);
  const isManualSkill = kind === 'skill' && isManual(doc);
  const whole = (isManualSkill && !hasManualSkills(layout.target) ? MANUAL_IN_WORDS : '') + description;
  const limit = format.maxDescription ?? whole.length;
  if (whole.length > limit) {
    diagnostics.push(diagnose('description-cut', doc.placeOfKey('description'), { length: whole.length, limit }));
  }
  fields.description = shorten(whole, limit);
  if (isManualSkill) Object.assign(fields, layout.target.skills.manualFields);
  const accountedFor = [...CARRIED_ELSEWHERE, ...NEVER_PORTED, ...(doc.component.kind === 'agent' ? AGENT_KEYS : [])];
  if (isFork(doc)) accountedFor.push(...FORK_KEYS);
  for (const [key, { value }] of doc.fields) {
    // Claude Code takes an empty `user-invocable` for false.
    if (key === 'name' || (value === null && key !== 'user-invocable')) continue;
    if (override && Object.hasOwn(override.fields, key === 'effort' ? (format.own?.effort ?? key) : key)) continue;
    const ported = keys.includes(key) ? portValue(key, value, layout) : undefined;
    if (ported !== undefined) fields[key] = ported;
    else if (key === 'model' && keys.includes(key) && value !== 'inherit') {
      diagnostics.push(diagnose('dropped-model', doc.placeOfKey(key), { runtime, model: String(scalarText(value)) }));
    } else if (!accountedFor.includes(key)) {
      diagnostics.push(
        diagnose(LIMITS.includes(key) ? 'dropped-limit' : 'dropped-key', doc.placeOfKey(key), { runtime, key }),
      );
    }
  }
  return { fields, diagnostics };
}

function portValue(key: string, value: unknown, { target, options }: TargetLayout): unknown {
  if (key === MANUAL || key === 'user-invocable') return isTrue(value);
  if (key === 'metadata') {
    const pairs = Object.entries(asObject(value) ?? {});
    return pairs.length > 0
      ? Object.fromEntries(pairs.map(([name, each]) => [name, scalarText(each) ?? JSON.stringify(each)]))
      : undefined;
  }
  const text = scalarText(value);
  if (key === 'model') return new Map(Object.entries(options.models?.[target.id] ?? {})).get(text ?? '');
  return key === 'compatibility' && text && text.length > MAX_COMPATIBILITY_LENGTH ? undefined : text;
}

/** How a skill that only a user may invoke fares on the runtime. */
function checkManual(doc: ComponentFile, { target, locate }: TargetLayout): Diagnostic[] {
  if (!isManual(doc)) return [];
  const place = doc.placeOfKey(MANUAL);
  const runtime = target.name;
  if (locate(doc.component).kind !== 'skill') {
    return doc.component.kind === 'skill' ? [diagnose('manual-as-command', place, { runtime })] : [];
  }
  const { manualCaveat: caveat, manualUnreachable: where } = target.skills;
  if (where) return [diagnose('manual-unreachable', place, { where })];
  return caveat ? [diagnose('manual-skill', place, { runtime, caveat })] : [];
}
