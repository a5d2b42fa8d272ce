import type { Construct, Target } from '../../targets/model.js';

/** What a target takes as it is written. The port does not look for these, so no pass changes or reports them. */
export type NativeFeatures = ReadonlySet<Construct | 'questions'>;

export function keptOn({ native = [], asking }: Target): NativeFeatures {
  return new Set(asking.keepsQuestions ? [...native, 'questions'] : native);
}
