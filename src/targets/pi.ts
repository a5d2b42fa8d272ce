import { agentsFile } from './equivalents.js';
import { standardSkill } from './formats.js';
import { piHooks } from './hooks/pi.js';
import { piInstructions } from './instructions.js';
import { piMcp } from './mcp/pi.js';
import type { Target } from './model.js';
import { dollarDigit } from './templates.js';

const BUILT_IN_COMMANDS = `
  bug changelog clone compact copy export fork hotkeys import login logout model name new quit reload resume
  scoped-models session settings share thinking tree trust`;

/** `$1`, `$@`, `${1:-default}` and `${@:2}`. */
const ARGUMENT_FORMS = /\$(?:\d+|@|\{(?:\d+:-|@:))/g;

export const pi: Target = {
  id: 'pi',
  name: 'pi',
  evidence: 'run',
  asking: {
    id: 'pi',
    openings: {
      auto: '`ask_user` below is your `ask` or `ask_user` tool: give it every choice. If you have none that takes choices, write the question in chat with a numbered list, then end your turn and wait.',
    },
  },
  askTool: { path: 'extensions/askconv-ask.js', program: 'pi-tool', asking: { id: 'pi-ask', tool: 'ask' } },
  hooks: piHooks,
  mcp: piMcp,
  instructions: { ...agentsFile, loadsClaudeFile: 'without-its-own' },
  takesInstructions: piInstructions,
  lacksTools: ['Agent', 'NotebookEdit', 'TodoWrite', 'WebFetch', 'WebSearch'],
  projectFolder: '.pi',
  userFolder: { path: '.pi/agent', variable: 'PI_CODING_AGENT_DIR' },
  skills: {
    ...standardSkill,
    invocation: '/skill:{name}',
    anyScript: 'letters-and-marks',
    keys: [...standardSkill.keys, 'disable-model-invocation'],
  },
  commands: {
    path: 'prompts/{name}.md',
    invocation: '/{name}',
    keys: ['argument-hint'],
    anyScript: 'letters-and-marks',
    template: {
      allArguments: '$ARGUMENTS',
      firstArgument: 1,
      dropsArguments: true,
      isRelayed: true,
      hazards: [{ ...dollarDigit, pattern: ARGUMENT_FORMS }],
    },
  },
  plugin: {
    noun: 'package',
    install: 'pi install {folder}',
    // A skill is told where it was installed and a prompt is not, so only a skill finds the package's files.
    holds: [],
    manifests: (about) => ({
      'package.json': {
        ...about,
        keywords: ['pi-package'],
        pi: { skills: ['./skills'], extensions: ['./extensions'] },
      },
    }),
  },
  builtInCommands: BUILT_IN_COMMANDS.trim().split(/\s+/),
  tools: { Read: 'read', Write: 'write', Edit: 'edit', Bash: 'bash' },
};
