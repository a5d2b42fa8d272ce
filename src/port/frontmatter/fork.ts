// `context: fork`: Claude Code gives the text to a subagent as its task, with the prompt and the tools of `agent`.

import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { scalarText } from '../../source/frontmatter.js';
import { type ComponentFile, field } from '../analyse/markdown-file.js';
import type { TargetLayout } from '../layout/index.js';
import { componentNamed } from '../names/lookup.js';

export const FORK_KEYS: readonly string[] = ['context', 'agent'];

/** Claude Code's own agents that change no file. */
const EXPLORERS = ['Explore', 'Plan'];

export function isFork(doc: ComponentFile): boolean {
  return doc.component.kind !== 'agent' && field(doc, 'context') === 'fork';
}

/**
 * The note that asks the model to do what Claude Code would. A text that asks the user and names
 * no agent stays where the user is.
 */
export function portFork(
  doc: ComponentFile,
  asks: boolean,
  layout: TargetLayout,
): { note: string; diagnostic: Diagnostic } {
  const { name: runtime, agentTypes } = layout.target;
  const place = doc.placeOfKey('context');
  const written = scalarText(field(doc, 'agent')) ?? '';
  const own = componentNamed(written, 'agent', layout);
  const location = own && layout.locate(own);
  const explores = !own && EXPLORERS.includes(written);
  const general = asks ? undefined : agentTypes?.general;
  const builtIn = explores ? agentTypes?.explorer : general;
  const agent = location ? location.kind === 'agent' && location.fullName : builtIn;
  if (agent) {
    const note = `This is work for the \`${agent}\` agent. Start it with the rest of this file and the user's arguments as its task, and pass on its answer. Do the work yourself only if you are a subagent, or cannot start one.`;
    return { note, diagnostic: diagnose('fork-in-words', place, { runtime, agent }) };
  }
  if (!location && !explores) {
    return { note: '', diagnostic: diagnose('dropped-key', place, { runtime, key: 'context' }) };
  }
  const note = location
    ? `First load the skill \`${location.fullName}\`, and keep to it during this work.`
    : 'Edit no files during this work.';
  return { note, diagnostic: diagnose('fork-lost', place, { runtime, agent: written }) };
}

/** Claude Code does not look for `agent: judge` in the plugin itself, and the port does no more than it does. */
export function* checkForkAgent(doc: ComponentFile, layout: TargetLayout): Generator<Diagnostic> {
  const agent = scalarText(field(doc, 'agent')) ?? '';
  const meant = `${doc.plugin.pluginName}:${agent}`;
  if (!doc.plugin.pluginName || !componentNamed(meant, 'agent', layout)) return;
  yield diagnose('agent-not-found', doc.placeOfKey('agent'), { agent, meant });
}
