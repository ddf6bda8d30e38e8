import { modularityTerm, type Verdict } from '../narration/caption.ts';
import { amount, symbol } from '../narration/formula.ts';
import { capitalised, counted, listOf, say, short, type Text } from '../narration/text.ts';
import { between, choiceOf, RESOLUTION_SHOWN } from '../options.ts';
import type { Candidate, ClosenessWorking, Decision } from '../types.ts';
import type { Caption, Context, MethodDescriptor, Sheet } from './descriptor.ts';
import { formatDistance } from './distances.ts';

const [LEAD, FOLLOW, APART, ELECT, REPEAT] = [0, 1, 2, 3, 4];
const LISTED_TERMS = 5;

function isAssignment({ outcome }: Decision): boolean {
  return ['follow', 'hub', 'outlier'].includes(outcome.kind);
}

function narrate(
  { decision, taken, favourite, best, value }: Verdict,
  { names, options }: Context,
): Caption {
  const { outcome, bestCount, candidates } = decision;
  const [subject, chosen] = taken.anchors.map((it) => names.node(it).full);
  const tie = bestCount > 1 ? ' In a tie, the lowest number wins.' : '';
  const own = (detail: Text): Text => (taken === favourite ? detail : ['This is your choice.']);
  if (outcome.kind === 'lead')
    return {
      headline: say`${capitalised(chosen)} becomes a leader, with a degree of ${value(taken)}.`,
      detail: own([
        `Nodes that share five or more neighbours with a leader wait until no other is left.${tie}`,
      ]),
    };
  if (outcome.kind === 'elect')
    return {
      headline:
        taken.choice[0] === taken.choice[1]
          ? say`${capitalised(chosen)} stays the leader.`
          : say`${capitalised(chosen)} takes over from ${subject}.`,
      detail: own(say`It has the highest degree inside the community, ${value(taken)}.${tie}`),
    };
  const who = capitalised(subject);
  if (taken.choice[0] !== taken.choice[1]) {
    const depth =
      outcome.kind === 'follow' && options.closeness !== 'icloseness' ? outcome.depth : 0;
    const how = [
      '',
      'Their neighbourhoods overlap most. ',
      'One hop did not decide, so two hops count. ',
    ][depth];
    const next = candidates[1]
      ? say`${capitalised(names.node(candidates[1].anchors[1]).full)} has ${value(candidates[1])}.`
      : ['No other leader is near.'];
    return {
      headline: say`${who} follows ${chosen}, with a closeness of ${value(taken)}.`,
      detail: own(say`${how}${next}`),
    };
  }
  const rivals = best.slice(1).map((it) => [names.node(it.anchors[1]).term]);
  return rivals.length > 0
    ? {
        headline: say`${who} is as close to ${listOf(rivals, bestCount - 1)}, so it is a hub.`,
        detail: ['A hub stands between communities, and follows no leader.'],
      }
    : {
        headline: say`${who} is close to no leader, so it is ${outcome.kind === 'hub' ? 'a hub' : 'an outlier'}.`,
        detail: [
          outcome.kind === 'hub'
            ? 'It has too many neighbours to be an outlier.'
            : 'No leader is within four hops.',
        ],
      };
}

function openCloseness(
  { anchors, depth, sizes, shared, mutual, value }: ClosenessWorking,
  { names, options }: Context,
): Sheet {
  const [node, leader] = anchors.map((it) => names.node(it));
  const title = say`How close ${node.full} is to ${leader.full}`;
  const both = { groups: [{ nodes: shared.map(([it]) => it) }] };
  if (options.closeness !== 'icloseness')
    return {
      title,
      blocks: [
        {
          heading: [`The nodes within ${counted(depth, 'hop')} of each, itself included`],
          formula: say`${node.term}: ${sizes[0]},   ${leader.term}: ${sizes[1]}`,
        },
        {
          heading: ['Those within reach of both'],
          formula: [
            ...shared.flatMap(([it], at) => [at > 0 ? ', ' : '', names.node(it).term]),
            sizes[2] > shared.length ? ', …' : '',
          ],
        },
        { heading: ['The closeness is their number'], formula: [amount(value, both)] },
      ],
      legend: [],
    };
  const [su, sv] = [symbol('s', 'u'), symbol('s', 'v')];
  const terms = shared
    .slice(0, LISTED_TERMS)
    .flatMap(
      ([it, [a, b]]): Text => say`${names.node(it).term}:  ${short(a, 3)} · ${short(b, 3)}\n`,
    );
  return {
    title,
    blocks: [
      { heading: ['iCloseness is'], formula: say`Σ ${su}(k) ${sv}(k) + ${su}(v) ${sv}(u)` },
      { heading: [`The largest of the ${counted(sizes[2], 'term')} in the sum`], formula: terms },
      {
        heading: ['What each is worth to the other'],
        formula: [mutual ? `${short(mutual[0], 3)} · ${short(mutual[1], 3)}` : '0'],
      },
      { heading: ['In all'], formula: [amount(value, both)] },
    ],
    legend: [
      {
        symbol: say`${su}(k)`,
        meaning: [
          'u’s degree, times the chance that a walk from u is at k after one step or after two',
        ],
      },
    ],
  };
}

