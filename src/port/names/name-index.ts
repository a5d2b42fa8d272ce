import { hasCjk } from '../../core/letters.js';
import { addToGroup } from '../../core/order.js';
import { escapeRegExp } from '../../core/pattern.js';
import type { Component } from '../../source/component.js';
import type { SourcePlugin } from '../../source/plugins.js';
import type { ComponentFile } from '../analyse/markdown-file.js';
import { claudeName, knownNames } from './names.js';

/** What a name can mean in a plugin's files. */
type LookUp = (name: string, plugin: SourcePlugin) => readonly ComponentFile[];

/** The names of a run's skills, commands and agents. */
export interface NameIndex {
  /** Each stretch of a text that is a whole name, and some other words. */
  tokensIn(text: string): { name: string; index: number }[];
  lookUp: LookUp;
  /** By a near spelling: `kit-brew` for `kit:brew`, or the other way round. */
  lookUpNear: LookUp;
  /** The plugin's own names that start so. */
  startingWith(stem: string, plugin: SourcePlugin): NamedComponent[];
}

export interface NamedComponent {
  name: string;
  component: Component;
}

const WORD = '[\\w\\u00c0-\\u024f]';
/** A name's first Latin word, or else its first character. */
const HEAD = new RegExp(`^(?:@?${WORD}+|.)`, 's');
const OF_LATIN_WORDS = new RegExp(`^@?${WORD}+(?:[:-]${WORD}+)*$`);
/** Of the scripts that put spaces between words. */
const SPACED_LETTER = '[\\w\\u00c0-\\u1fff]';
const WORD_BEFORE = new RegExp(`${SPACED_LETTER}[:-]?$`);
const WORD_AFTER = new RegExp(`^[:-]?${SPACED_LETTER}`);
const LATIN_AFTER = /^-?\w/;

export function indexNames(docs: readonly ComponentFile[]): NameIndex {
  // macOS may give a file's name with its accents apart, where the text has them composed.
  const exact = nameTable(docs, (doc) => knownNames(doc).flatMap((name) => [name, name.normalize()]));
  const near = nameTable(docs, nearSpellings);
  const names = [...exact.names, ...near.names].filter((name) => name !== '');
  // Most words of a text are no name, and looking each one up would be most of the port's time.
  const heads = [...new Set(['@agent', ...names.map(firstWord)])].map(escapeRegExp);
  const tokens = new RegExp(`(?:${heads.join('|')})${WORD}*(?:[:-]${WORD}+)*`, 'g');
  /** The names that are more than Latin words, longest first. */
  const irregular = new Map<string, string[]>();
  for (const name of names.filter((each) => !OF_LATIN_WORDS.test(each)).sort((a, b) => b.length - a.length)) {
    addToGroup(irregular, firstWord(name), name);
  }

  function tokensIn(text: string): { name: string; index: number }[] {
    const found = [];
    for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
      const { 0: token, index } = match;
      if (WORD_BEFORE.test(text.slice(Math.max(0, index - 2), index))) continue;
      const others = irregular.size > 0 ? irregular.get(firstWord(token)) : undefined;
      const name = others?.find((each) => standsAt(text, index, each)) ?? token;
      found.push({ name, index });
      tokens.lastIndex = index + name.length;
    }
    return found;
  }
  return { tokensIn, lookUp: exact.lookUp, lookUpNear: near.lookUp, startingWith: exact.startingWith };
}

function firstWord(name: string): string {
  return HEAD.exec(name)?.[0] ?? name;
}

/** Chinese, Japanese and Korean put no space after a name. */
function standsAt(text: string, index: number, name: string): boolean {
  const after = text.slice(index + name.length, index + name.length + 2);
  return text.startsWith(name, index) && !(hasCjk(name.slice(-1)) ? LATIN_AFTER : WORD_AFTER).test(after);
}

function nameTable(
  docs: readonly ComponentFile[],
  spell: (doc: ComponentFile) => string[],
): { names: Set<string> } & Pick<NameIndex, 'lookUp' | 'startingWith'> {
  const names = new Set<string>();
  const own = new Map<SourcePlugin, Map<string, ComponentFile[]>>(docs.map(({ plugin }) => [plugin, new Map()]));
  // Another plugin's component is known only by its full name.
  const shared = new Map<string, ComponentFile[]>();
  for (const doc of docs) {
    for (const name of new Set(spell(doc))) {
      names.add(name);
      addToGroup(own.get(doc.plugin) as Map<string, ComponentFile[]>, name, doc);
      if (name.includes(':')) addToGroup(shared, name, doc);
    }
  }
  return {
    names,
    lookUp: (name, plugin) => own.get(plugin)?.get(name) ?? shared.get(name) ?? [],
    startingWith: (stem, plugin) =>
      [...(own.get(plugin) ?? [])].flatMap(([name, [doc]]) =>
        doc && name.startsWith(stem) ? { name, component: doc.component } : [],
      ),
  };
}

/** Authors who install one text in several ways spell its names in each of them. */
function nearSpellings(doc: ComponentFile): string[] {
  const { pluginName } = doc.plugin;
  const own = claudeName(doc);
  const hyphenated = knownNames(doc).flatMap((name) => (name.includes(':') ? name.replaceAll(':', '-') : []));
  const isPrefixed = pluginName !== undefined && own.startsWith(`${pluginName}-`);
  return isPrefixed ? [...hyphenated, `${pluginName}:${own.slice(pluginName.length + 1)}`] : hyphenated;
}
