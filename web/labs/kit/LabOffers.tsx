import type { VNode } from 'preact';
import { exhibits } from '../../draw/exhibits.ts';
import { csvOf } from '../../files/csv.ts';
import { Offer, PictureOffers, useCourier } from '../../files/Offers.tsx';
import { type LabName, labs } from '../../state/labs.ts';
import { labExport } from './Lab.tsx';

export function LabOffers({ lab }: { lab: LabName }): VNode {
  const { subject, data } = labExport.value;
  const courier = useCourier(lab);
  const names = [...exhibits.values()].map((it) => it.name);
  return (
    <div class="exports single">
      {data && (
        <section>
          <h3>Data</h3>
          <ul>
            <Offer
              title={data.title}
              about={data.about}
              buttons={[['CSV', courier.deliver(async () => csvOf(data.rows()), '.csv')]]}
            />
          </ul>
        </section>
      )}
      <section>
        <h3>Pictures</h3>
        <PictureOffers
          names={names}
          caption={[labs[lab].title, subject].filter(Boolean).join(' · ')}
          courier={courier}
        />
        {names.length === 0 && <p class="hint">There is no picture on the screen.</p>}
      </section>
      {courier.status && <p role="status">{courier.status}</p>}
    </div>
  );
}
