import type { VNode } from 'preact';
import { Menu } from '../../controls/Popover.tsx';
import { DISTANCE } from '../../engine/methods/distances.ts';
import type { Input } from '../../engine/options.ts';
import { setOption, state } from '../../state/store.ts';

/** The distance is the method's option, so it follows the user back into the explorer. */
export function DistanceControl({ input }: { input: Input }): VNode {
  const choices = DISTANCE.choices?.filter((it) => DISTANCE.suits?.(input, it.value)) ?? [];
  const current = choices.find((it) => it.value === state.value.options.distance) ?? choices[0];
  const items = choices.map((it) => ({
    title: it.label,
    isCurrent: it === current,
    choose: () => setOption(DISTANCE, it === choices[0] ? undefined : it.value, 0),
  }));
  return (
    <div class="setting">
      <span>Distance</span>
      {current ? (
        <Menu class="outlined" label="Distance" face={current.label} items={items} />
      ) : (
        'as given'
      )}
    </div>
  );
}
