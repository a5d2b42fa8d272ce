import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../core/errors.js';
import type { Io } from '../core/io.js';
import { didYouMean } from '../core/nearest.js';
import { printableLines } from '../core/printable.js';
import { Cancelled } from './add/cancelled.js';
import { examplesHelp } from './examples.js';
import {
  declareAdd,
  declareAsk,
  declareConvert,
  declareInstall,
  declareLint,
  declareList,
  declareTargets,
  declareUninstall,
  declareUpdate,
} from './flags.js';
import { printJson } from './report/print-json.js';

/** The module that implements a command. `run` gives the exit code, or throws an `InputError` for exit 2. */
interface Implementation<Flags> {
  run(args: string[], flags: Flags, io: Io): number | Promise<number>;
}

/** Runs the command line and returns its exit code. */
export async function main(argv: readonly string[], io: Io): Promise<number> {
  let exitCode = 0;
  let printsJson = argv.includes('--json');
  const program = new Command('askconv').exitOverride().configureOutput({
    writeOut: (text) => io.stdout.write(text),
    writeErr: (text) => io.stderr.write(printableLines(text)),
    outputError: (text, write) => write(`askconv: ${text}`),
  });
  program.description(manifest.description).version(manifest.version);

  /** An implementation is loaded only when its command runs, so that no command pays for another's start-up. */
  function register<Flags>(command: Command, load: () => Promise<Implementation<Flags>>): void {
    command.addHelpText('after', examplesHelp(command.name()));
    command.action(async () => {
      const { json, format } = command.opts();
      printsJson = json || format === 'json';
      exitCode = await (await load()).run(command.args, command.opts() as Flags, io);
    });
  }

  register(declareConvert(program), () => import('./convert/index.js'));
  register(declareAdd(program), () => import('./add/add.js'));
  register(declareInstall(program), () => import('./add/install.js'));
  register(declareUpdate(program), () => import('./add/update.js'));
  register(declareTargets(program), () => import('./targets.js'));
  register(declareLint(program), () => import('./lint.js'));
  register(declareList(program), () => import('./list.js'));
  register(declareUninstall(program), () => import('./uninstall/index.js'));
  register(declareAsk(program), () => import('./ask.js'));
  program.addHelpText('after', examplesHelp(program.name()));

  try {
    refuseMistypedCommand(argv[0], program, io);
    await program.parseAsync(argv, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    if (error instanceof Cancelled) {
      io.stderr.write('Nothing was changed.\n');
      return 1;
    }
    if (!(error instanceof InputError)) throw error;
    if (printsJson) printJson({ exitCode: 2, error: error.message }, io);
    io.stderr.write(`askconv: error: ${printableLines(error.message)}\n`);
    return 2;
  }
}

/** `convert` is the default command, so it would take any other word for a source. */
function refuseMistypedCommand(word: string | undefined, program: Command, io: Io): void {
  const names = ['help', ...program.commands.flatMap((command) => [command.name(), ...command.aliases()])];
  if (!word || !/^[a-z]+$/i.test(word) || names.includes(word) || existsSync(resolve(io.cwd(), word))) return;
  const suggestion = didYouMean(word, names);
  if (suggestion) throw new InputError(`"${word}" is not a command or a folder.${suggestion}`);
}
