import type { Component } from '../../source/component.js';
import type { SourcePlugin } from '../../source/plugins.js';

/** What a run ports. Other components keep their names, so that each file comes out as it would in a whole run. */
export interface Choice {
  /** Each brings its hooks and servers. */
  plugins: readonly SourcePlugin[];
  components: ReadonlySet<Component>;
}

export function chooseAll(plugins: readonly SourcePlugin[]): Choice {
  return { plugins, components: new Set(plugins.flatMap(({ components }) => components)) };
}
