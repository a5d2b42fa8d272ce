// A plugin with hooks and a server, published where `add` finds it.
import { expect } from 'vitest';
import { plugin, world } from './origins.js';

export const SETTINGS = '.gemini/settings.json';
export const MINE = { [SETTINGS]: '{\n  // mine\n  "theme": "dark"\n}' };

export function kit({ hooks = [], server, text = 'Bake.' }, name = 'kit', folder = '') {
  const handlers = hooks.map((command) => ({ type: 'command', command }));
  return {
    ...plugin(name, '1.0.0', { bake: text }, folder),
    ...(hooks.length > 0 && {
      [`${folder}hooks/hooks.json`]: JSON.stringify({ hooks: { PreToolUse: [{ matcher: 'Bash', hooks: handlers }] } }),
    }),
    ...(server && { [`${folder}.mcp.json`]: JSON.stringify({ mcpServers: { oven: server } }) }),
  };
}

export const OVEN = { command: 'oven-server', args: ['--hot'] };
export const BOTH = { hooks: ['echo first'], server: OVEN };

export async function published(parts, flags) {
  const here = await world(MINE);
  const release = (next) => here.commit('ann/kit', kit(next));
  release(parts);
  if (flags !== undefined) expect((await here.askconv(`add ann/kit -t gemini ${flags}`.trim())).code).toBe(0);
  const kinds = () => ['BeforeTool', 'oven'].filter((word) => here.tree()[SETTINGS].includes(word));
  return { ...here, release, kinds };
}
