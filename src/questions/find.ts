import { rangeAt } from '../text/search.js';
import { readers } from './dialects/index.js';
import { type Document, isHeading, type Line } from './document.js';
import { saysMultiple } from './grammar/keys.js';
import { type Lead, openLead, passLine, passSite, reaches } from './lead.js';
import { namesTool } from './name.js';
import type { Shield } from './shields.js';
import type { Site } from './site.js';
import { isExample, isHistory, isInShownFile } from './teaching.js';
import { findProseNames, isCodeLine } from './usage.js';

export interface Findings {
  /** In order, each with the line of the mention that owns it, if one does. */
  sites: (Site & { owner?: Line })[];
  /** Lines that are about the tool, and whose names therefore stay. */
  about: Set<Line>;
}

/** Walks once through a file that names the tool, and offers each line to the dialects. */
export function findSites(document: Document, shields: readonly Shield[]): Findings {
  const findings: Findings = { sites: [], about: new Set() };
  let headings: Line[] = [];
  let lead: Lead | undefined;
  for (let line = document.lines[0]; line; line = document.lines[line.index + 1]) {
    if (line.content === '') continue;
    if (isHeading(line)) headings = [...headings.filter((outer) => levelOf(outer) < levelOf(line as Line)), line];
    const isNamed = namesTool(line.body);
    if (rangeAt(shields, line.start) || isInShownFile(document, line) || (isNamed && isHistory(line, headings))) {
      if (isNamed) findings.about.add(line);
      lead = undefined;
      continue;
    }
    if (lead && !reaches(lead, line)) lead = undefined;
    if (isNamed && !isCodeLine(line) && findProseNames(line.body).length > 0) lead = openLead(document, line);

    const site = line.edge ? undefined : readSite(document, line, lead);
    const isShielded =
      site && (rangeAt(shields, site.last.start) || site.first.index <= (findings.sites.at(-1)?.last.index ?? -1));
    if (!site || isShielded) {
      lead = lead && passLine(lead, line);
      continue;
    }
    if (isExample(document, site.first, headings) || isHistory(site.first, headings)) {
      for (const each of document.lines.slice(site.first.index, site.last.index + 1)) findings.about.add(each);
    } else {
      findings.sites.push({ ...withLeadFlag(document, site, lead), owner: lead?.line });
    }
    lead = lead && passSite(lead, site.last);
    line = site.last;
  }
  return findings;
}

function readSite(document: Document, line: Line, lead: Lead | undefined): Site | undefined {
  for (const read of readers) {
    const site = read(document, line, lead);
    if (site) return site;
  }
  return undefined;
}

/** A multi-select is as often flagged in the sentence above, a remark or the question itself as by its key. */
function withLeadFlag(document: Document, site: Site, lead: Lead | undefined): Site {
  const source = document.text.slice(site.first.start, site.last.end);
  if (/multi(?:[-_ ]?select|ple)[*"'`]*\s*[:=>]/i.test(source) && !/multi\S*: ?true/i.test(site.first.body))
    return site;
  const above = document.lines[site.first.index - 1]?.body || document.lines[site.first.index - 2]?.body;
  const below = document.lines[site.last.index + 1]?.body || document.lines[site.last.index + 2]?.body;
  const context = [
    lead?.isDirect && lead.before + lead.after,
    lead && site.first.index - 1 >= lead.from && above,
    site.first.body,
    /^\W*multi/i.test(below ?? '') && below,
  ];
  const isFlagged = site.questions.length === 1 && saysMultiple(context.filter(Boolean).join('\n').slice(0, 6000));
  const questions = site.questions.map((question) => {
    const multiple = isFlagged || saysMultiple([question.text, ...(question.notes ?? [])].join('\n'));
    return multiple && (question.options.length > 0 || question.runtimeOptions) ? { ...question, multiple } : question;
  });
  return { ...site, questions };
}

function levelOf(heading: Line): number {
  return heading.content.indexOf(' ');
}
