import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLink, writeLink } from '../../web/state/link.ts';
import { INITIAL, PANELS, SPEEDS, VIEWS } from '../../web/state/state.ts';

test('defaults are left out, and the rest is readable', () => {
  expect(writeLink(INITIAL)).toBe('');
  const state = {
    ...INITIAL,
    method: 'girvan-newman',
    step: 11,
    overrides: [{ step: 9, choice: [2, 13] }],
  };
  expect(writeLink(state)).toBe('#graph=karate&method=girvan-newman&choose=9:3-14&step=11');
  expect(readLink('#resolution=1&sweeps=full&utm_source=mail')).toEqual(INITIAL);
});

test('every state comes back from its link', () => {
  const choice = fc.tuple(fc.nat(99), fc.nat(99));
  const coordinate = fc.integer({ min: -9999, max: 9999 }).map((it) => it / 100);
  const changes = fc.record(
    {
      graph: fc.oneof(
        fc.string({ minLength: 1 }),
        fc.webUrl({ withQueryParameters: true }).map((it) => `url:${it}`),
      ),
      options: fc.record(
        { seed: fc.nat(), resolution: fc.constantFrom(0, 0.35, 1e-7) },
        { requiredKeys: [] },
      ),
      overrides: fc.array(choice).map((all) => all.map((it, step) => ({ step, choice: it }))),
      step: fc.oneof(fc.nat(9999), fc.constantFrom('best', 'end', { k: 3 })),
      by: fc.constantFrom('move', 'sweep', 'level'),
      speed: fc.constantFrom(...SPEEDS),
      view: fc.constantFrom(...VIEWS),
      panel: fc.constantFrom(...PANELS),
      truth: fc.string({ unit: 'grapheme' }),
      unfold: fc.boolean(),
      open: fc.oneof(fc.constant('q'), choice),
      source: fc.nat(99),
      node: fc.nat(99),
      moved: fc.array(fc.tuple(fc.nat(99), coordinate, coordinate)),
    },
    { requiredKeys: [] },
  );
  const roundTrip = (change) => {
    expect(readLink(writeLink({ ...INITIAL, ...change }))).toEqual({ ...INITIAL, ...change });
  };
  fc.assert(fc.property(changes, roundTrip), { seed: 7, numRuns: 500 });
});

test.each([
  ['method=luvain', 'no method “luvain”. Use one of: louvain'],
  ['stpe=3', 'no link part “stpe”'],
  ['step=-1', 'step must be a whole number'],
  ['resolution=big', 'resolution must be a number'],
  ['method=greedy&by=sweep', 'no step size “sweep”'],
  ['choose=9', 'choose must be a step and a pair'],
  ['v=2', 'newer release'],
])('#%s is refused with its cause', (fragment, message) => {
  expect(() => readLink(`#${fragment}`)).toThrow(message);
});

test.each([
  '#lab=resolution',
  '#lab=paint&show=matrix&pair=1-34&paint=AB-A',
  '#lab=compare&graph=lfr,nodes:300&seed=2&a=louvain:7&b=truth:planted',
  '#lab=compare&input=table&table=12',
  '#graph=karate&start=A.AB.-&paint=A.AB.-',
])('%s comes back as it was', (link) => {
  expect(writeLink(readLink(link))).toBe(link);
});

test.each([
  ['lab=pain', 'no lab “pain”'],
  ['lab=resolution&cliques=1', 'cliques must be a whole number from 3'],
  ['cliques=30', 'no link part “cliques”'],
  ['lab=generators&make=lfr,mu:1', 'no option “mu”'],
  ['lab=benchmark&make=erdos-renyi', 'sbm, lfr or farz'],
  ['paint=a1', 'a capital letter or -'],
  ['method=greedy&start=AB', 'no option “start”'],
])('#%s is refused with its cause', (fragment, message) => {
  expect(() => readLink(`#${fragment}`)).toThrow(message);
});
