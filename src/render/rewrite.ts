import { type Diagnostic, diagnose } from '../diagnostics/index.js';
import { type Document, type Line, nextFilled, scan, wrappedAbove } from '../questions/document.js';
import { type Findings, findSites } from '../questions/find.js';
import type { Mention } from '../questions/model.js';
import { findNames, namesTool } from '../questions/name.js';
import { findShields, MENU_MARK } from '../questions/shields.js';
import { type Site, unreadable } from '../questions/site.js';
import { isCodeLine } from '../questions/usage.js';
import { type Edit, sortEdits } from '../text/edits.js';
import { rangeAt } from '../text/search.js';
import { keepsEveryWord } from './lossless.js';
import { rewordEdits } from './mention.js';
import { MULTI_SELECT } from './menu.js';
import { blockEnd, followBlock, isEmbedded, replaceSite } from './place.js';
import { findPreamble, type Needs, NO_NEEDS } from './preamble.js';
import { findToolLists } from './tool-lists.js';

/** What conversion does to one file's questions and mentions. It is the same for every target. */
export interface Rewrite {
  /** Menus and reworded mentions, in the frontmatter's prose too. Tool lists and the preamble are not among them. */
  edits: Edit[];
  mentions: Mention[];
  needs: Needs;
  diagnostics: Diagnostic[];
}

type OwnedSite = Findings['sites'][number];

