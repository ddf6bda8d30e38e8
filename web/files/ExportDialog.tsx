import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CopyButton } from '../controls/CopyButton.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { Tabs } from '../controls/Tabs.tsx';
import { whole } from '../engine/narration/text.ts';
import type { Format } from '../engine/types.ts';
import type { Current } from '../explorer/current.ts';
import { isExportOpen } from '../explorer/keys.ts';
import { captionOfPicture, viewsOf, withView } from '../explorer/portraits.ts';
import { LabOffers } from '../labs/kit/LabOffers.tsx';
import { asked } from '../state/store.ts';
import { exportRun } from './exporting.ts';
import { Offer, PictureOffers, useCourier } from './Offers.tsx';

const DATA: { title: string; about: string; files: [label: string, Format, ending: string][] }[] = [
  {
    title: 'Membership',
    about: 'Each node’s community, at every level',
    files: [
      ['CSV', 'membership-csv', '-membership.csv'],
      ['Excel', 'membership-xlsx', '-membership.xlsx'],
    ],
  },
  {
    title: 'Graph',
    about: 'With communities and positions',
    files: [
      ['GraphML', 'graphml', '.graphml'],
      ['GEXF', 'gexf', '.gexf'],
    ],
  },
  {
    title: 'Dendrogram',
    about: 'As a tree, or as a linkage matrix',
    files: [
      ['Newick', 'newick', '.nwk'],
      ['SciPy', 'linkage', '-linkage.csv'],
    ],
  },
  {
    title: 'Trace',
    about: 'Every decision that changed something',
    files: [['CSV', 'trace-csv', '-trace.csv']],
  },
];

function Offers({ current }: { current: Current }): VNode {
  const { recording, frame } = current;
  const { network, outline, trace } = recording;
  const [wantsAnswer, setWantsAnswer] = useState(true);
  const [python, setPython] = useState('');
  const courier = useCourier(network.title);
  const { status, fail, deliver } = courier;
  const views = viewsOf(current);
  const step = wantsAnswer ? outline.answerStep : frame.step;
  useEffect(() => {
    if (trace.complete)
      exportRun(recording, 'python', step)
        .then((it) => it.text())
        .then(setPython, fail);
  }, [trace, step]);

  return (
    <div class="exports">
      <section>
        <h3>Data</h3>
        {trace.complete ? (
          <ul>
            {DATA.filter((it) => it.title !== 'Graph' || !network.edges.points).map(
              ({ files, ...texts }) => (
                <Offer
                  key={texts.title}
                  {...texts}
                  buttons={files.map(([label, format, ending]) => [
                    label,
                    deliver(() => exportRun(recording, format, step), ending),
                  ])}
                />
              ),
            )}
          </ul>
        ) : (
          <p class="hint">The data can be exported once the run has been computed.</p>
        )}
        {trace.complete && frame.step !== outline.answerStep && (
          <div class="row">
            <span class="hint">Communities of</span>
            <div class="switch">
              <Tabs
                label="Communities of"
                tabs={[
                  [true, 'the answer'],
                  [false, `step ${whole(frame.step)}`],
                ]}
                current={wantsAnswer}
                onChoose={setWantsAnswer}
              />
            </div>
          </div>
        )}
      </section>
      <section>
        <h3>Pictures of this step</h3>
        <PictureOffers
          names={Object.keys(views)}
          caption={captionOfPicture(current)}
          courier={courier}
          withView={(name, use) => withView(views[name], name, use)}
        />
      </section>
      {trace.complete && !network.edges.points && (
        <section class="wide">
          <div class="row">
            <h3>Check Q in NetworkX</h3>
            <span class="spacer" />
            <CopyButton label="Copy the code" text={python} />
          </div>
          <textarea readOnly rows={6} wrap="off" aria-label="Python code" value={python} />
        </section>
      )}
      {status && (
        <p class="wide" role="status">
          {status}
        </p>
      )}
    </div>
  );
}

export function ExportDialog({ current }: { current?: Current }): VNode {
  return (
    <Dialog title="Export" isOpen={isExportOpen}>
      {isExportOpen.value &&
        current &&
        (asked.lab ? <LabOffers lab={asked.lab} /> : <Offers current={current} />)}
    </Dialog>
  );
}
