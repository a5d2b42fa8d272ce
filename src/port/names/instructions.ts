import type { SourcePlugin } from '../../source/plugins.js';
import { findSetup } from '../../source/project/settings.js';
import type { Target } from '../../targets/model.js';

/** A project's `CLAUDE.md`, and the user's own. */
export type InstructionFile = 'project' | 'user';

const INSTRUCTION_FILE = /CLAUDE(?:\.local)?\.md\b/g;
const ENDS_WORD = /[\w-]$/;
const ENDS_USER_FOLDER = /(?:~|\$\{?HOME\}?)\/\.claude\/$/;

export function instructionFilesIn(text: string): InstructionFile[] {
  return [...text.matchAll(INSTRUCTION_FILE)].flatMap(({ index }) => {
    const before = text.slice(Math.max(0, index - 20), index);
    if (ENDS_WORD.test(before)) return [];
    return ENDS_USER_FOLDER.test(before) ? 'user' : 'project';
  });
}

/** The one that is ported with this plugin. It stays the source, so it is still the file to write to. */
export function portedInstructions(plugin: SourcePlugin, { takesInstructions }: Target): InstructionFile | undefined {
  const setup = findSetup(plugin);
  if (!takesInstructions || !setup?.isInPlace || setup.instructions.length === 0) return undefined;
  return setup.isUser ? 'user' : 'project';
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
