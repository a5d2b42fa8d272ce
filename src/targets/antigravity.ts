import { agents } from './agents.js';
import type { Target } from './model.js';

/** A name that it does not know may hang it, so this holds only those that several sources agree on. */
const agentTools = {
  Read: 'view_file',
  LS: 'list_dir',
  Write: 'write_to_file',
  Edit: 'replace_file_content',
  Bash: 'run_command',
  Grep: 'grep_search',
  Glob: 'find_by_name',
  WebFetch: 'read_url_content',
  WebSearch: 'search_web',
};

/** Its workflows are retired: a skill runs as a slash command. */
export const antigravity: Target = {
  ...agents,
  // It shares the folder, but is not known to read that plugin format.
  plugin: undefined,
  id: 'antigravity',
  name: 'Antigravity',
  retiredFolders: ['workflows'],
  userFolder: { path: '.gemini/config' },
  formerUserFolder: '.gemini/antigravity',
  skills: {
    ...agents.skills,
    keys: [...agents.skills.keys, 'disable-model-invocation'],
    manualCaveat: "`disable-model-invocation` is documented only for a plugin's skills, so the model may invoke it too",
  },
  agents: {
    path: 'agents/{name}.md',
    invocation: 'use the {name} agent',
    keys: ['name', 'model'],
    own: { keys: { tools: 'list' } },
    enforces: 'tools',
    tools: agentTools,
    // An agent with no list has no tools (google-antigravity/antigravity-cli#725).
    fields: ({ tools = Object.values(agentTools) }) => ({ tools }),
  },
};
