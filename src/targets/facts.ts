import { targets } from './index.js';
import type { Format, Target } from './model.js';

/** One row of `askconv targets --json`. Null stands for "has none". */
export interface TargetFacts {
  id: string;
  name: string;
  evidence: Target['evidence'];
  inAll: boolean;
  questionTool: string | null;
  projectFolder: string;
  userFolder: string;
  skills: string;
  commands: string | null;
  agents: string | null;
  plugin: string | null;
}

export function targetFacts(): TargetFacts[] {
  const describePath = (format: Format | undefined): string | null => format?.path ?? null;
  return targets.map((target) => ({
    id: target.id,
    name: target.name,
    evidence: target.evidence,
    inAll: !target.notInAll,
    questionTool: target.asking.tool ?? null,
    projectFolder: target.projectFolder,
    userFolder: `~/${target.userFolder.path}`,
    skills: target.skills.path,
    commands: describePath(target.commands),
    agents: describePath(target.agents),
    plugin: target.plugin?.noun ?? null,
  }));
}

/** The table that `askconv targets` prints, headings first. */
export function targetRows(): string[][] {
  const shown = (path: string | null): string => path?.replace('{name}', '*') ?? 'as skills';
  return [
    ['Target', 'Folder', 'Commands', 'Agents', 'Question tool', 'Plugin', 'Facts'],
    ...targetFacts().map((facts) => [
      facts.id,
      facts.projectFolder,
      shown(facts.commands),
      shown(facts.agents),
      facts.questionTool ?? '-',
      facts.plugin ?? '-',
      facts.evidence,
    ]),
  ];
}
