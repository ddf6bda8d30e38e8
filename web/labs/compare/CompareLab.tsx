import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Caption } from '../../engine/methods/descriptor.ts';
import { communities, counted, fixed, whole } from '../../engine/narration/text.ts';
import type { Phi } from '../../engine/types.ts';
import { Panel } from '../../explorer/Column.tsx';
import { hidesAnswer } from '../../present/presenting.ts';
import type { Recording } from '../../session/recorder.ts';
import { changeSettings } from '../../state/store.ts';
import { Blocks } from '../../views/opened/SheetView.tsx';
import type { Api } from '../kit/job.ts';
import { Findings, Lab, type LabProps } from '../kit/Lab.tsx';
import { LabStage, Titled } from '../kit/LabStage.tsx';
import { Lines } from '../kit/Lines.tsx';
import { SourceMenu } from '../kit/SourceMenu.tsx';
import { Control, described, SettingTabs, setting } from '../kit/settings.tsx';
import { overlapTags, type SourcedLook } from '../kit/sourced.ts';
import { NotationView } from '../modularity/Notation.tsx';
import { ContingencyTable, hasRoomForTerms } from './ContingencyTable.tsx';
import { type Comparison, ofTypedCovers, ofTypedTable, useComparison } from './comparison.ts';
import { blocksOf, type CoverMeasure, coverBlocksOf, type Measure, phiOf } from './sheets.ts';

const MEASURES: [Measure, string][] = [
  ['matching', 'Matching'],
  ['rand', 'Rand'],
  ['jaccard', 'Jaccard'],
  ['f', 'F'],
  ['ari', 'ARI'],
  ['vi', 'VI'],
  ['nmi', 'NMI'],
  ['ami', 'AMI'],
  ['distance', 'Generalised distance'],
];
const COVER_MEASURES: [CoverMeasure, string][] = [
  ['rand', 'Rand'],
  ['ari', 'ARI'],
  ['omega', 'Omega'],
  ['nmi', 'ONMI'],
];

function among<T extends string>(measures: [T, string][]): T {
  return measures.find(([name]) => name === setting('measure'))?.[0] ?? ('ari' as T);
}

function captionOf({ partitions, covers }: Comparison): Caption | undefined {
  if (covers) {
    const { ari, omega, nmi } = covers.agreement;
    return {
      headline: [
        `These covers agree with ARI ${fixed(ari, 3)}, omega ${fixed(omega, 3)} and overlapping NMI ${fixed(nmi, 3)}.`,
      ],
      detail: [
        'Where groups overlap, no contingency table will do. Count the groups that each pair shares instead.',
      ],
    };
  }
  if (!partitions) return undefined;
  const { agreement, total } = partitions.table;
  const { pairs, information } = agreement;
  const [measure, title] = MEASURES.find(([name]) => name === among(MEASURES)) ?? MEASURES[0];
  const phi = phiOf(measure, setting('phi'));
  const small = (what: string): string =>
    hasRoomForTerms(partitions.table)
      ? `The small numbers are ${what}.`
      : 'Each cell counts the items that its row and its column share.';
  if (measure === 'distance')
    return {
      headline: ['One distance gives Rand and ARI, or VI and NMI, by the choice of φ.'],
      detail: [`${small('φ of each count')} The chance term E differs between the two families.`],
    };
  const value = `${title} = ${fixed(agreement[measure], 3)}`;
  if (!phi)
    return {
      headline: [
        `The best matching of the groups holds ${whole(Math.round(agreement.matching * total))} of the ${counted(total, 'item')}.`,
      ],
      detail: ['The matched cells are outlined: at most one in each row and in each column.'],
    };
  if (phi === 'entropy')
    return {
      headline: [
        `The two share ${fixed(information.mutual, 3)} of their ${fixed(information.joint, 3)} nats of information: ${value}.`,
      ],
      detail: [small('x ln x of each count')],
    };
  return {
    headline: [
      `The two disagree about ${whole(pairs.rowsOnly + pairs.columnsOnly)} of ${counted(pairs.all, 'pair')}: ${value}.`,
    ],
    detail: [small('the pairs within each count, x(x − 1)/2')],
  };
}

