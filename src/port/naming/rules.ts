interface Row<Verdict> {
  name: string;
  verdict: Verdict;
  /** A text that this very rule decides. The tests run it. */
  example: string;
  /** What the example turns into, where the verdict is a rewording. */
  becomes?: string;
}

export interface Rule<Subject, Verdict> extends Row<Verdict> {
  when: (subject: Subject) => boolean;
}

/** The first rule that applies decides. The last has no condition. */
export type Rules<Subject, Verdict> = readonly [...Rule<Subject, Verdict>[], Row<Verdict>];

export interface Decision<Verdict> {
  verdict: Verdict;
  /** The name of the rule that gave it. */
  rule: string;
}

export function decide<Subject, Verdict>(rules: Rules<Subject, Verdict>, subject: Subject): Decision<Verdict> {
  const { name, verdict } = rules.find((rule) => !('when' in rule) || rule.when(subject)) as Row<Verdict>;
  return { verdict, rule: name };
}
