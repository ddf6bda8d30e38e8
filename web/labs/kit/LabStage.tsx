import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { remember } from '../../editor/editor.ts';
import { communities } from '../../engine/narration/text.ts';
import type { FrameData } from '../../engine/types.ts';
import { shiftNodes, useArrangedBounds, usePositions } from '../../explorer/positions.ts';
import type { Network } from '../../session/network.ts';
import { Stage } from '../../views/stage/Stage.tsx';

export const MOTION_MS = 500;
const NO_LAYERS = {};

/** A partition with the graph that it is of. */
export interface Look {
  network: Network;
  frame: FrameData;
}

type Props = Look & Partial<ComponentProps<typeof Stage>>;

/** The explorer's stage, with what a lab usually wants. */
export function LabStage({ network, frame, ...rest }: Props): VNode {
  const positions = usePositions(network);
  const [bounds, onFit] = useArrangedBounds(
    positions,
    network.plane ? network.key : network.positions,
  );
  return (
    <Stage
      name="Graph"
      label={`${network.title} in ${communities(frame.sizes.length)}`}
      layers={NO_LAYERS}
      duration={MOTION_MS}
      onShift={(shifts) => shiftNodes(network, shifts)}
      beforeShift={rest.onShift ? undefined : remember}
      {...{ network, frame, positions, bounds, onFit, ...rest }}
    />
  );
}

/** A picture under a heading, for where there are several. */
export function Titled({
  title,
  children,
}: {
  title: ComponentChildren;
  children: ComponentChildren;
}): VNode {
  return (
    <div class="titled">
      <div class="heading">{title}</div>
      {children}
    </div>
  );
}