function Measures<T extends string>({
  measures,
  values,
}: {
  measures: [T, string][];
  values: Partial<Record<T, number>>;
}): VNode {
  return (
    <fieldset class="measures" aria-label="Measure">
      {measures.map(([measure, title]) => (
        <button
          type="button"
          key={measure}
          aria-pressed={measure === among(measures)}
          onClick={() => changeSettings({ measure })}
        >
          <span>{title}</span>
          {values[measure] !== undefined && <strong>{fixed(values[measure], 3)}</strong>}
        </button>
      ))}
    </fieldset>
  );
}

function Half({
  name,
  look,
  recording,
}: {
  name: string;
  look?: SourcedLook;
  recording: Recording;
}): VNode {
  const layers = useMemo(() => ({ nodeTags: look && overlapTags(look.source) }), [look]);
  const { sizes = [], modularity } = look?.frame ?? {};
  const facts =
    look &&
    `${communities(look.source.cover?.groups.length ?? sizes.length)}${modularity === undefined || look.source.cover ? '' : `, Q = ${fixed(modularity)}`}`;
  return (
    <Titled
      title={
        <>
          <SourceMenu name={name} recording={recording} />
          <span class="hint">{facts}</span>
        </>
      }
    >
      {look && (
        <LabStage
          name={described(name)?.label}
          network={look.network}
          frame={look.frame}
          layers={layers}
        />
      )}
    </Titled>
  );
}

export function CompareLab({ recording }: LabProps): VNode {
  const [input, a, b, table, first, second] = ['input', 'a', 'b', 'table', 'first', 'second'].map(
    (it) => setting<string>(it),
  );
  const typed = {
    table: { key: `table ${table}`, work: (api: Api) => ofTypedTable(api, table) },
    covers: {
      key: `covers ${first} ${second}`,
      work: (api: Api) => ofTypedCovers(api, [first, second]),
    },
  }[input];
  const job = useComparison(recording, [a, b], typed);
  const { looks, partitions, covers } = job.value ?? {};
  const [measure, phi] = [among(MEASURES), setting<Phi>('phi')];
  const sidebar = (
    <>
      <Panel name="controls">
        {partitions && <Measures measures={MEASURES} values={partitions.table.agreement} />}
        {covers && <Measures measures={COVER_MEASURES} values={covers.agreement} />}
        {partitions && measure === 'distance' && <Control name="phi" />}
      </Panel>
      <Panel name="numbers" class="grows">
        {job.value && (
          <Blocks
            blocks={
              partitions
                ? blocksOf(partitions.table, measure, phi)
                : covers
                  ? coverBlocksOf(covers.agreement, among(COVER_MEASURES))
                  : []
            }
          />
        )}
      </Panel>
    </>
  );
  const result = (
    <>
      {job.error && (
        <div class="empty">
          <p class="refusal" role="alert">
            {job.error}
          </p>
        </div>
      )}
      {partitions && (
        <ContingencyTable
          {...partitions}
          phi={phiOf(measure, phi)}
          showsMatching={measure === 'matching' && !hidesAnswer.value}
        />
      )}
      {covers?.notations.map((notation, at) => (
        <NotationView
          key={at}
          notation={notation}
          kind="uut"
          symbol={'UV'[at]}
          isUnsorted={!looks}
        />
      ))}
    </>
  );
  // The inputs stay in view when they are refused, so that they can be put right.
  const status = { ...job, error: undefined };
  return (
    <Lab
      network={typed ? undefined : recording.network}
      subject="Your own numbers"
      toolbar={<SettingTabs name="input" />}
      status={[status]}
      caption={job.error ? { headline: [], detail: [] } : job.value && captionOf(job.value)}
      sidebar={sidebar}
    >
      {typed ? (
        <div class="typed">
          {(input === 'table' ? ['table'] : ['first', 'second']).map((name) => (
            <Lines key={name} name={name} />
          ))}
        </div>
      ) : (
        <div class="pictures">
          {['a', 'b'].map((name, at) => (
            <Half key={name} name={name} look={looks?.[at]} recording={recording} />
          ))}
        </div>
      )}
      {typed ? <div class="pictures">{result}</div> : <Findings>{result}</Findings>}
    </Lab>
  );
}
