import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Context } from '../../engine/methods/descriptor.ts';
import {
  bracketed,
  over,
  resolutionFactor,
  squared,
  symbol,
} from '../../engine/narration/formula.ts';
import { communitySelection, workedTerm } from '../../engine/narration/modularity.ts';
import { equals, exactly, fixed, say, whole } from '../../engine/narration/text.ts';
import type { ModularityWorking } from '../../engine/types.ts';
import { CommunityName } from '../Communities.tsx';
import { Prose } from '../Prose.tsx';
import { SpotlightContext } from '../spotlight.ts';
import { Legend } from './SheetView.tsx';

interface Props {
  working: ModularityWorking;
  context: Pick<Context, 'frame' | 'options' | 'totalWeight'>;
  labels: string[];
}

export function TermTable({ working: { terms, rest, restCount }, context, labels }: Props): VNode {
  const spotlight = useContext(SpotlightContext);
  const { frame } = context;
  return (
    <div class="scroll">
      <table class="table terms">
        <thead>
          <tr>
            <th scope="col">Community</th>
            <th scope="col" class="words">
              Share inside − share by chance
            </th>
            <th scope="col">Term</th>
          </tr>
        </thead>
        <tbody>
          {terms.map((term) => {
            const { community, balance } = term;
            const selection = communitySelection(frame, community);
            return (
              <tr key={frame.anchors[community]}>
                <th scope="row" {...spotlight.follows(selection)}>
                  <CommunityName frame={frame} labels={labels} community={community} />
                </th>
                <td class="words">
                  <Prose text={workedTerm(term, context)} />
                </td>
                <td>{fixed(balance.difference.value)}</td>
              </tr>
            );
          })}
          {restCount > 0 && (
            <tr>
              <th scope="row" colSpan={2}>
                {whole(restCount)} smaller ones
              </th>
              <td>{fixed(rest.difference.value)}</td>
            </tr>
          )}
        </tbody>
      </table>
    </div>
  );
}

/** Q as a sum of one term for each community. */
export function ModularityView(props: Props): VNode {
  const { total } = props.working;
  const [gamma] = resolutionFactor(props.context.options);
  const [w, vol, m] = [symbol('w', 'c'), symbol('vol', 'c'), symbol('m')];
  return (
    <>
      <p class="formula">
        <Prose
          text={say`Q = Σ ${bracketed(say`${over(w, m)} − ${gamma}${squared(over(vol, say`2${m}`))}`, '[]')} = ${exactly(total.observed, 4)} − ${exactly(total.expected, 4)}`}
        />
      </p>
      <TermTable {...props} />
      <p class="formula total">
        <Prose text={say`Q ${equals(total.difference)}`} />
      </p>
      <Legend
        entries={[
          { symbol: [w], meaning: ['weight of the edges inside community c'] },
          { symbol: [vol], meaning: ['sum of its members’ degrees; a self-loop counts twice'] },
          { symbol: [m], meaning: ['weight of all edges of the original graph'] },
        ]}
      />
    </>
  );
}
