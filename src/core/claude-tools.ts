// Claude Code's tools, apart from the one that asks.

/** What each does. Names vary by runtime and by model, and plain verbs do not. */
export const TOOL_MEANINGS: Record<string, string> = {
  Read: 'read a file',
  Write: 'create a file',
  Edit: 'edit a file',
  Bash: 'run a shell command',
  Grep: 'search in files',
  Glob: 'find files by name',
  LS: 'list a folder',
  WebFetch: 'fetch a URL',
  WebSearch: 'search the web',
  TodoWrite: 'keep a to-do list',
  TodoRead: 'read your to-do list',
  TaskCreate: 'add an item to your to-do list',
  TaskUpdate: 'change an item of your to-do list',
  TaskList: 'read your to-do list',
  TaskGet: 'read an item of your to-do list',
  EnterPlanMode: 'plan without changing anything',
  ExitPlanMode: 'show the plan and wait for approval',
  NotebookRead: 'read a Jupyter notebook',
  NotebookEdit: 'edit a Jupyter notebook',
  PowerShell: 'run a PowerShell command',
  LSP: 'ask a language server, or else search in files',
  TaskOutput: 'get the output of background work',
  BashOutput: 'get the output of a background command',
  TaskStop: 'stop background work',
  KillShell: 'stop a background command',
  Monitor: 'run a command and follow its output',
  EnterWorktree: 'make a git worktree and work in it',
  ExitWorktree: 'go back from that worktree',
  ToolSearch: 'look for a tool among those that you have',
  ListMcpResourcesTool: "list an MCP server's resources",
  ReadMcpResourceTool: "read an MCP server's resource",
  PushNotification: 'tell the user',
};

export const AGENT_TEAMS = 'agent teams';
export const WORKFLOWS = 'workflow scripts';

/** What no plain verb stands in for. */
export const TOOL_FEATURES = [
  {
    feature: AGENT_TEAMS,
    tools: ['TeamCreate', 'TeamDelete', 'Teammate', 'SendMessage', 'ListAgents'],
    instead: "give each teammate's work to a subagent or do it yourself, and pass their results on",
  },
  {
    feature: 'scheduled runs',
    tools: ['CronCreate', 'CronList', 'CronDelete', 'ScheduleWakeup', 'RemoteTrigger'],
    instead: 'tell the user what to run and when, and do not say that it is scheduled',
  },
  { feature: WORKFLOWS, tools: ['Workflow'], instead: 'read the script and take its steps yourself' },
  { feature: 'hosted pages', tools: ['Artifact'], instead: 'write the page to a file, and give the user its path' },
];

const ALIASES = new Map([
  ['Agent', 'Task'],
  ['SlashCommand', 'Skill'],
  ['MultiEdit', 'Edit'],
]);

/** Every name, with the aliases. */
export const CLAUDE_TOOLS: readonly string[] = [
  ...new Set([...Object.keys(TOOL_MEANINGS), ...[...ALIASES].flat(), ...TOOL_FEATURES.flatMap(({ tools }) => tools)]),
];

export function usualName(tool: string): string {
  return ALIASES.get(tool) ?? tool;
}
