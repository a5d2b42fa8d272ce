import { homedir } from 'node:os';
import { join } from 'node:path';

/** A plugin's `CLAUDE_PLUGIN_DATA`, which its hooks and servers share. It outlasts updates. */
export function dataPath(plugin: string): string {
  return join(process.env.XDG_DATA_HOME || join(homedir(), '.local/share'), 'askconv', plugin);
}