function candidateName({ anchors }: Candidate, { names }: Context, decision: Decision): Text {
  const name = names.node(anchors[1]).term;
  if (!isAssignment(decision)) return [name];
  return anchors[0] === anchors[1] ? [decision.outcome.kind] : say`follow ${name}`;
}

export const topLeaders: MethodDescriptor = {
  title: 'TopLeaders',
  summary: 'Nodes follow the closest of k leaders. Some are hubs or outliers.',
  family: 'Other kinds of group',
  options: [
    {
      name: 'k',
      label: 'Leaders k',
      help: 'Leave it empty for as many as Louvain finds communities.',
      increment: 1,
      ...between(1, 1000, 1),
    },
    {
      name: 'closeness',
      label: 'Closeness',
      help: 'iCloseness weighs each shared neighbour, and so has few ties.',
      ...choiceOf(['overlap', 'Overlap'], ['icloseness', 'iCloseness']),
    },
    RESOLUTION_SHOWN,
  ],
  select: ({ k, closeness = 'overlap' }) => ({ 'top-leaders': { k, closeness } }),
  stepSizes: [{ name: 'node' }, { name: 'phase', stops: 'passes' }],

  pseudocode: () => [
    'Take k nodes of high degree, far apart, as leaders',
    'Let each other node follow its closest leader',
    'In a tie it is a hub; with none near, an outlier',
    'Let each community elect its best linked member',
    'Repeat from 2 until no leader changes',
  ],
  lines(decision) {
    const own: Record<string, number[]> = {
      lead: [LEAD],
      follow: [FOLLOW],
      hub: [FOLLOW, APART],
      outlier: [FOLLOW, APART],
      elect: [ELECT],
    };
    return own[decision?.outcome.kind ?? ''] ?? [REPEAT];
  },
  narrate,
  interlude: ({ pass }) => ({
    headline: [
      pass > 20
        ? 'Ten rounds are over, so the communities stand.'
        : 'No leader has changed, so the communities stand.',
    ],
    detail: ['Another round would bring the same followers. This is k-medoids, on a graph.'],
  }),
  conclude: ({ frame, outline }) => ({
    headline: [`TopLeaders ends with ${counted(outline.measures.at(-1) ?? 0, 'follower')}.`],
    detail: say`It never looks at Q, which is ${modularityTerm(frame.modularity ?? 0)} with each hub and outlier on its own.`,
  }),

  riddle: (decision, { names }) =>
    isAssignment(decision)
      ? say`Whom does ${names.node(decision.candidates[0].anchors[0]).full} follow?`
      : decision.outcome.kind === 'lead'
        ? ['Which node is the next leader?']
        : say`Whom does the community of ${names.node(decision.candidates[0].anchors[0]).full} elect?`,
  poses: ({ outcome, candidates }) => ({
    groups: [{ nodes: outcome.kind === 'lead' ? [] : [candidates[0].anchors[0]] }],
  }),
  question: (decision, { names }) =>
    isAssignment(decision)
      ? say`How close ${names.node(decision.candidates[0].anchors[0]).full} is to each leader`
      : [decision.outcome.kind === 'lead' ? 'Degree' : 'Degree inside the community'],
  hint: 'Click a number to see what it counts, or a name to take it.',
  candidateName,
  selects: (anchors) => ({ groups: anchors.map((node) => ({ nodes: [node] })), edges: 'between' }),
  subjects: [0, 1],
  decimals: 2,
  formatValue: formatDistance,
  opens: { closeness: openCloseness },
  openChoice({ anchors: [, node], value }, { names }, { outcome }) {
    const name = names.node(node);
    const counts: Record<string, Sheet['blocks'][0]> = {
      lead: {
        heading: ['Its edges'],
        formula: [amount(value, { groups: [{ nodes: [node] }], edges: 'touching' })],
      },
      elect: {
        heading: ['Its edges to the other members'],
        formula: [
          amount(value, {
            groups: [{ item: node }, { community: node, withoutItem: node }],
            edges: 'between',
          }),
        ],
      },
    };
    return {
      title: say`${capitalised(name.full)} as ${outcome.kind in counts ? 'a leader' : `${outcome.kind === 'hub' ? 'a' : 'an'} ${outcome.kind}`}`,
      blocks: [
        counts[outcome.kind] ?? {
          heading: ['No single leader is closer than'],
          formula: [short(value)],
        },
      ],
      legend: [],
    };
  },
  measure: { name: 'Followers' },
  overlaps: true,
};
