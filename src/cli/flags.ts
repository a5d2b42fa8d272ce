import { type Command, Option } from 'commander';
import { ASK_MODES, LAYOUTS } from '../core/plan.js';
import { CONFIG_FILE } from './config/model.js';

const JSON_HELP = 'print one JSON document';
const ONLY_HELP = 'only these skills, commands and agents (globs), and their dependencies';
const PREFIX_HELP = "a prefix for the ported names (default: the plugin's name)";
const DIFF_HELP = 'show what would change as a diff, and change nothing';
const WITH_HELP = 'also port hooks, MCP servers or language servers, which run code: hooks, mcp, lsp';
const WITHOUT_HELP = 'withdraw an approval, in the manifest too, and remove what it installed';

// No flag has a default of its own: one that is absent must leave the config's value in force.

function commaList(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...value.split(',').flatMap((item) => item.trim() || [])];
}

function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function withTarget(command: Command): Command {
  return command
    .option('-t, --target <id,...>', 'the runtimes, or "all" (see "askconv targets")', commaList)
    .option('--config <file>', `read this config instead of ./${CONFIG_FILE}`);
}

function withFolder(command: Command): Command {
  return command
    .option('-o, --out <dir>', 'the output folder (default: the current one)')
    .addOption(new Option('--global', "use each runtime's user folder instead of --out").conflicts('out'));
}

function withOutput(command: Command): Command {
  return withFolder(command)
    .option('--dry-run', 'list what would change, and change nothing')
    .option('--force', 'overwrite or remove files that were edited or that askconv did not write')
    .option('--json', JSON_HELP)
    .addOption(new Option('--verbose', 'also print notes').conflicts('quiet'))
    .option('-q, --quiet', 'print only what makes the run fail');
}

function withSources(command: Command): Command {
  return command
    .option('--exclude <glob>', 'leave out matching source files; repeatable', repeated)
    .option('--include <glob>', 'copy matching files even if git-ignored or secret; repeatable', repeated)
    .option('--follow-symlinks', 'follow symlinks and includes that point outside the source')
    .option('--accept <code,...>', 'hide warnings with these codes', commaList)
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
    .option('--prefix <name>', PREFIX_HELP)
    .option('--plugin <name,...>', 'only these plugins of a marketplace', commaList)
    .option('--only <name,...>', ONLY_HELP, commaList)
    .option('--with <kind,...>', WITH_HELP, commaList)
    .option('--root-marketplace', "with --layout plugin, also list the ports at the repository's root")
    .option('--ask-tool', 'for Codex and pi, also install a question tool')
    .option('--diff', DIFF_HELP)
    .option('--check', 'exit 1 if the output is not up to date, and change nothing')
    .addOption(new Option('--watch', 'convert again whenever a source changes').conflicts('json'));
  // It is the default command, so its flags belong in the program's help.
  program.addHelpText(
    'after',
    () => `\n${command.helpInformation().replace('askconv convert', 'askconv [convert]').trimEnd()}`,
  );
  return command;
}

/** The flags of the commands that fetch. */
function withConsent(command: Command): Command {
  return command
    .option('--with <kind,...>', WITH_HELP, commaList)
    .option('--accept <code,...>', 'hide warnings with these codes, now and in later runs', commaList)
    .option('-y, --yes', 'never prompt; this does not approve hooks or servers');
}

export function declareAdd(program: Command): Command {
  const command = program
    .command('add')
    .description('fetch a plugin and install it')
    .argument('<origin>', 'owner/repo[/folder][@ref], a git or web URL, npm:name[@version], a .tgz or a folder');
  return withConsent(withOutput(withTarget(command)))
    .option('--plugin <name,...>', 'these plugins of a marketplace', commaList)
    .option('--only <name,...>', ONLY_HELP, commaList)
    .option('--prefix <name>', PREFIX_HELP)
    .option('--exclude <glob>', 'leave out matching files; repeatable', repeated)
    .option('--include <glob>', 'copy matching files even if they look secret; repeatable', repeated)
    .option('--without <kind,...>', WITHOUT_HELP, commaList);
}

export function declareInstall(program: Command): Command {
  const command = program
    .command('install')
    .description('restore added plugins at the commits recorded in the manifest')
    .allowExcessArguments()
    .option('-t, --target <id,...>', 'add these runtimes to every plugin', commaList);
  return withConsent(withOutput(command)).option('--check', 'exit 1 if the files do not match, and change nothing');
}

export function declareUpdate(program: Command): Command {
  const command = program
    .command('update')
    .description('update added plugins to their newest version')
    .argument('[name...]', 'update only these');
  return withConsent(withOutput(command))
    .option('--without <kind,...>', WITHOUT_HELP, commaList)
    .option('--diff', DIFF_HELP)
    .option('--check', 'exit 1 if an origin has a newer commit or version, and change nothing');
}

export function declareTargets(program: Command): Command {
  return program
    .command('targets')
    .description('list the runtimes, and what each supports')
    .option('--json', JSON_HELP);
}

export function declareLint(program: Command): Command {
  const command = program
    .command('lint')
    .description('check the questions in a plugin or markdown file')
    .argument('[source...]', 'a folder or a markdown file');
  return withSources(withTarget(command))
    .option('--fix', 'add a fallback preamble to each file that needs one')
    .addOption(new Option('--format <name>', 'the output format (default: text)').choices(['text', 'json', 'github']));
}

export function declareList(program: Command): Command {
  const command = program.command('list').description('show what is installed');
  return withFolder(withTarget(command)).option('--json', JSON_HELP);
}

export function declareUninstall(program: Command): Command {
  const command = program
    .command('uninstall')
    .alias('remove')
    .description('remove the files and settings that askconv wrote')
    .argument('[name...]', 'only these: a name that "askconv list" shows, or a source');
  return withOutput(withTarget(command));
}

export function declareAsk(program: Command): Command {
  return program
    .command('ask')
    .summary('ask questions on the terminal')
    .description('Ask questions on the terminal and print the answers as JSON. Exits 3 if there is no answer.')
    .option('--question <text>', 'the question; with no --options it takes free text')
    .option('--options <json>', 'such as \'[{"label":"Fast","description":"Cheap"},{"label":"Deep"}]\'')
    .option('--header <text>', 'a short topic, shown above the question')
    .option('--multiple', 'allow several options')
    .addOption(
      new Option('--file <path>', 'questions as JSON, or a markdown file that asks some; - reads stdin').conflicts([
        'question',
        'options',
        'header',
        'multiple',
      ]),
    )
    .option('--timeout <seconds>', 'how long to wait for each answer')
    .addOption(new Option('--on-timeout <action>', 'take that option when time runs out').choices(['recommended']))
    .option('--no-stdin', 'never wait for replies on a pipe');
}
