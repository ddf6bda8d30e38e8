import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { whole } from '../../web/engine/narration/text.ts';

test('thousands are grouped as Intl groups them', () => {
  const numbers = fc.oneof(
    fc.maxSafeInteger(),
    fc.integer().map((it) => it / 8),
  );
  fc.assert(
    fc.property(numbers, (it) => {
      expect(whole(it)).toBe(it.toLocaleString('en-US'));
    }),
    { seed: 1, examples: [[0], [999], [1000], [-1000], [100_000]] },
  );
});
