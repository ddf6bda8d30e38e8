// Points as the page shows them: placed on the stage, standardised, or connected into a graph.
// Also a graph at its anatomical positions.
import { Graph } from '../engine/graph.ts';
import { fixed } from '../engine/narration/text.ts';
import { Points } from '../engine/points.ts';
import { SIDES } from '../state/graph-key.ts';
import { anatomyOf, type Network, rounded } from './network.ts';

type Content = Omit<Network, 'key'>;

export function pointsOf({ edges }: Content): Points {
  return new Points(new Graph({ edges }));
}

/** Where the points stand, and in words how that came about. */
export function drawingOf(
  points: Points,
): Pick<Network, 'positions' | 'plane'> & { note?: string } {
  const { positions, plane, shown } = points.projection();
  const [width, share] = [points.columns.length, `${fixed(100 * shown, 0)}%`];
  const isFlat = positions.every((it, at) => at % 2 === 0 || it === positions[1]);
  const notes = [
    `The picture keeps the distances as well as a plane can, and shows ${share} of their spread.`,
    `The points lie on a line${isFlat ? '' : ', and are spread up and down only to be seen'}.`,
    undefined,
  ];
  return {
    positions: rounded(positions),
    plane,
    note:
      width < 3
        ? notes[width]
        : `The picture shows the first two principal components, with ${share} of the variance.`,
  };
}

/** From the side and from above, the front is on the right. */
function seenFrom(content: Content, side: keyof typeof SIDES): Content {
  const [right, front, up] = anatomyOf(content) ?? [];
  if (!up)
    throw new Error(
      `“~${side}” needs the node attributes anatomical_x, anatomical_y and anatomical_z.`,
    );
  const place = (at: number): number[] =>
    ({ side: [front[at], -up[at]], above: [front[at], right[at]], front: [-right[at], -up[at]] })[
      side
    ];
  const { ids, labels, edges } = content;
  const positions = Float64Array.from(ids.flatMap((_, at) => place(at)));
  return {
    ...content,
    isAnatomical: true,
    positions: rounded(
      new Graph({ edges, nodes: { ids, labels, attributes: [], positions } }).drawing(),
    ),
  };
}

function changed(content: Content, change: string): Content {
  const [name, value] = change.split(':');
  if (Object.hasOwn(SIDES, change)) return seenFrom(content, change as keyof typeof SIDES);
  if (!content.edges.points)
    throw new Error(`“~${change.slice(0, 40)}” is for points, and this is a graph.`);
  if (name === 'standard') {
    const points = pointsOf(content).standardised();
    const { positions, note } = drawingOf(points);
    const notes = content.notes.filter((it) => !it.startsWith('The picture'));
    return {
      ...content,
      edges: points.graph.data.edges,
      positions,
      plane: undefined,
      notes: [...notes, 'Each column is standardised.', ...(note ? [note] : [])],
    };
  }
  if (name !== 'neighbours' && name !== 'sigma')
    throw new Error(
      `There is no “~${change.slice(0, 40)}”. Use ~standard, ~neighbours:10 or ~sigma:0.5.`,
    );
  const { edges } = pointsOf(content).connect({ [name]: Number(value) }).data;
  const [title, note] =
    name === 'sigma'
      ? [
          `σ = ${value}`,
          `Every two points are linked with the weight exp(−d²/2σ²), at σ = ${value}.`,
        ]
      : [`${value} neighbours`, `Each point is linked to its ${value} nearest.`];
  return {
    ...content,
    edges,
    isOfPoints: true,
    title: `${content.title}, ${title}`,
    notes: [...content.notes, note],
  };
}

/** `changes` are the parts of a key after each ~. */
export function shaped(content: Content, changes: string[]): Content {
  return changes.reduce(changed, content);
}