/** `text` is normalised; `path` is only for diagnostics. */
export function rewriteQuestions(text: string, path: string): Rewrite {
  const preamble = text.includes('askconv:preamble') ? findPreamble(text) : undefined;
  const body = preamble ? text.slice(0, preamble.start) + text.slice(preamble.end) : text;
  const wasConverted = preamble !== undefined && /question tool|Ask the user/i.test(body);
  const earlier = wasConverted ? { ...NO_NEEDS, asks: true, multiSelect: body.includes(MULTI_SELECT) } : NO_NEEDS;
  if (!namesTool(body)) return { edits: [], mentions: [], needs: earlier, diagnostics: [] };

  const document = scan(text);
  const shields = findShields(document);
  const { sites: found, about } = findSites(document, shields);
  const { sites, edits: menus } = placeMenus(document, found);
  const toolLists = findToolLists(text);
  const edits = [...menus];
  const mentions: Mention[] = [];
  const siteRanges = sites.map((site) => ({ start: site.first.start, end: site.last.end + 1, site }));
  const ownedBy = new Map<Line, OwnedSite>();
  for (const site of sites) {
    const isNamed =
      namesTool(text.slice(site.first.start, site.last.end)) &&
      (site.owner === undefined ||
        site.owner === site.first ||
        (/call|yaml|json|xml/.test(site.dialect) && namesTool(site.first.body)));
    const owner = isNamed
      ? document.lineAt(site.first.start + (findNames(text.slice(site.first.start, site.last.end))[0]?.index ?? 0))
      : site.owner;
    if (owner && !ownedBy.has(owner)) ownedBy.set(owner, site);
    else
      mentions.push({
        line: site.first.index + 1,
        column: site.first.bodyStart - site.first.start + 1,
        ...report(site),
      });
  }

  let nameInCode = false;
  for (const line of document.lines) {
    if (!namesTool(line.content)) continue;
    const shield = rangeAt(shields, line.start)?.kind;
    if (shield === 'own') continue;
    const written = text.slice(line.start, line.end).replaceAll('\u00a0', ' ');
    const isInMenu = rangeAt(menus, line.bodyStart) !== undefined;
    const isToolList = shield === 'frontmatter' && rangeAt(toolLists, line.start) !== undefined;
    const holder = rangeAt(siteRanges, line.start)?.site;
    const isProse =
      shield === 'frontmatter'
        ? !isToolList && isDescription(document, line)
        : !about.has(line) && !isCodeLine(line) && !(holder?.problem && line.fence);
    const own = isProse && !isInMenu ? rewordEdits(written, wrappedAbove(document, line)) : [];
    for (const edit of own) edits.push({ ...edit, start: line.start + edit.start, end: line.start + edit.end });

    const names = findNames(written);
    const site = ownedBy.get(line);
    for (const name of names) {
      const isChanged = isInMenu || isToolList || rangeAt(own, name.index) !== undefined;
      nameInCode ||= !isChanged && shield === undefined && !written.startsWith('select:', name.index - 7);
      const dialect = shield === 'frontmatter' ? 'frontmatter' : isChanged || about.has(line) ? 'inline' : 'code';
      const outcome =
        site && name === names.at(-1)
          ? report(site)
          : ({ dialect, outcome: isChanged ? 'reworded' : 'left', questions: [] } as const);
      mentions.push({ line: line.index + 1, column: name.index + 1, ...outcome, questions: [...outcome.questions] });
    }
  }

  const callsInCode = document.lines.some(
    (line) =>
      line.fence &&
      !about.has(line) &&
      !rangeAt(shields, line.start) &&
      /(?:AskUserQuestion|mcp_Question)\w* ?\(/.test(line.body),
  );
  const asks =
    earlier.asks || sites.length > 0 || callsInCode || toolLists.some((list) => !list.denies) || edits.length > 0;
  const multiSelect = earlier.multiSelect || sites.some((site) => site.questions.some((question) => question.multiple));
  return {
    edits: sortEdits(edits),
    mentions: mentions.sort((a, b) => a.line - b.line || a.column - b.column),
    needs: { asks, multiSelect, nameInCode },
    diagnostics: sites.flatMap(({ problem, first }) =>
      problem
        ? diagnose(
            problem === 'may-be-options' ? 'possible-question' : 'unreadable-question',
            { path, line: first.index + 1, column: first.indent + first.quote.length + 1 },
            { problem },
          )
        : [],
    ),
  };
}

function isDescription(document: Document, line: Line): boolean {
  let key: Line | undefined = line;
  while (key && (key.indent > 0 || key.content === '')) key = document.lines[key.index - 1];
  return /^(?:description|when_to_use|argument-hint):/.test(key?.content ?? '');
}

function report({ dialect, problem, questions }: Site): Pick<Mention, 'dialect' | 'outcome' | 'questions'> {
  if (problem) return { dialect, outcome: 'unreadable', questions };
  if (questions.some(({ options }) => options.length > 0)) return { dialect, outcome: 'menu', questions };
  return {
    dialect,
    outcome: questions.some(({ runtimeOptions }) => runtimeOptions) ? 'runtime-options' : 'reworded',
    questions,
  };
}

function placeMenus(document: Document, found: readonly OwnedSite[]): { sites: OwnedSite[]; edits: Edit[] } {
  const sites: OwnedSite[] = [];
  const edits: Edit[] = [];
  const followers = new Map<Line, OwnedSite[]>();
  const keptFences = new Set(
    found.filter((site) => !site.problem && (site.stays || isEmbedded(document, site))).map((site) => site.first.fence),
  );
  for (let at = 0; at < found.length; at++) {
    const site = found[at] as OwnedSite;
    if (site.problem) {
      sites.push(site);
    } else if (site.stays || (site.first.fence && keptFences.has(site.first.fence))) {
      const end = blockEnd(document, site);
      if (nextFilled(document, end)?.content === MENU_MARK) continue;
      followers.set(end, followers.get(end) ?? []);
      followers.get(end)?.push(site);
      sites.push(site);
    } else {
      const run = [site];
      for (
        let next = found[at + 1];
        next &&
        site.first.fence &&
        next.first.fence === site.first.fence &&
        !next.problem &&
        next.start === undefined &&
        nextFilled(document, (run.at(-1) as Site).last) === next.first;
        next = found[at + 1]
      ) {
        run.push(next);
        at++;
      }
      const whole = { ...site, last: (run.at(-1) as Site).last, questions: run.flatMap(({ questions }) => questions) };
      const edit = replaceSite(document, whole, edits.at(-1)?.end ?? -1);
      const isWhole = keepsEveryWord(document.text.slice(edit.start, edit.end), edit.text);
      if (isWhole) edits.push(edit);
      for (const each of run)
        sites.push(
          isWhole ? each : { ...unreadable(each.dialect, each.first, each.last, 'would-lose-text'), owner: each.owner },
        );
    }
  }
  for (const [end, held] of followers) edits.push(followBlock(document, held, end));
  return { sites, edits: sortEdits(edits) };
}
