// Each measure of agreement, worked out from a table.
import type { Sheet } from '../../engine/methods/descriptor.ts';
import { over, symbol } from '../../engine/narration/formula.ts';
import { fixed, say, short, type Text, whole } from '../../engine/narration/text.ts';
import type { Contingency, CoverAgreement, Phi } from '../../engine/types.ts';

const MAX_TERMS = 6;

export type Measure =
  'matching' | 'rand' | 'jaccard' | 'f' | 'ari' | 'vi' | 'nmi' | 'ami' | 'distance';
export type CoverMeasure = 'rand' | 'ari' | 'omega' | 'nmi';
type Blocks = Sheet['blocks'];

/** The φ whose terms the table shows for a measure. */
export function phiOf(measure: Measure, chosen: Phi): Phi | undefined {
  if (measure === 'matching') return undefined;
  return measure === 'distance'
    ? chosen
    : ['vi', 'nmi', 'ami'].includes(measure)
      ? 'entropy'
      : 'pairs';
}

export function termText(value: number): string {
  return Number.isInteger(value) ? whole(value) : fixed(value, value < 1000 ? 2 : 0);
}

function block(heading: string, formula: Text): Blocks[0] {
  return { heading: [heading], formula };
}

/** Such as "66 + 15 + 55 = 136". */
function summed(terms: ArrayLike<number>, total: number): string {
  const all = Array.from(terms)
    .filter((it) => it !== 0)
    .sort((a, b) => b - a);
  if (all.length < 2) return termText(total);
  const shown =
    all.length > MAX_TERMS
      ? [...all.slice(0, MAX_TERMS - 2).map(termText), '…']
      : all.map(termText);
  return `${shown.join(' + ')} = ${termText(total)}`;
}

function quotient(
  name: string,
  numerator: string,
  denominator: string,
  value: number,
  isDefined = true,
): Text {
  return say`${name} = ${over(numerator, denominator)} ${isDefined ? '=' : 'is taken as'} ${fixed(value)}`;
}

function pairBlocks({ agreement, pairs: terms }: Contingency, measure: Measure): Blocks {
  const { pairs } = agreement;
  const [both, rows, columns, all, neither, rowsOnly, columnsOnly] = [
    pairs.both,
    pairs.rows,
    pairs.columns,
    pairs.all,
    pairs.neither,
    pairs.rowsOnly,
    pairs.columnsOnly,
  ].map(whole);
  const expected = termText(pairs.expected);
  const hasPairs = pairs.rows + pairs.columns > 0;
  const counts = [
    block('Pairs together in both: x(x − 1)/2 over the cells', [summed(terms.cells, pairs.both)]),
    block('Together in the rows', [summed(terms.rows, pairs.rows)]),
    block('Together in the columns', [summed(terms.columns, pairs.columns)]),
  ];
  if (measure === 'rand')
    return [
      ...counts,
      block(`Of all ${all} pairs, apart in both`, [
        `${all} − ${rows} − ${columns} + ${both} = ${neither}`,
      ]),
      block(
        'The share on which the two agree',
        quotient('Rand', `${both} + ${neither}`, all, agreement.rand, pairs.all > 0),
      ),
    ];
  if (measure === 'jaccard')
    return [
      ...counts,
      block(
        'Together in both, of those together in either',
        quotient(
          'Jaccard',
          both,
          `${both} + ${rowsOnly} + ${columnsOnly}`,
          agreement.jaccard,
          hasPairs,
        ),
      ),
    ];
  if (measure === 'f')
    return [
      ...counts,
      block(
        `The harmonic mean of ${both}/${rows} and ${both}/${columns}`,
        quotient('F', `2 · ${both}`, `${rows} + ${columns}`, agreement.f, hasPairs),
      ),
    ];
  return [
    ...counts,
    block(
      `Together in both by chance, of n(n − 1)/2 = ${all} pairs`,
      say`${over(`${rows} · ${columns}`, all)} = ${expected}`,
    ),
    block(
      'What is above chance, of the most that could be',
      quotient(
        'ARI',
        `${both} − ${expected}`,
        `(${rows} + ${columns})/2 − ${expected}`,
        agreement.ari,
        pairs.rows + pairs.columns > 2 * pairs.expected,
      ),
    ),
  ];
}

function informationBlocks({ agreement, entropy, total }: Contingency, measure: Measure): Blocks {
  const { information } = agreement;
  const [rows, columns, joint, mutual, expected] = [
    information.rows,
    information.columns,
    information.joint,
    information.mutual,
    information.expected,
  ].map((it) => fixed(it));
  const of = (name: string, sum: number, value: string): Text =>
    say`${symbol('H')}(${name}) = ln ${whole(total)} − ${over(termText(sum), whole(total))} = ${value}`;
  const blocks = [
    block('Entropy of the rows, from their x ln x', of('U', entropy.sums.rows, rows)),
    block('Of the columns', of('V', entropy.sums.columns, columns)),
    block('Of the cells', of('U, V', entropy.sums.cells, joint)),
    block(
      'What each tells about the other',
      say`${symbol('I')} = ${rows} + ${columns} − ${joint} = ${mutual}`,
    ),
  ];
  const mean = `(${rows} + ${columns})/2`;
  if (measure === 'vi')
    return [
      ...blocks,
      block('What they do not share, in nats: a distance', [
        `VI = ${joint} − ${mutual} = ${fixed(agreement.vi)}`,
      ]),
    ];
  if (measure === 'nmi')
    return [
      ...blocks,
      block(
        'As a share of the mean entropy',
        quotient('NMI', mutual, mean, agreement.nmi, information.joint > 0),
      ),
    ];
  return [
    ...blocks,
    block(
      `Less the ${expected} that shuffled items give on average`,
      quotient(
        'AMI',
        `${mutual} − ${expected}`,
        `${mean} − ${expected}`,
        agreement.ami,
        information.joint - information.expected > 1e-12,
      ),
    ),
  ];
}

