// A lesson as Markdown, and back. docs/teachers.md describes the form.

const VERSION = 1;
const MAX_SCENES = 200;
const MAX_RANGE = 200;
const FIELD = /^(Version|Minutes|Picture):[ \t]*(.*)$/gim;
const CUE = /^(Show|Then|Answer):[ \t]*(.*)$/im;

export interface Scene {
  title: string;
  /** The state that it opens on, as the parts of a link. */
  link: string;
  /** Its note, with any further cues. */
  body: string;
}

export interface Lesson {
  title: string;
  about: string;
  minutes?: number;
  /** The link of its picture in the index. */
  picture?: string;
  scenes: Scene[];
}

/** What one press of the clicker shows. */
export interface Beat {
  link: string;
  note: string;
  answer?: string;
  /** This is the press that gives an answer. */
  reveals: boolean;
}

export function readLesson(markdown: string): Lesson {
  const [head, ...sections] = markdown
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/^[ \t]*\*\*(Show|Then|Answer)(:\*\*|\*\*:)/gim, '$1:')
    .split(/^##(?!#)[ \t]*/m);
  const fields = new Map(
    [...head.matchAll(FIELD)].map(([, name, value]) => [name.toLowerCase(), value.trim()]),
  );
  if (Number(fields.get('version') ?? VERSION) > VERSION)
    throw new Error('The lesson was made by a newer release of Modscope.');
  if (sections.length > MAX_SCENES) throw new Error(`A lesson has up to ${MAX_SCENES} scenes.`);
  const scenes = sections.map((section): Scene => {
    const [title, ...lines] = section.split('\n');
    const at = lines.findIndex((line) => /^Show:/i.test(line));
    if (at < 0)
      throw new Error(
        `The scene “${title.trim().slice(0, 60)}” has no line that begins with “Show:”.`,
      );
    const [shown] = lines.splice(at, 1);
    return {
      title: title.trim(),
      link: shown.replace(/^Show:\s*([^#\s]*#)?/i, '').trim(),
      body: lines.join('\n').trim(),
    };
  });
  const heading = head.match(/^#[ \t]+(.*)$/m);
  return {
    title: heading?.[1].trim() || 'Untitled lesson',
    about: head
      .replace(heading?.[0] ?? '', '')
      .replace(FIELD, '')
      .trim(),
    minutes: Number(fields.get('minutes')) || undefined,
    picture: fields.get('picture'),
    scenes,
  };
}

export function writeLesson({ title, about, minutes, picture, scenes }: Lesson): string {
  const line = (text: string): string => text.replace(/\s+/g, ' ').trim();
  // A heading inside a note would begin a scene.
  const tamed = (text: string): string => text.trim().replace(/^##(?!#)/gm, '###');
  const fields = [
    `Version: ${VERSION}`,
    minutes && `Minutes: ${minutes}`,
    picture && `Picture: ${picture}`,
  ];
  const parts = [`# ${line(title)}`, tamed(about), fields.filter(Boolean).join('\n')];
  for (const scene of scenes)
    parts.push(`## ${line(scene.title)}`, `Show: ${scene.link}`, tamed(scene.body));
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

/** Without a stated length, a scene is reckoned at a minute and a half. */
export function minutesOf({ minutes, scenes }: Lesson): number {
  return minutes ?? Math.max(1, Math.round(1.5 * scenes.length));
}

/** `parts` change `link`. One with no value is dropped, and a whole link, with its #, starts afresh. */
function changed(link: string, parts: string, reveals: boolean): string {
  const all = new URLSearchParams(parts.includes('#') ? '' : link);
  if (reveals)
    all.set(
      'hide',
      (all.get('hide') ?? '')
        .split(',')
        .filter((it) => it !== 'answer' && it !== 'truth')
        .join(),
    );
  for (const [name, value] of new URLSearchParams(parts.replace(/^.*?#/, ''))) all.set(name, value);
  // A note takes the panels' place, unless some are asked for.
  if (!all.get('panels')) all.set('panels', 'none');
  return String(new URLSearchParams([...all].filter(([, value]) => value !== '')));
}

/** `step=2..4` is three cues. */
function spelledOut(parts: string): string[] {
  const [range, first, last] = parts.match(/(\d+)\.\.(\d+)/) ?? [];
  if (!range) return [parts];
  const length = Math.max(1, Math.min(MAX_RANGE, Number(last) - Number(first) + 1));
  return Array.from({ length }, (_, it) => parts.replace(range, String(Number(first) + it)));
}

export function beatsOf({ link, body }: Scene): Beat[] {
  const [note, ...rest] = body.split(CUE);
  const beats: Beat[] = [{ link: changed(link, '', false), note: note.trim(), reveals: false }];
  for (let at = 0; at < rest.length; at += 3) {
    const [cue, parts, text] = [rest[at].toLowerCase(), rest[at + 1].trim(), rest[at + 2].trim()];
    // “Answer: yes” is an answer, and no part of a link.
    const isProse = parts !== '' && !/^(\S*#\S*|\w+=\S*)$/.test(parts);
    const words = isProse ? `${parts}\n${text}`.trim() : text;
    for (const [index, step] of spelledOut(
      isProse ? '' : cue === 'show' ? `#${parts}` : parts,
    ).entries()) {
      const last = beats[beats.length - 1];
      const reveals = cue === 'answer' && index === 0;
      const said =
        cue === 'answer' ? { answer: words } : words ? { note: words, answer: undefined } : {};
      beats.push({ ...last, ...said, link: changed(last.link, step, reveals), reveals });
    }
  }
  return beats;
}
