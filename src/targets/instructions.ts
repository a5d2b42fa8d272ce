// How each runtime is given CLAUDE.md and rules, in a place that no other runtime reads. A project's AGENTS.md is never
// written: it would hide CLAUDE.md from OpenCode and pi, and reach Copilot twice.

import type { PlannedSetting } from '../core/plan.js';
import { FIND_IN_PROJECT } from './find-in-project.js';
import { approveInCodex, TRUST_STEPS } from './trust.js';

export interface InstructionSupport {
  /** What it loads from a project, and from its user folder. Of each list it takes the first file that exists. */
  loads: Record<'project' | 'user', readonly (readonly string[])[]>;
  /** The project's setting that names more files, which it loads all or only in place of its own. */
  namesIn?: { file: string; keys: readonly string[]; isFallback?: boolean };
  /** It loads those of a subfolder too, once the model works there. */
  loadsNested?: boolean;
  loadsRules?: boolean;
  expandsImports?: boolean;
  /** What `deliver` may write in a project, besides `INSTRUCTIONS_FOLDER` and where hooks go. */
  places: readonly string[];
  deliver(request: DeliveryRequest): Delivery;
  /** A file that applies only to some paths, where it has such a form. */
  scoped?(name: string, globs: readonly string[], text: string): Delivery;
}

export interface DeliveryRequest {
  text: string;
  isGlobal: boolean;
  /** It already loads a file at the project's root, or has been told which to load. */
  hasOwn: boolean;
}

/** The paths of files start at the target's root, and those of settings as a planned file's do. */
export interface Delivery {
  files?: Record<string, string>;
  settings?: Pick<PlannedSetting, 'file' | 'keys' | 'value' | 'isItem' | 'isDefault' | 'isDeclaration'>[];
  steps?: string[];
}

/** In a target's root. */
export const INSTRUCTIONS_FOLDER = 'askconv-instructions';

const MAIN = `${INSTRUCTIONS_FOLDER}/main.md`;
const USER_CLAUDE_FILE = '~/.claude/CLAUDE.md';
const HEADER = "// Gives the model Claude Code's instructions, ported by askconv.";

function copilotFile(name: string, globs: readonly string[], text: string): Delivery {
  const applyTo = JSON.stringify(globs.join(','));
  return { files: { [`instructions/${name}.instructions.md`]: `---\napplyTo: ${applyTo}\n---\n\n${text}` } };
}

export const copilotInstructions: InstructionSupport = {
  loads: {
    project: [['AGENTS.md'], ['CLAUDE.md'], ['GEMINI.md'], ['.github/copilot-instructions.md']],
    user: [['copilot-instructions.md']],
  },
  loadsNested: true,
  loadsRules: true,
  expandsImports: true,
  places: ['.github/instructions'],
  deliver: ({ text }) => copilotFile('askconv', ['**'], text),
  scoped: (name, globs, text) => copilotFile(`askconv-${name}`, globs, text),
};

const CODEX_FILES = ['AGENTS.override.md', 'AGENTS.md'];
const CODEX_CONFIG = { path: '.codex/config.toml' };
/** Codex takes only a name here, and no path. */
const CODEX_FALLBACK = '.codex.md';
const CODEX_MAX_BYTES = 32_768;

const CODEX_HOOKS = { path: '.codex/hooks.json', isStrict: true, onlyKeys: ['description', 'hooks'] };
const CODEX_HOOK = {
  type: 'command',
  // Every shell reads this alike. Codex may run below the project, so it prints the nearest such file.
  command: `node -e "${FIND_IN_PROJECT};fs.createReadStream(f).pipe(process.stdout)" .codex/${MAIN}`,
  // Otherwise Codex shortens a long text.
  additionalContextLimit: 0,
};

export const codexInstructions: InstructionSupport = {
  loads: { project: [CODEX_FILES], user: [CODEX_FILES] },
  namesIn: { file: CODEX_CONFIG.path, keys: ['project_doc_fallback_filenames'], isFallback: true },
  places: [CODEX_FALLBACK],
  deliver({ text, isGlobal, hasOwn }) {
    if (!isGlobal) return hasOwn ? codexHook(text) : codexFallback(text);
    const file = { path: 'AGENTS.md', hiddenBy: 'AGENTS.override.md' };
    return { settings: [{ file, keys: ['instructions'], value: text }] };
  },
};

