import type { ComponentChildren, VNode } from 'preact';
import { Scroll } from '../../controls/Scroll.tsx';
import type { Sheet } from '../../engine/methods/descriptor.ts';
import { plainText } from '../../engine/narration/text.ts';
import { Prose } from '../Prose.tsx';

export function Legend({ entries }: { entries: Sheet['legend'] }): VNode {
  return (
    <dl class="symbols">
      {entries.map(({ symbol, meaning }) => (
        <div key={plainText(meaning)}>
          <dt>
            <Prose text={symbol} />
          </dt>
          <dd>
            <Prose text={meaning} inert />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** Formulas under their headings, one after another. */
export function Blocks({
  blocks,
  children,
}: {
  blocks: Sheet['blocks'];
  children?: ComponentChildren;
}): VNode {
  return (
    <Scroll label="Working">
      {blocks.map(({ heading, formula }) => (
        <div class="block" key={plainText(heading)}>
          <h3>
            <Prose text={heading} />
          </h3>
          <p class="formula">
            <Prose text={formula} />
          </p>
        </div>
      ))}
      {children}
    </Scroll>
  );
}

/** A formula worked through with this step's values. */
export function SheetView({ sheet }: { sheet: Sheet }): VNode {
  return (
    <Blocks blocks={sheet.blocks}>
      <Legend entries={sheet.legend} />
      <p class="hint">Point at a number to see what it counts.</p>
    </Blocks>
  );
}
