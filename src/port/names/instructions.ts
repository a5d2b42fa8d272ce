import { matchesIn } from '../../core/pattern.js';
import type { Target } from '../../targets/model.js';

/** A project's `CLAUDE.md`, and the user's own. */
export type InstructionFile = 'project' | 'user';

const INSTRUCTION_FILE = /(?<inHome>(?:~|\$\{?HOME\}?)\/\.claude\/)?\b(?<!-)CLAUDE(?:\.local)?\.md\b/g;

export function instructionFilesIn(text: string): InstructionFile[] {
  return Array.from(matchesIn(text, INSTRUCTION_FILE), ({ groups }) => (groups?.inHome ? 'user' : 'project'));
}

/** The name stays, since the project may have that file too, and a text may be about Claude Code itself. */
export function instructionNotes(isNamed: (file: InstructionFile) => boolean, target: Target): string[] {
  return [isNamed('project') && projectNote(target), isNamed('user') && userNote(target)].filter(
    (note) => typeof note === 'string',
  );
}

function projectNote({ instructions }: Target): string | undefined {
  const start = "`CLAUDE.md` stands for the project's standing instructions";
  if (!instructions)
    return `${start}. Read it if it exists, but write to the file that you load, such as \`AGENTS.md\`.`;
  const { file, loadsClaudeFile } = instructions;
  if (loadsClaudeFile === 'always') return undefined;
  return loadsClaudeFile === 'never'
    ? `${start}, which this runtime loads from \`${file}\`. Read both, and write to \`${file}\`.`
    : `${start}. If there is an \`${file}\`, this runtime loads that instead: then read both, and write to \`${file}\`.`;
}

function userNote({ instructions, userFolder }: Target): string {
  const own = instructions ? `\`~/${userFolder.path}/${instructions.userFile}\`` : 'a file of its own';
  return `\`~/.claude/CLAUDE.md\` stands for the user's standing instructions, which this runtime loads from ${own}.`;
}
