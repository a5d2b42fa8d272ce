import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { avoidsRanges } from '../../core/search.js';
import type { SourcePlugin } from '../../source/plugins.js';
import type { FileReferences } from '../analyse/scan.js';
import { isInSample } from '../paths/usage.js';
import { calledKind } from './name-rules.js';

/** Most files have none of these. */
const CALL = /agent_type|agentType|Task\(|Agent\(|Skill\(/g;
const FULL_NAME = /(?<![\w:/-])(?<plugin>[a-z][\w-]*)(?::[a-z][\w-]*)+(?![\w:{$<*-])/;
/** As in `my-plugin:reviewer`, which shows how a name is formed. */
const STAND_IN = /^(?:(?:my|your|other|some)-)?(?:plugin|namespace)(?:-?name)?$/;
const REACH = 60;
const LONGEST_NAME = 200;

/** Calls of an agent or a skill whose plugin is not among `plugins`. Once for each name. */
export function* checkAbsentPlugins(
  { doc, references }: FileReferences,
  plugins: readonly SourcePlugin[],
): Generator<Diagnostic> {
  const seen = new Set<string>();
  for (const { index } of doc.body.matchAll(CALL)) {
    const match = FULL_NAME.exec(doc.body.slice(index, index + REACH + LONGEST_NAME));
    if (!match || match.index > REACH) continue;
    const [name, plugin = ''] = match;
    const start = index + match.index;
    const kind = calledKind(doc.body.slice(Math.max(0, start - REACH), start));
    if (!kind || seen.has(name) || STAND_IN.test(plugin) || isInSample(doc, start)) continue;
    seen.add(name);
    const isKnown = !avoidsRanges(references)({ start, end: start + name.length });
    if (isKnown || plugins.some(({ pluginName }) => pluginName === plugin)) continue;
    yield diagnose('plugin-not-chosen', doc.placeAt(start), { name: `the ${kind} ${name}`, plugin, isAbsent: true });
  }
}
