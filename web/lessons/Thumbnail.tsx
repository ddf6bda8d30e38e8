import { zoomIdentity } from 'd3-zoom';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Figure } from '../draw/Figure.tsx';
import type { Look } from '../labs/kit/LabStage.tsx';
import { EngineWorker } from '../session/engine-worker.ts';
import { loadNetwork } from '../session/networks.ts';
import { AT_URL, IN_BROWSER } from '../state/graph-key.ts';
import { viewOf } from '../state/link.ts';
import { paintingOf } from '../state/painting.ts';
import { boundsOf, Camera } from '../views/stage/camera.ts';
import { drawStage } from '../views/stage/draw.ts';
import { sceneOf } from '../views/stage/scene.ts';
import { pictureOf } from '../views/stage/shot.ts';

const MAX_EDGES = 3_000;

const worker = new EngineWorker();
const looks = new Map<string, Promise<Look | undefined>>();
let queue: Promise<unknown> = Promise.resolve();

async function lookOf(link: string): Promise<Look | undefined> {
  const { graph, method, options, step, paint, settings } = viewOf(link);
  if (graph.startsWith(AT_URL) || graph.startsWith(IN_BROWSER)) return undefined;
  const network = await loadNetwork(String(settings.make ?? graph), worker);
  if (network.edges.ends.length / 2 > MAX_EDGES) return undefined;
  const frame = await worker.call({ network }, (api) =>
    paint
      ? api.paint(paintingOf(paint, network.ids.length))
      : api.frameOf({ method, options }, step),
  );
  return { network: { ...network, labels: network.labels.map(() => '') }, frame };
}

/** A link's graph and communities, small and without words. Where that fails it stays blank. */
export function Thumbnail({ link }: { link: string }): VNode {
  const [look, setLook] = useState<Look>();
  useEffect(() => {
    // In turn, since the worker holds one graph at a time.
    if (!looks.has(link))
      looks.set(
        link,
        queue.then(() => lookOf(link)).catch(() => undefined),
      );
    queue = looks.get(link)?.then(setLook) ?? queue;
  }, [link]);
  const picture = useMemo(
    () => look && pictureOf(sceneOf(look.network, look.network.positions, look.frame), {}),
    [look],
  );
  return (
    <Figure
      aria-hidden="true"
      draw={(surface) => {
        if (!picture) return;
        const painter = {
          shape: surface.painter.shape.bind(surface.painter),
          shapes: surface.painter.shapes.bind(surface.painter),
          specks: surface.painter.specks.bind(surface.painter),
          measure: () => 0,
          text: () => undefined,
        };
        drawStage(
          { ...surface, painter },
          new Camera(boundsOf(picture.scene.points), surface, zoomIdentity),
          picture,
          undefined,
          1,
        );
      }}
    />
  );
}
