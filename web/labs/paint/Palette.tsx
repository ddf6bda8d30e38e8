import type { VNode } from 'preact';
import { IconButton } from '../../controls/Icon.tsx';
import { Menu } from '../../controls/Popover.tsx';
import { slotColour } from '../../draw/palette.ts';
import { letter, NO_SLOT } from '../../engine/narration/names.ts';
import type { FrameData } from '../../engine/types.ts';
import { borrowWorker, returnWorker } from '../../session/pool.ts';
import type { Recording } from '../../session/recorder.ts';
import { messageOf, notify } from '../../state/notice.ts';
import { unpainted } from '../../state/painting.ts';
import { state } from '../../state/store.ts';
import { request, sourcesOf } from '../kit/sources.ts';
import { colour, earlier, later, redo, setPainting, undo } from './brush.ts';

const [FEWEST_COLOURS, MOST_COLOURS] = [6, 26];

async function fillFrom(source: string, recording: Recording): Promise<void> {
  const [worker, { load }] = [borrowWorker(), request(source, recording)];
  try {
    if (!load) throw new Error('That run is still being computed.');
    const { slots } = await worker.call({ network: recording.network }, load);
    if (state.peek().graph === recording.network.key) setPainting(slots);
  } catch (error) {
    notify('error', 'That cannot be painted', messageOf(error));
  } finally {
    returnWorker(worker);
  }
}

/** The colours, of which one more than are in use is on offer. */
export function Palette({ recording, frame }: { recording: Recording; frame: FrameData }): VNode {
  const highest = frame.slots.reduce(
    (most, it) => (it === NO_SLOT ? most : Math.max(most, it)),
    colour.value === NO_SLOT ? 0 : colour.value - 1,
  );
  const slots = Array.from(
    { length: Math.min(MOST_COLOURS, Math.max(FEWEST_COLOURS, highest + 2)) },
    (_, it) => it,
  );
  const count = frame.membership.length;
  const fills = [
    { title: 'Nothing', choose: () => setPainting(unpainted(count)) },
    { title: 'One colour', choose: () => setPainting(new Uint32Array(count)) },
    ...sourcesOf(recording)
      .filter(([source]) => source !== 'painting')
      .map(([source, title]) => ({ title, choose: () => void fillFrom(source, recording) })),
  ];
  return (
    <div class="palette">
      <fieldset aria-label="Colour">
        {[...slots, NO_SLOT].map((slot) => (
          <button
            type="button"
            key={slot}
            class={slot === NO_SLOT ? 'colour eraser' : 'colour'}
            style={{ '--colour': slotColour(slot) }}
            aria-pressed={slot === colour.value}
            onClick={() => {
              colour.value = slot;
            }}
          >
            {slot === NO_SLOT ? 'Erase' : letter(slot)}
          </button>
        ))}
      </fieldset>
      <span class="spacer" />
      <div class="row history">
        <IconButton icon="undo" label="Undo" isSpent={earlier.value.length === 0} onClick={undo} />
        <IconButton icon="redo" label="Redo" isSpent={later.value.length === 0} onClick={redo} />
        <Menu face="Fill with" items={fills} />
      </div>
    </div>
  );
}
