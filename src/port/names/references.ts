import type { Edit, Range } from '../../core/edits.js';
import type { Context } from '../../markdown/context.js';
import { PLUGIN_MANIFEST } from '../../source/component.js';
import type { SourcePlugin } from '../../source/plugins.js';
import { parentFolder } from '../../source/tree.js';
import type { ComponentFile } from '../analyse/markdown-file.js';
import type { TargetLayout } from '../layout/index.js';
import { fillName } from '../layout/locations.js';
import { memoise } from '../memoise.js';
import { joinPath } from '../paths/resolve.js';
import { asCommand, asFolder, asName, type NameMeaning } from './meaning.js';
import { indexNames, type NamedComponent, type NameIndex } from './name-index.js';
import { claudeName } from './names.js';
import type { NameToken } from './token.js';

/** A place that names a skill, command or agent of the source. */
export interface NameReference extends Range, NameMeaning {
  /** The name, with its slash if it has one. */
  written: string;
}

export type FindReferences = (text: string, context: Context, plugin: SourcePlugin) => NameReference[];

/** As in `handler-{provider}`. */
const ENDS_IN_BLANK = /^-[{$<]/;

const BEFORE_PACKAGE =
  /\b(?:(?:npm|pnpm|yarn|bun|pip3?|uv|brew|cargo|gem) (?:i|install|add) (?:-\S+ )*|from ["']|require\(["'])$/;
/** A name of one word, such as `git`, is as likely an adjective. */
const OWNER_BEFORE = /(?<![\w-])(?<owner>\w+(?:-\w+)+)(?:['’]s)? [`*]*$/;

interface NameSearch {
  text: string;
  context: Context;
  plugin: SourcePlugin;
  names: NameIndex;
  /** Whether one of the components that have this name, or the text, uses a program of that name. */
  isProgram(name: string, candidates: readonly ComponentFile[]): boolean;
}

/** Indexes every name by which the components are known, and gives the function that finds them in a text. */
export function referenceFinder(docs: readonly ComponentFile[]): FindReferences {
  const names = indexNames(docs);
  const runsOwnName = memoise(
    (doc: ComponentFile) => doc.component.kind === 'skill' && runs(doc.body, doc.context, claudeName(doc)),
  );
  return (text, context, plugin) => {
    const isRunHere = memoise((name: string) => runs(text, context, name));
    const isProgram: NameSearch['isProgram'] = (name, candidates) => candidates.some(runsOwnName) || isRunHere(name);
    return findReferences({ text, context, plugin, names, isProgram });
  };
}

function findReferences(search: NameSearch): NameReference[] {
  const { text, plugin, names } = search;
  const stems = new Set<string>();
  const references: NameReference[] = [];
  for (const { name, index } of names.tokensIn(text)) {
    const end = index + name.length;
    if (ENDS_IN_BLANK.test(text.slice(end, end + 2)) && !stems.has(name)) {
      stems.add(name);
      references.push(...asStem({ start: index, end }, names.startingWith(`${name}-`, plugin)));
    }
    const start = text[index - 1] === '/' ? index - 1 : index;
    const meaning = findMeaning(search, name, { start, end });
    if (!meaning) continue;
    const widened = meaning.form === 'name' ? withPluginName(text, start, plugin) : start;
    const isFree = widened >= (references.at(-1)?.end ?? 0);
    references.push({ start: isFree ? widened : start, end, written: text.slice(start, end), ...meaning });
  }
  return references;
}

/** The range is that of the name, with its slash if it has one. */
function findMeaning(search: NameSearch, name: string, { start, end }: Range): NameMeaning | undefined {
  const { text, context, plugin, names } = search;
  const exact = names.lookUp(name, plugin);
  const candidates = exact.length > 0 ? exact : names.lookUpNear(name, plugin);
  if (candidates.length === 0) return undefined;
  const token: NameToken = {
    name,
    before: text.slice(Math.max(0, start - 40), start),
    after: text.slice(end, end + 60),
    inScript: context.isScript(end - name.length),
    isProgramToo: () => search.isProgram(name, candidates),
  };
  if (end - start > name.length) return asFolder(token, exact) ?? asCommand(token, candidates);
  const meaning = asName(token, candidates, exact.length === 0);
  return meaning && !name.includes(':') && isOfNeighbour(token.before, plugin) ? undefined : meaning;
}

/** In "the kit setup skill", the new name takes the place of both words. */
function withPluginName(text: string, start: number, { pluginName }: SourcePlugin): number {
  return pluginName && text.endsWith(` ${pluginName} `, start) ? start - pluginName.length - 1 : start;
}

/** A blank that only one name fits is more likely part of a file's name. */
function asStem(range: Range, fitting: readonly NamedComponent[]): NameReference[] {
  if (fitting.length < 2) return [];
  return fitting.map(({ name, component }) => ({
    ...range,
    component,
    written: name,
    form: 'likely',
    isLoaded: false,
  }));
}

/** Whether the text runs a program of this name, or installs or imports a package of it. */
function runs(text: string, context: Context, name: string): boolean {
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
    const [before, after] = [text.slice(Math.max(0, at - 30), at), text.charAt(at + name.length)];
    if (before.endsWith('\n') && after === ' ' && context.isScript(at)) return true;
    if (BEFORE_PACKAGE.test(before) && after !== '-') return true;
  }
  return false;
}

/** As in "the loom-kit weaver agent", where `loom-kit` lies beside this plugin. */
function isOfNeighbour(before: string, { within }: SourcePlugin): boolean {
  const owner = within && OWNER_BEFORE.exec(before)?.groups?.owner;
  if (!within || !owner) return false;
  const folder = joinPath(parentFolder(within.folder), owner);
  return folder !== within.folder && within.tree.files.has(`${folder}/${PLUGIN_MANIFEST}`);
}

export function referenceEdits(references: readonly NameReference[], layout: TargetLayout): Edit[] {
  return references.flatMap(({ start, end, component, form }) => {
    const { invocation, fullName } = layout.locate(component);
    if (form === 'slash') return { start, end, text: invocation };
    if (form === 'mention') return { start, end, text: fillName(layout.target.agents?.mention ?? '@{name}', fullName) };
    return form === 'name' ? { start, end, text: fullName } : [];
  });
}
