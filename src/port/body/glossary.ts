import { TOOL_FEATURES, TOOL_MEANINGS } from '../../core/claude-tools.js';
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import type { ComponentKind } from '../../core/plan.js';
import type { MarkdownFile } from '../analyse/markdown-file.js';
import type { TargetLayout } from '../layout/index.js';
import { fillName } from '../layout/locations.js';
import { rootPath } from '../paths/rewrite.js';
import { MODEL_AGENT } from './tool-uses.js';

const MEANINGS = { ...TOOL_MEANINGS, run_in_background: 'go on without waiting if you can, or else wait' };

/** A model needs no note on these, unless the config gives one a name of the runtime's. */
const SELF_EVIDENT = new Set(
  'Read Write Edit Bash Grep Glob LS WebFetch WebSearch NotebookRead NotebookEdit PowerShell'.split(' '),
);

/** No tool for files stands in for these, and a model without them may make up what it would have found. */
const WEB_STAND_INS = {
  WebFetch: 'fetch the URL in another way, such as with `curl`',
  WebSearch: 'use another way to search the web',
};

/** Warns once of each feature that the files of one plugin use. In a supporting file, only a call is a use. */
export function* checkFeatureTools(
  scans: readonly { doc: MarkdownFile; tools: Map<string, number> }[],
): Generator<Diagnostic> {
  for (const { feature, tools } of TOOL_FEATURES) {
    const uses = scans.flatMap(({ doc, tools: used }) => {
      const found = [...used].find(
        ([name]) => [...tools, feature].includes(name) && (doc.component || doc.body.includes(`${name}(`)),
      );
      return found ? { doc, tool: found[0], offset: found[1] } : [];
    });
    const [first] = uses;
    if (!first) continue;
    yield diagnose('claude-tool', first.doc.placeAt(first.offset), { tool: first.tool, feature, files: uses.length });
  }
}

/** Notes that say what the tools used by a file, and by the files that it leads to, are on this target. */
export function glossary(doc: MarkdownFile, uses: (tool: string) => boolean, layout: TargetLayout): string[] {
  const configured = layout.options.tools?.[layout.target.id] ?? {};
  const names = { ...layout.target.tools, ...configured };
  const own = (tool: string): string => (names[tool] ? ` (\`${names[tool]}\`)` : '');
  const plain = Object.entries(MEANINGS)
    .filter(([tool]) => uses(tool) && names[tool] !== tool && (!SELF_EVIDENT.has(tool) || tool in configured))
    .map(([tool, meaning]) => `\`${tool}\`: ${meaning}${own(tool)}`);
  const agentFile = uses('Task') && filePattern('agent', doc, layout);
  return [
    plain.length > 0 && `Tool names are Claude Code's; use your own. ${plain.join('; ')}.`,
    ...Object.entries(WEB_STAND_INS)
      .filter(([tool]) => uses(tool) && !names[tool] && layout.target.lacksTools?.includes(tool))
      .map(
        ([tool, instead]) =>
          `There is no \`${tool}\` here: ${instead}. If you cannot, say so, and do not guess the result.`,
      ),
    uses('Task') &&
      `\`Task\` or \`Agent\` means: give the prompt to a subagent${own('Task')}, the one that \`subagent_type\` names or else a general one, on your own model. If you cannot, do that work yourself${agentFile ? `, following ${agentFile}` : ''}.`,
    uses('resume') &&
      'To `resume` an agent means: give the new prompt to that same subagent. If you cannot, start another, and give it the earlier prompt and result too.',
    uses(MODEL_AGENT) &&
      `A Haiku, Sonnet or Opus agent is a subagent${own('Task')} on your own model. If you cannot start one, do its work yourself.`,
    ...featureNotes(uses),
  ].filter((note) => typeof note === 'string');
}

function featureNotes(uses: (tool: string) => boolean): string[] {
  return TOOL_FEATURES.flatMap(({ feature, tools, instead }) => {
    const used = tools.filter(uses).map((tool) => `\`${tool}\``);
    if (used.length === 0 && !uses(feature)) return [];
    const what = used.length > 0 ? `${used.join(', ')} for ${feature}` : feature;
    return `Claude Code has ${what}. If you have no such tool, ${instead}.`;
  });
}

/** What a call of the tool that loads a skill comes to, for a model that has such a tool or none. */
export function skillCallNote(doc: MarkdownFile, hasTool: boolean, layout: TargetLayout): string {
  const name = layout.options.tools?.[layout.target.id]?.Skill ?? layout.target.tools?.Skill;
  const commandFile = filePattern('command', doc, layout);
  const load = hasTool
    ? `load that skill${name ? ` (\`${name}\`)` : ''}`
    : `read ${filePattern('skill', doc, layout) ?? "that skill's file"}`;
  return `\`Skill\` or \`SlashCommand\` means: ${load}${commandFile ? `, or read ${commandFile},` : ''} and follow it with the given arguments.`;
}

/** Where the model finds the components of a kind by name. */
function filePattern(kind: ComponentKind, doc: MarkdownFile, layout: TargetLayout): string | undefined {
  const location = layout.sample(kind);
  const root = rootPath(doc, layout);
  if (location?.kind === 'skill' && kind !== 'skill')
    return kind === 'agent' ? "the skill of the agent's name" : undefined;
  return location && root && `\`${root}/${fillName(location.format.path, 'NAME')}\``;
}
