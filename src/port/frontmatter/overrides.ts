// What the config sets for one skill, command or agent on one target.

import { InputError } from '../../core/errors.js';
import { asObject } from '../../core/json.js';
import { didYouMean } from '../../core/nearest.js';
import { addToGroup } from '../../core/order.js';
import type { Override, PlanOptions } from '../../core/plan.js';
import type { Fields } from '../../targets/fields.js';
import type { Format, SkillFormat, Target } from '../../targets/model.js';
import { PORTED_SHAPES, type Shape } from '../../targets/own-keys.js';
import type { ComponentFile } from '../analyse/markdown-file.js';
import { allSpellings } from '../names/names.js';

/** An override that the runtime will take, in the runtime's keys. */
export interface CheckedOverride {
  /** Its place in the config. */
  shownAs: string;
  name?: string;
  description?: string;
  /** A null takes the key out. */
  fields: Fields;
  /** For the YAML file beside a skill. */
  sideFile?: Fields;
}

const SHAPES_IN_WORDS: Record<Extract<Shape, string>, string> = {
  text: 'a string',
  number: 'a number',
  flag: 'true or false',
  list: 'a list of strings',
  records: 'a list of objects',
  map: 'an object',
};

export function findOverrides(
  target: Target,
  docs: readonly ComponentFile[],
  formatFor: (doc: ComponentFile) => Format,
  { overrides, plugins = [] }: PlanOptions,
): Map<ComponentFile, CheckedOverride> {
  const found = new Map<ComponentFile, CheckedOverride>();
  const written = Object.entries(overrides?.[target.id] ?? {});
  if (written.length === 0) return found;
  const named = docsByName(docs);
  for (const [name, override] of written) {
    const shownAs = `overrides.${target.id}.${name}`;
    const [doc, ...others] = named.get(name.toLowerCase()) ?? [];
    // It may be for a plugin that this run leaves out.
    if (!doc && plugins.length > 0) continue;
    if (!doc) throw configError(shownAs, `names no skill, command or agent.${didYouMean(name, [...named.keys()])}`);
    if (others.length > 0)
      throw configError(shownAs, `fits several. Use one of ${[doc, ...others].map(qualifiedPath).join(', ')}`);
    if (found.has(doc)) throw configError(shownAs, `is for the same file as ${found.get(doc)?.shownAs}. Join the two`);
    found.set(doc, checkOverride(override, formatFor(doc), target.name, shownAs));
  }
  return found;
}

export function configError(shownAs: string, complaint: string): InputError {
  return new InputError(`in the config, ${shownAs} ${complaint}`);
}

function docsByName(docs: readonly ComponentFile[]): Map<string, ComponentFile[]> {
  const byName = new Map<string, ComponentFile[]>();
  for (const doc of docs) {
    const names = [...allSpellings(doc), doc.component.path, qualifiedPath(doc)].map((name) => name.toLowerCase());
    for (const name of new Set(names)) addToGroup(byName, name, doc);
  }
  return byName;
}

function qualifiedPath({ plugin, component }: ComponentFile): string {
  return `${plugin.pluginName ?? plugin.name}/${component.path}`;
}

function checkOverride(override: Override, format: Format, runtime: string, shownAs: string): CheckedOverride {
  const { name, description, effort, ...rest } = override;
  const { keys, own } = format;
  const { sideFile } = format as SkillFormat;
  const effortKey = keys === 'all' ? 'effort' : own?.effort;
  if (effort !== undefined && !effortKey)
    throw configError(`${shownAs}.effort`, `cannot be set for this kind of file on ${runtime}`);
  const given = { ...rest, ...(effort !== undefined && effortKey && { [effortKey]: effort }) };
  if (keys === 'all') return { shownAs, name, description, fields: given };

  const shapes: Record<string, Shape> = {
    ...Object.fromEntries(['description', ...keys].map((key) => [key, PORTED_SHAPES[key] ?? 'text'])),
    ...own?.keys,
    ...(sideFile && { [sideFile.path]: 'map' }),
  };
  checkKeys(given, shapes, runtime, shownAs);
  if (!sideFile || !given[sideFile.path]) return { shownAs, name, description, fields: given };

  const { [sideFile.path]: sections, ...fields } = given;
  const inner = `${shownAs}.${sideFile.path}`;
  const sectionShapes = Object.fromEntries(Object.keys(sideFile.keys).map((key) => [key, 'map'] as const));
  checkKeys(sections as Fields, sectionShapes, runtime, inner);
  for (const [key, section] of Object.entries(sections as Fields)) {
    checkKeys(asObject(section) ?? {}, sideFile.keys[key] ?? {}, runtime, `${inner}.${key}`);
  }
  return { shownAs, name, description, fields, sideFile: sections as Fields };
}

function checkKeys(fields: Fields, shapes: Record<string, Shape>, runtime: string, shownAs: string): void {
  const known = Object.keys(shapes);
  for (const [key, value] of Object.entries(fields)) {
    if (!known.includes(key)) {
      const advice = didYouMean(key, known) || ` It takes ${known.join(', ')}.`;
      throw configError(`${shownAs}.${key}`, `is not a key that ${runtime} supports there.${advice}`);
    }
    const wanted = value === null ? undefined : expectedShape(value, shapes[key] as Shape);
    if (wanted)
      throw configError(`${shownAs}.${key}`, `must be ${wanted} for ${runtime}, not ${JSON.stringify(value)}`);
  }
}

/** What the value should be, if it is not. */
function expectedShape(value: unknown, shape: Shape): string | undefined {
  if (typeof shape === 'string') return valueShape(value, shape) === shape ? undefined : SHAPES_IN_WORDS[shape];
  const text = typeof value === 'string' ? value : '';
  if ('form' in shape) return shape.form.test(text) ? undefined : `like "${shape.like}"`;
  return shape.includes(text) ? undefined : `one of ${shape.join(', ')}`;
}

function valueShape(value: unknown, wanted: Shape): Shape {
  if (Array.isArray(value) && value.length === 0 && wanted === 'records') return wanted;
  if (Array.isArray(value)) return value.every((each) => typeof each === 'string') ? 'list' : 'records';
  return ({ string: 'text', number: 'number', boolean: 'flag' } as Record<string, Shape>)[typeof value] ?? 'map';
}
