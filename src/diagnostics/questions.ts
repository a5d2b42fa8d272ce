import { kind } from './kind.js';

export const questionKinds = {
  'unreadable-question': kind<{ reason: string }>(
    'warning',
    ({ reason }) =>
      `this question was kept as written, not made a menu: ${reason}. Give each option a line of its own under "options:", or put <!-- askconv-ignore --> above it`,
  ),
};
