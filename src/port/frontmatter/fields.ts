import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { asObject } from '../../core/json.js';
import { isTrue, scalarText } from '../../source/frontmatter.js';
import type { Fields } from '../../targets/fields.js';
import { type ComponentFile, field } from '../analyse/markdown-file.js';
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
  const { format, name, kind } = layout.locate(doc.component);
  const fields: Fields = format.keys.includes('name') ? { name } : {};
  const diagnostics = checkManual(doc, layout);
  const isManualSkill = kind === 'skill' && isManual(doc);
  const whole = isManualSkill && !hasManualSkills(layout.target) ? MANUAL_IN_WORDS + description : description;
  const limit = format.maxDescription ?? whole.length;
  if (whole.length > limit) {
    diagnostics.push(diagnose('description-cut', doc.placeOfKey('description'), { length: whole.length, limit }));
  }
  fields.description = shorten(whole, limit);
  if (isManualSkill) Object.assign(fields, layout.target.skills.manualFields);
  for (const key of keysToPort(doc, layout)) {
    const ported = format.keys.includes(key) ? portValue(key, field(doc, key), layout) : undefined;
    if (ported === undefined) diagnostics.push(...checkDropped(doc, key, layout));
    else fields[key] = ported;
  }
  return { fields, diagnostics };
}

/** The keys that have a value, and that the config does not set. */
function keysToPort(doc: ComponentFile, layout: TargetLayout): string[] {
  const { format, override } = layout.locate(doc.component);
  return [...doc.fields.keys()].filter((key) => {
    // Claude Code takes an empty `user-invocable` for false.
    const isEmpty = field(doc, key) === null && key !== 'user-invocable';
    const portedKey = key === 'effort' ? (format.own?.effort ?? key) : key;
    return key !== 'name' && !isEmpty && !Object.hasOwn(override?.fields ?? {}, portedKey);
  });
}

function checkDropped(doc: ComponentFile, key: string, { target, locate }: TargetLayout): Diagnostic[] {
  const runtime = target.name;
  const value = field(doc, key);
  if (key === 'model' && locate(doc.component).format.keys.includes(key) && value !== 'inherit')
    return [diagnose('dropped-model', doc.placeOfKey(key), { runtime, model: String(scalarText(value)) })];
  if (isHandledElsewhere(doc, key)) return [];
  return [diagnose(LIMITS.includes(key) ? 'dropped-limit' : 'dropped-key', doc.placeOfKey(key), { runtime, key })];
}

function isHandledElsewhere(doc: ComponentFile, key: string): boolean {
  if (AGENT_KEYS.includes(key) && doc.component.kind === 'agent') return true;
  if (FORK_KEYS.includes(key)) return isFork(doc);
  return CARRIED_ELSEWHERE.includes(key) || NEVER_PORTED.includes(key);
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
