// Which files Claude Code loads from a folder, and under which names. The runtime tests hold this against the program.

import { posix } from 'node:path';
import {
  type Component,
  IN_HIDDEN_FOLDER,
  isAboutTheProject,
  nameSegments,
  SKILL_FILE,
  skillsAmong,
} from './component.js';
import { peekField } from './frontmatter.js';
import { isMarkdown } from './model.js';
import { foldersAbove, isWithin, parentFolder, type Tree, type TreeFile } from './tree.js';

/** The files and folders in which each kind is looked for. '' is the tree itself. */
export interface ComponentPaths {
  skills: readonly string[];
  commands: readonly string[];
  agents: readonly string[];
}

const DEFAULT_PATHS: ComponentPaths = { skills: ['skills'], commands: ['commands'], agents: ['agents'] };

interface MarkdownPaths {
  tree: Tree;
  paths: readonly string[];
}

/** The components of a plugin. Its agents are named after their sub-folders too. */
export function pluginComponents(tree: Tree, places: ComponentPaths): Component[] {
  const markdown = listMarkdown(tree);
  const skills = places.skills.flatMap((place) => {
    const own = skillIn(markdown, place);
    return own.length > 0 ? own : skillsUnder(markdown, place);
  });
  return withCommandsAndAgents(markdown, withoutCopies(tree, skills), places);
}

/** The components of a `.claude` folder. An agent there has only the name in its frontmatter, and none without one. */
export function projectComponents(tree: Tree): Component[] {
  const markdown = listMarkdown(tree);
  return withCommandsAndAgents(markdown, skillsUnder(markdown, 'skills'), DEFAULT_PATHS)
    .filter(({ kind, path }) => kind !== 'agent' || isNamedAndDescribed(tree, path))
    .map(withoutNamespace);
}

/**
 * Those of a folder that is neither. Such a folder is installed by its author's own script, so skills count at any
 * depth. With a SKILL.md at its top, it is one skill, unless it also has skills of its own.
 */
export function looseComponents(tree: Tree): Component[] {
  const markdown = listMarkdown(tree);
  const whole = skillIn(markdown, '');
  const inSkills = markdown.paths.filter((path) => isWithin(path, 'skills'));
  const skills = skillsAmong(inSkills, tree.name);
  if (whole.length > 0 && skills.length === 0) return whole;
  const files = skills.length > 0 ? [] : filesIn(markdown, 'skill', 'skills');
  return withCommandsAndAgents(markdown, [...whole, ...skills, ...files], DEFAULT_PATHS).map(withoutNamespace);
}

function listMarkdown(tree: Tree): MarkdownPaths {
  return { tree, paths: [...tree.files.keys()].filter(isMarkdown) };
}

function withCommandsAndAgents(
  markdown: MarkdownPaths,
  skills: readonly Component[],
  places: ComponentPaths,
): Component[] {
  const inCommands = places.commands.flatMap((place) => commandsIn(markdown, place));
  const components = [
    ...skills,
    ...inCommands.filter(({ kind }) => kind === 'skill'),
    ...inCommands.filter(({ kind }) => kind === 'command'),
    ...places.agents.flatMap((place) => filesIn(markdown, 'agent', place)),
  ];
  // A file that two places lead to is loaded once, by the first.
  const seen = new Set<string>();
  return components.filter(({ path }) => !seen.has(path) && seen.add(path));
}

/** A skill that is linked or copied into two places is one skill. */
function withoutCopies({ files }: Tree, skills: readonly Component[]): Component[] {
  const firsts = new Map<string, Uint8Array>();
  return skills.filter(({ path, segments }) => {
    const name = segments.join(':');
    const { bytes } = files.get(path) as TreeFile;
    const first = firsts.get(name);
    if (!first) firsts.set(name, bytes);
    return !first || Buffer.compare(first, bytes) !== 0;
  });
}

/** In any letter case, as on macOS and Windows. */
function skillIn({ tree, paths }: MarkdownPaths, folder: string): Component[] {
  const path = paths.find((each) => SKILL_FILE.test(each) && parentFolder(each) === folder);
  return path ? [{ kind: 'skill', path, folder, segments: [posix.basename(folder) || tree.name] }] : [];
}

function skillsUnder({ paths }: MarkdownPaths, place: string): Component[] {
  return paths
    .filter((path) => SKILL_FILE.test(path) && foldersAbove(path).at(-2) === place)
    .map((path) => ({
      kind: 'skill',
      path,
      folder: parentFolder(path),
      segments: [posix.basename(parentFolder(path))],
    }));
}

/** Among commands, a folder with a SKILL.md is a skill, and all else in it is that skill's. */
function commandsIn(markdown: MarkdownPaths, place: string): Component[] {
  const paths = markdown.paths.filter((path) => isWithin(path, place));
  // Claude Code lets `commands/skill.md` hide every command beside it, which no author means.
  const isCommand = (path: string): boolean =>
    parentFolder(path) === 'commands' ||
    (!path.endsWith('SKILL.md') && paths.some((other) => other !== path && parentFolder(other) === parentFolder(path)));
  const skillFiles = paths.filter((path) => SKILL_FILE.test(path) && !isCommand(path));
  const skills = skillsAmong(skillFiles, markdown.tree.name).map((skill) =>
    skill.folder === place ? skill : { ...skill, segments: inside(place, parentFolder(skill.path)).split('/') },
  );
  const commands = filesIn(markdown, 'command', place);
  return [...skills, ...commands.filter(({ path }) => !skills.some(({ folder = '' }) => isWithin(path, folder)))];
}

/** Claude Code also loads a README and a hidden folder's files. Without a description they are not meant to be invoked. */
function filesIn({ tree, paths }: MarkdownPaths, kind: Component['kind'], place: string): Component[] {
  if (paths.includes(place)) return [{ kind, path: place, segments: nameSegments(posix.basename(place)) }];
  return paths.flatMap((path) => {
    if (!isWithin(path, place)) return [];
    const inner = inside(place, path);
    const needsDescription = isAboutTheProject(path) || IN_HIDDEN_FOLDER.test(inner);
    if (needsDescription && !peekField(tree.files.get(path), 'description')) return [];
    return { kind, path, segments: nameSegments(inner) };
  });
}

function isNamedAndDescribed({ files }: Tree, path: string): boolean {
  return ['name', 'description'].every((key) => peekField(files.get(path), key));
}

function withoutNamespace(component: Component): Component {
  return component.kind === 'agent' ? { ...component, segments: component.segments.slice(-1) } : component;
}

function inside(place: string, path: string): string {
  return place === '' ? path : path.slice(place.length + 1);
}
