import { isCodeOnly } from '../../source/plugins.js';
import type { PluginAnalysis } from '../analyse/index.js';
import { emitHooks } from '../hooks/index.js';
import type { TargetLayout } from '../layout/index.js';
import { limitRules } from '../limits/rules.js';
import { emitLanguageServers } from '../lsp/emit.js';
import { emitServers } from '../mcp/emit.js';
import type { PortOutput } from '../output.js';
import { portSetups } from '../project/index.js';
import type { Choice } from '../select/choice.js';
import type { PluginCode } from '../select/code.js';
import { anyFile, plannedFile } from './owner.js';
import { emitPackaging } from './packaging.js';
import { rootFiles } from './root-files.js';

/** What belongs to a plugin or a root as a whole: its packaging, hooks, servers and manifests. */
export function emitPluginParts(
  choice: Choice,
  code: PluginCode,
  analysis: PluginAnalysis,
  layout: TargetLayout,
): PortOutput[] {
  const { target, options } = layout;
  const isPackaged = options.layout === 'plugin';
  const chosen = [
    ...layout.components.filter(({ component }) => choice.components.has(component)),
    ...choice.plugins
      .filter((plugin) => isCodeOnly(plugin) && layout.packageName(plugin))
      .flatMap((plugin) => anyFile(plugin) ?? []),
  ];
  const roots = [...new Map(chosen.toReversed().map((each) => [layout.root(each.plugin), each])).values()];
  const servers = emitServers(code.servers.found, chosen, layout);
  const files = roots.flatMap((root) =>
    rootFiles(target, root.plugin, options, servers.manifestKeys.get(layout.root(root.plugin))).map((file) =>
      plannedFile(root, { ...file, isPrivate: root.file.isPrivate }, layout),
    ),
  );
  const setups = portSetups(choice, analysis, layout);
  // Also of those that are not chosen, which an earlier run may have written.
  const docs = layout.components.filter(({ plugin }) => choice.plugins.includes(plugin));
  const rules = [...setups.rules, ...docs.flatMap((doc) => limitRules(doc, layout))];
  // A plugin's entries in shared files are planned all together or not at all.
  const served = servers.settings?.length ? new Set(docs.map(({ component }) => component)) : choice.components;
  const hooks = emitHooks(code.hooks, rules, served, layout);
  // The packaging's steps come first, since a plugin is installed before its hooks can be trusted.
  return [
    isPackaged ? emitPackaging(roots, layout) : {},
    ...hooks,
    servers,
    ...emitLanguageServers(code.languageServers, layout),
    { files },
    ...setups.outputs,
  ];
}
