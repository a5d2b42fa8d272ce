// `context: fork`: Claude Code gives the text to a subagent as its task, with the prompt and the tools of `agent`.
import { diagnose } from '../../core/diagnostics/index.js';
import { textOf } from '../../source/frontmatter.js';
import { type ComponentFile, field } from '../analyse/markdown-file.js';
import type { TargetLayout } from '../layout/index.js';
import { componentNamed } from '../names/lookup.js';

export const FORK_KEYS: readonly string[] = ['context', 'agent'];

/** Claude Code's own agents that change no file. */
const EXPLORERS = ['Explore', 'Plan'];

export function isFork(doc: ComponentFile): boolean {
  return doc.component.kind !== 'agent' && field(doc, 'context') === 'fork';
}

/** The note that asks the model to do what Claude Code would. A frontmatter that is kept whole needs none. */
export function portFork(doc: ComponentFile, asks: boolean, layout: TargetLayout): string {
  reportBareAgent(doc, layout);
  return layout.locate(doc.component).format.keys === 'all' ? '' : forkNote(doc, asks, layout);
}

/** A text that asks the user and names no agent stays where the user is. */
function forkNote(doc: ComponentFile, asks: boolean, layout: TargetLayout): string {
  const { name: runtime, agentTypes } = layout.target;
  const place = doc.placeOfKey('context');
  const written = textOf(field(doc, 'agent')) ?? '';
  const own = componentNamed(written, 'agent', layout);
  const location = own && layout.locate(own);
  const explores = !own && EXPLORERS.includes(written);
  const builtIn = explores ? agentTypes?.explorer : asks ? undefined : agentTypes?.general;
  const agent = location ? (location.kind === 'agent' ? location.fullName : undefined) : builtIn;
  if (agent) {
    layout.report(diagnose('fork-in-words', place, { runtime, agent }));
    return `This is work for the \`${agent}\` agent. Start it with the rest of this file and the user's arguments as its task, and pass on its answer. Do the work yourself only if you are a subagent, or cannot start one.`;
  }
  if (!location && !explores) {
    layout.report(diagnose('dropped-key', place, { runtime, key: 'context' }));
    return '';
  }
  layout.report(diagnose('fork-lost', place, { runtime, agent: written }));
  return location
    ? `First load the skill \`${location.fullName}\`, and keep to it during this work.`
    : 'Edit no files during this work.';
}

/** Claude Code does not look for `agent: judge` in the plugin itself, and the port does no more than it does. */
function reportBareAgent(doc: ComponentFile, layout: TargetLayout): void {
  const agent = textOf(field(doc, 'agent')) ?? '';
  const meant = `${doc.plugin.pluginName}:${agent}`;
  if (!doc.plugin.pluginName || !componentNamed(meant, 'agent', layout)) return;
  layout.report(diagnose('agent-not-found', doc.placeOfKey('agent'), { agent, meant }));
}
