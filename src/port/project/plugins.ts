import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { asObject, type JsonObject } from '../../core/json.js';
import type { PlanOptions } from '../../core/plan.js';
import { shellWord } from '../../core/shell.js';
import type { SourcePlugin } from '../../source/plugins.js';
import { enabledPlugins, findSetup, settingsFiles, settingValues } from '../../source/project/settings.js';

/** Claude Code knows these marketplaces without a setting. */
const BUILT_IN: JsonObject = { 'claude-plugins-official': { source: { repo: 'anthropics/claude-plugins-official' } } };

/** A project's plugins are not in it, so each gets the line that installs it. A user's are ported if they are installed. */
export function checkEnabledPlugins(project: SourcePlugin, { targets, global }: PlanOptions): Diagnostic[] {
  const files = settingsFiles(project);
  const ported = findSetup(project)?.plugins.map(({ listing }) => listing.name) ?? [];
  const known: JsonObject = Object.assign(
    {},
    BUILT_IN,
    ...settingValues(files, 'extraKnownMarketplaces').map(asObject),
  );
  return enabledPlugins(files).flatMap((id) => {
    const [name = '', marketplace = ''] = id.split('@');
    if (ported.includes(name)) return [];
    const origin = marketplaceOrigin(asObject(asObject(known[marketplace])?.source) ?? {});
    const flags = `--plugin ${shellWord(name)} --target ${targets.join(',')}${global ? ' --global' : ''}`;
    const remedy = origin
      ? `Run: askconv add ${shellWord(origin)} ${flags}`
      : `Run, with the address of the marketplace ${marketplace}: askconv add <owner/repo> ${flags}`;
    const file = files.findLast((each) => enabledPlugins([each]).includes(id));
    return diagnose('plugin-not-ported', { path: file?.shownAs ?? project.shownAs }, { id, remedy });
  });
}

function marketplaceOrigin({ source, repo, url, path, ref }: JsonObject): string | undefined {
  if (source === 'directory') return typeof path === 'string' ? path : undefined;
  const address = source === 'git' ? url : repo;
  return typeof address === 'string' ? address + (typeof ref === 'string' ? `#${ref}` : '') : undefined;
}