function distanceBlocks(table: Contingency, phi: Phi): Blocks {
  const { sums } = table[phi];
  const [rows, columns, cells, all, margins, distance, expected] = [
    sums.rows,
    sums.columns,
    sums.cells,
    sums.whole,
    sums.margins,
    sums.distance,
    sums.expected,
  ].map(termText);
  const [plain, adjusted] = {
    pairs: ['1 − Rand', 'ARI'],
    entropy: ['VI ÷ ln n', 'NMI'],
    square: ['the plain distance', 'ARI′, close to ARI'],
  }[phi];
  return [
    block(
      'φ over the rows and the columns, less twice the cells',
      say`${symbol('D')} = ${rows} + ${columns} − 2 · ${cells} = ${distance}`,
    ),
    block(`Over φ(n), this is ${plain}`, say`${over(distance, all)} = ${fixed(sums.normalised)}`),
    phi === 'entropy'
      ? block('By chance: φ(row · column ÷ n), over all cells', say`${symbol('E')} = ${expected}`)
      : block(
          'By chance: Σφ(rows) · Σφ(columns) ÷ φ(n)',
          say`${symbol('E')} = ${over(`${rows} · ${columns}`, all)} = ${expected}`,
        ),
    block(
      `Adjusted, this is ${adjusted}`,
      say`1 − ${over(distance, `${margins} − 2 · ${expected}`)} = ${fixed(sums.adjusted)}`,
    ),
  ];
}

export function blocksOf(table: Contingency, measure: Measure, phi: Phi): Blocks {
  if (measure === 'distance') return distanceBlocks(table, phi);
  if (measure !== 'matching')
    return (phiOf(measure, phi) === 'pairs' ? pairBlocks : informationBlocks)(table, measure);
  const counts = table.matched.filter((_, at) => at % 3 === 2);
  const sum = counts.reduce((total, it) => total + it, 0);
  return [
    block('Pair each row with one column, so as to hold the most', [summed(counts, sum)]),
    block(
      'As a share of all items',
      quotient('Matching', whole(sum), whole(table.total), table.agreement.matching),
    ),
    block('The cells outside the matching play no part, however they are spread.', []),
  ];
}

export function coverBlocksOf(it: CoverAgreement, measure: CoverMeasure): Blocks {
  const [pairs, difference] = [whole(it.pairs), whole(it.difference)];
  const apart = block('X = UUᵀ and Y = VVᵀ, without their diagonals, differ by', [
    `Δ = Σ(X − Y)² = ${difference}`,
  ]);
  if (measure === 'rand')
    return [
      apart,
      block(
        `Of the most that ${pairs} entries of up to ${it.largest} could differ by`,
        say`Rand = 1 − ${over(difference, `${pairs} · ${it.largest}²`)} = ${fixed(it.rand)}`,
      ),
    ];
  if (measure === 'ari') {
    const [[x, y], [xx, yy]] = [it.sums.map(whole), it.squares.map(whole)];
    return [
      apart,
      block('Their sums', [`ΣX = ${x}, ΣY = ${y}`]),
      block('And those of their squares', [`ΣX² = ${xx}, ΣY² = ${yy}`]),
      block(
        'Against the difference that chance gives',
        say`ARI = 1 − ${over(difference, `${xx} + ${yy} − 2 · ${x} · ${y}/${pairs}`)} = ${fixed(it.ari)}`,
      ),
    ];
  }
  if (measure === 'omega') {
    const [equal, chance] = [short(it.equal, 4), short(it.equalByChance, 4)];
    return [
      block('Pairs that share as many groups in both covers', [equal]),
      block('The same share by chance', [chance]),
      block(
        'Above chance; on partitions this is ARI',
        quotient('Omega', `${equal} − ${chance}`, `1 − ${chance}`, it.omega, it.equalByChance < 1),
      ),
    ];
  }
  const [[u, v], [uLeft, vLeft]] = [it.entropies, it.unexplained].map((pair) =>
    pair.map((bits) => fixed(bits, 3)),
  );
  return [
    block('The bits that say who is in each group', [`H(U) = ${u}, H(V) = ${v}`]),
    block('What is left once each group has its best partner', [
      `H(U|V) = ${uLeft}, H(V|U) = ${vLeft}`,
    ]),
    block(
      'The share explained; on partitions this is not NMI',
      quotient(
        'ONMI',
        `${u} − ${uLeft} + ${v} − ${vLeft}`,
        `2 · ${fixed(Math.max(...it.entropies), 3)}`,
        it.nmi,
        Math.max(...it.entropies) > 0,
      ),
    ),
  ];
}
