// Rows of files to download.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { exhibits, type Hung } from '../draw/exhibits.ts';
import { messageOf } from '../state/notice.ts';
import { offer } from './exporting.ts';
import { pictureOf } from './pictures.ts';

type Button = [label: string, act: () => void];

export interface Courier {
  status: string;
  fail(error: unknown): void;
  /** Gives what a button does: makes a file, and hands it to the browser. */
  deliver(make: () => Promise<Blob>, ending: string): () => void;
}

/** `title` begins the names of its files. */
export function useCourier(title: string): Courier {
  const [status, setStatus] = useState('');
  const fail = (error: unknown): void =>
    setStatus(`That could not be written. ${messageOf(error)}`);
  const deliver: Courier['deliver'] = (make, ending) => () => {
    setStatus('Writing…');
    make()
      .then((file) => offer(file, title, ending))
      .then(() => setStatus(''), fail);
  };
  return { status, fail, deliver };
}

export function Offer({
  title,
  about,
  buttons,
}: {
  title: string;
  about?: string;
  buttons: Button[];
}): VNode {
  return (
    <li>
      <span>
        {title}
        {about && <small>{about}</small>}
      </span>
      {buttons.map(([label, act]) => (
        <button
          type="button"
          key={label}
          class="outlined"
          aria-label={`${title} as ${label}`}
          onClick={act}
        >
          {label}
        </button>
      ))}
    </li>
  );
}

export function exhibitNamed(name: string): Hung | undefined {
  return [...exhibits.values()].find((it) => it.name === name);
}

interface PictureProps {
  names: string[];
  caption: string;
  courier: Courier;
  /** Has the view on the screen while `use` lasts. Without it, the view must be there already. */
  withView?(name: string, use: () => Promise<Blob>): Promise<Blob>;
}

export function PictureOffers({ names, caption, courier, withView }: PictureProps): VNode {
  const button = (name: string, type: 'svg' | 'png'): Button => {
    const draw = async (): Promise<Blob> => {
      const exhibit = exhibitNamed(name);
      if (!exhibit) throw new Error('That view is no longer on the screen.');
      return pictureOf(exhibit, type, name === 'Graph' ? caption : `${name}: ${caption}`);
    };
    const ending = `-${name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-')}.${type}`;
    return [type.toUpperCase(), courier.deliver(() => withView?.(name, draw) ?? draw(), ending)];
  };
  return (
    <ul>
      {names.map((name) => (
        <Offer key={name} title={name} buttons={[button(name, 'svg'), button(name, 'png')]} />
      ))}
    </ul>
  );
}
