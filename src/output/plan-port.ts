import { mirrorEdits } from '../render/mirror.js';
import { decode } from '../source/decode.js';
import { isMarkdown, type Source } from '../source/model.js';
import { resolveTargets } from '../targets/index.js';
import { applyEdits } from '../text/edits.js';
import { findFrontmatter } from '../text/frontmatter.js';
import type { Plan, PlanOptions } from './model.js';
import { startDraft } from './plan-draft.js';
import { preambleOptions, recordQuestions } from './plan-questions.js';

/** Plans each markdown file as a skill. */
export function planPort(sources: readonly Source[], options: PlanOptions): Plan {
  const draft = startDraft(options.global);
  for (const [source, { files }] of sources.entries()) {
    for (const file of files) {
      const text = isMarkdown(file.path) ? decode(file.bytes)?.text : undefined;
      if (text === undefined) continue;
      const rewrite = recordQuestions(text, file.shownAs, draft);
      const name = file.path
        .toLowerCase()
        .replace(/\.\w+$/, '')
        .replace(/[^a-z0-9]+/g, '-');
      for (const target of resolveTargets(options.targets)) {
        const edited = applyEdits(text, mirrorEdits(text, rewrite, preambleOptions(target, options, false)));
        const body = edited.slice(findFrontmatter(edited)?.bodyStart ?? 0);
        const bytes = Buffer.from(`---\nname: "${name}"\ndescription: "${name}"\n---\n${body}`);
        const path = `${options.global ? '' : `${target.projectFolder}/`}skills/${name}/SKILL.md`;
        const invocation = target.skills.invocation.replace('{name}', name);
        draft.addFile({ path, bytes, executable: false, target: target.id, source }, file.shownAs);
        draft.invocables.push({ target: target.id, kind: 'skill', name, path, invocation });
      }
    }
  }
  return draft.finish();
}