function codexFallback(text: string): Delivery {
  const bytes = Buffer.byteLength(text);
  const name = { file: CODEX_CONFIG, keys: ['project_doc_fallback_filenames'], value: [CODEX_FALLBACK] };
  const room = { file: CODEX_CONFIG, keys: ['project_doc_max_bytes'], value: bytes + CODEX_MAX_BYTES, isDefault: true };
  const settings = bytes > CODEX_MAX_BYTES / 2 ? [name, room] : [name];
  return { files: { [`../${CODEX_FALLBACK}`]: text }, settings, steps: [TRUST_STEPS.codex] };
}

/**
 * Codex loads only one file from a folder, and a project's `developer_instructions` would replace the user's own.
 * A resumed session has the text already.
 */
function codexHook(text: string): Delivery {
  const entry = { file: CODEX_HOOKS, isItem: true, isDeclaration: true };
  const hooks = [CODEX_HOOK];
  return {
    files: { [MAIN]: text },
    settings: [
      { ...entry, keys: ['hooks', 'SessionStart'], value: { matcher: 'startup|clear|compact', hooks } },
      { ...entry, keys: ['hooks', 'SubagentStart'], value: { hooks } },
    ],
    steps: [
      TRUST_STEPS.codex,
      approveInCodex('gives the instructions in CLAUDE.md and rules', 'Codex does not get them'),
    ],
  };
}

export const geminiInstructions: InstructionSupport = {
  loads: { project: [['GEMINI.md']], user: [['GEMINI.md']] },
  namesIn: { file: '.gemini/settings.json', keys: ['context', 'fileName'] },
  loadsNested: true,
  expandsImports: true,
  places: [],
  deliver({ text, isGlobal }): Delivery {
    if (isGlobal) {
      const manifest = `${JSON.stringify({ name: INSTRUCTIONS_FOLDER, version: '1.0.0' }, null, 2)}\n`;
      const folder = `extensions/${INSTRUCTIONS_FOLDER}`;
      return { files: { [`${folder}/gemini-extension.json`]: manifest, [`${folder}/GEMINI.md`]: text } };
    }
    // A project's `context.fileName` would replace the user's own list, and this one is added to it.
    const keys = ['context', 'includeDirectories'];
    return {
      files: { [`${INSTRUCTIONS_FOLDER}/GEMINI.md`]: text },
      settings: [
        { file: { path: '.gemini/settings.json' }, keys, isItem: true, value: `.gemini/${INSTRUCTIONS_FOLDER}` },
      ],
      steps: [TRUST_STEPS.gemini],
    };
  },
};

const OPENCODE_PLUGIN = `${HEADER}
import { fileURLToPath } from 'node:url';

export const AskconvInstructions = async () => ({
  async config(config) {
    config.instructions = [...(config.instructions ?? []), fileURLToPath(new URL('../${MAIN}', import.meta.url))];
  },
});
`;

export const opencodeInstructions: InstructionSupport = {
  loads: { project: [['AGENTS.md', 'CLAUDE.md']], user: [['AGENTS.md', USER_CLAUDE_FILE]] },
  namesIn: { file: 'opencode.json', keys: ['instructions'] },
  loadsNested: true,
  places: [],
  deliver: ({ text }) => ({ files: { [MAIN]: text, 'plugins/askconv-instructions.js': OPENCODE_PLUGIN } }),
};

const PI_EXTENSION = `${HEADER}
import { readFileSync } from 'node:fs';

export default (pi) => {
  pi.on('before_agent_start', ({ systemPrompt }) => ({
    systemPrompt: [systemPrompt, readFileSync(new URL('../${MAIN}', import.meta.url), 'utf8')].join('\\n\\n'),
  }));
};
`;

export const piInstructions: InstructionSupport = {
  loads: { project: [['AGENTS.md', 'CLAUDE.md']], user: [['AGENTS.md', 'CLAUDE.md']] },
  places: [],
  deliver: ({ text, isGlobal }) => ({
    files: { [MAIN]: text, 'extensions/askconv-instructions.js': PI_EXTENSION },
    steps: isGlobal ? [] : [TRUST_STEPS.pi],
  }),
};
