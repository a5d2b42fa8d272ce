import type { Place } from '../../core/diagnostics/index.js';
import type { ToolRule } from '../../core/hooks/rules.js';
import type { Component } from '../../source/component.js';
import type { SourcePlugin } from '../../source/plugins.js';
import type { AdaptedHooks } from '../../targets/hooks/model.js';
import type { Target } from '../../targets/model.js';

/** A rule for a plugin's hook adapter. That runs only askconv's own code, so it needs no consent. */
export interface PluginRule {
  plugin: SourcePlugin;
  /** Where the source says so. */
  place: Place;
  /** The skill or agent that it is for, if it is for one. */
  owner?: Component;
  rule: ToolRule;
}

/** Undefined for a target that has no hooks, or that runs Claude Code's as they are. */
export function adaptedHooks({ hooks }: Target): AdaptedHooks | undefined {
  return hooks && 'adapter' in hooks ? hooks : undefined;
}
