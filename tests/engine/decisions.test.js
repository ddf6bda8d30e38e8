// Links name steps, so no change to a method may change a decision on the gallery.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { galleryGraph, jsonOf } from './support.js';

const frozen = jsonOf('frozen/decisions.json');

test.each(frozen)('$graph, $method, $options', ({ graph, method, options, stepCount, digest }) => {
  const run = galleryGraph(graph).run(method, options);
  const records = createHash('sha256').update(run.replay.trace.records.join());
  expect([run.stepCount, records.digest('hex').slice(0, 16)]).toEqual([stepCount, digest]);
});
