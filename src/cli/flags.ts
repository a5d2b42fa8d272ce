import { type Command, Option } from 'commander';
import { ASK_MODES, LAYOUTS } from '../core/plan.js';
import { CONFIG_FILE } from './config/model.js';

const WITH_HELP = 'also port what runs code: hooks, mcp, lsp';
const WITHOUT_HELP = 'withdraw an approval, and remove what it installed';

// No flag has a default of its own: one that is absent must leave the config's value in force.

function commaList(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...value.split(',').flatMap((item) => item.trim() || [])];
}

function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function withTarget(command: Command): Command {
  return command
    .option('-t, --target <id,...>', 'the runtimes, or "all"; "askconv targets" lists them', commaList)
    .option('--config <file>', `settings to use in place of ./${CONFIG_FILE}`);
}

function withOutput(command: Command): Command {
  return command
    .option('-o, --out <dir>', 'the output folder (default: the current one)')
    .addOption(new Option('--global', "each runtime's user folder, in place of --out").conflicts('out'))
    .option('--dry-run', 'list what would change, and change nothing')
    .option('--force', 'also replace or remove files that were edited or are not from askconv')
    .option('--json', 'print one JSON document')
    .addOption(new Option('--verbose', 'also print notes').conflicts('quiet'))
    .option('-q, --quiet', 'print only what fails the run');
}

function withSources(command: Command): Command {
  return command
    .option('--exclude <glob>', 'leave out matching source files; repeatable', repeated)
    .option('--include <glob>', 'ship these although git ignores them or they look secret; repeatable', repeated)
    .option('--follow-symlinks', 'read what links and includes lead to outside the source')
    .option('--accept <code,...>', 'do not report these codes', commaList)
    .option('--strict', 'exit 1 on a warning');
}

export function declareConvert(program: Command): Command {
  const command = program
    .command('convert', { isDefault: true })
    .description('convert sources for other runtimes (the default command)')
    .argument('[source...]', 'a folder, a markdown file, or - for stdin to stdout');
  withSources(withOutput(withTarget(command)))
    .addOption(new Option('--layout <name>', 'how the output is arranged (default: project)').choices(LAYOUTS))
    .addOption(new Option('--ask <mode>', 'how the agent is told to ask (default: auto)').choices(ASK_MODES))
    .option('--prefix <name>', "a prefix for emitted names (default: the plugin's name)")
    .option('--plugin <name,...>', 'only these plugins of a marketplace', commaList)
    .option('--only <name,...>', 'only these skills, commands and agents (globs), with what they refer to', commaList)
    .option('--with <kind,...>', WITH_HELP, commaList)
    .option('--root-marketplace', "with --layout plugin, also list the ports at the repository's root")
    .option('--ask-tool', 'for Codex and pi, also install a question tool')
    .option('--diff', 'show what would change as a diff, and change nothing')
    .option('--check', 'exit 1 if the output is not up to date, and change nothing')
    .addOption(new Option('--watch', 'convert again whenever a source changes').conflicts('json'));
  // It is the default command, so its flags belong in the program's help.
  program.addHelpText('after', () => `\n${command.helpInformation().replace('askconv convert', 'askconv [convert]')}`);
  return command;
}

/** The flags of the commands that fetch. */
function withConsent(command: Command): Command {
  return command
    .option('--with <kind,...>', WITH_HELP, commaList)
    .option('--accept <code,...>', 'do not report these codes, now or later', commaList)
    .option('-y, --yes', 'ask nothing');
}

export function declareAdd(program: Command): Command {
  const command = program
    .command('add')
    .description('fetch a plugin and install it')
    .argument('<origin>', 'owner/repo[/folder][@ref], a git or web URL, npm:name[@version], a .tgz or a folder');
  return withConsent(withOutput(withTarget(command)))
    .option('--plugin <name,...>', 'these plugins of a marketplace', commaList)
    .option('--only <name,...>', 'only these skills, commands and agents (globs), with what they refer to', commaList)
    .option('--prefix <name>', "a prefix for emitted names (default: the plugin's name)")
    .option('--exclude <glob>', 'leave out matching files; repeatable', repeated)
    .option('--include <glob>', 'ship these although they are held back; repeatable', repeated)
    .option('--without <kind,...>', WITHOUT_HELP, commaList);
}

export function declareInstall(program: Command): Command {
  const command = program
    .command('install')
    .description('restore what was added, at the commits that the manifest records')
    .allowExcessArguments()
    .option('-t, --target <id,...>', 'add these runtimes to every plugin', commaList);
  return withConsent(withOutput(command)).option('--check', 'exit 1 if the files do not match, and change nothing');
}

export function declareUpdate(program: Command): Command {
  const command = program
    .command('update')
    .description('install the newest version of what was added')
    .argument('[name...]', 'update only these');
  return withConsent(withOutput(command))
    .option('--without <kind,...>', WITHOUT_HELP, commaList)
    .option('--diff', 'show what would change as a diff, and change nothing')
    .option('--check', 'exit 1 if an origin has a newer commit or version, and change nothing');
}

export function declareLint(program: Command): Command {
  const command = program
    .command('lint')
    .description('check the questions in sources')
    .argument('[source...]', 'a folder or a markdown file');
  return withSources(withTarget(command))
    .option('--fix', 'add the portable preamble to each file that lacks a fallback')
    .addOption(new Option('--format <name>', 'how findings are printed').choices(['text', 'json', 'github']));
}

export function declareList(program: Command): Command {
  return withTarget(program.command('list').description('show what is installed'))
    .option('-o, --out <dir>', 'the output folder (default: the current one)')
    .addOption(new Option('--global', "each runtime's user folder, in place of --out").conflicts('out'))
    .option('--json', 'print one JSON document');
}

export function declareUninstall(program: Command): Command {
  const command = program
    .command('uninstall')
    .alias('remove')
    .description('remove what askconv wrote')
    .argument('[name...]', 'only these: a name that "askconv list" shows, or a source');
  return withOutput(withTarget(command));
}
