// A state as the fragment of a link, and back: the view, and the lesson, page or room around it.
import { momentAt } from '../lessons/bookmark.ts';
import { lessonOf, playlists } from '../lessons/shelf.ts';
import { type ExerciseName, exercises, LEVELS } from '../practice/catalogue.ts';
import { among, count, encoded, flag, type Part, partsOf } from './link-parts.ts';
import { type Bookmark, INITIAL, PAGES, type Practice, type State } from './state.ts';
import { readView, VIEW_PARTS, writeView } from './view-link.ts';

function inLesson(name: string, { lesson }: State, change: Partial<Bookmark>): Partial<State> {
  if (!lesson) throw new Error(`${name} needs a lesson, as in #lesson=louvain&scene=3.`);
  return { lesson: { ...lesson, ...change } };
}

function inPractice(name: string, { practice }: State, change: Partial<Practice>): Partial<State> {
  if (!practice) throw new Error(`${name} needs an exercise, as in #exercise=modularity.`);
  return { practice: { ...practice, ...change } };
}

const PARTS: Record<string, Part> = {
  playlist: {
    read(text) {
      const playlist = among('playlist', text, Object.keys(playlists));
      return { lesson: { playlist, key: playlists[playlist].lessons[0], scene: 0, beat: 0 } };
    },
    write: ({ lesson }) => lesson?.playlist,
  },
  lesson: {
    read(key, { lesson }) {
      const playlist = lesson?.playlist;
      if (playlist) among('lesson in this playlist', key, playlists[playlist].lessons);
      return { lesson: { playlist, key, scene: 0, beat: 0 } };
    },
    write: ({ lesson }) => lesson?.key,
  },
  scene: {
    read: (text, state) =>
      inLesson('scene', state, { scene: count('scene', text, 1, 'a number from 1') - 1 }),
    write: ({ lesson }) => (lesson?.scene ? lesson.scene + 1 : undefined),
  },
  beat: {
    read: (text, state) =>
      inLesson('beat', state, { beat: count('beat', text, 1, 'a number from 1') - 1 }),
    write: ({ lesson }) => (lesson?.beat ? lesson.beat + 1 : undefined),
  },
  free: flag('free', 'isFree'),
  draft: {
    read(draft) {
      if (!draft.startsWith('draft:')) throw new Error('Only a lesson of your own can be edited.');
      lessonOf(draft);
      return { draft };
    },
    write: ({ draft }) => draft,
  },
  homework: {
    read: (homework) => ({ homework, page: 'homework' }),
    write: ({ homework }) => homework,
  },
  exercise: {
    read: (text) => ({
      page: 'practice',
      practice: {
        exercise: among('exercise', text, Object.keys(exercises) as ExerciseName[]),
        level: 1,
        instance: 1,
        answers: [],
      },
    }),
    write: ({ practice }) => practice?.exercise,
  },
  difficulty: {
    read: (text, state) =>
      inPractice('difficulty', state, { level: among('difficulty', text, LEVELS) }),
    write: ({ practice }) => (practice?.level === 1 ? undefined : practice?.level),
  },
  instance: {
    read: (text, state) =>
      inPractice('instance', state, { instance: count('instance', text, 1, 'a number from 1') }),
    write: ({ practice }) => (practice?.instance === 1 ? undefined : practice?.instance),
  },
  answers: {
    read: (text, state) => inPractice('answers', state, { answers: text.split('_') }),
    write: ({ practice }) => practice?.answers.join('_') || undefined,
  },
  at: {
    read: (text) => ({ task: count('at', text, 1, 'a number from 1') - 1 }),
    write: ({ task, draft, page }) =>
      task !== undefined && (draft || page === 'homework') ? task + 1 : undefined,
  },
  page: {
    read: (text) => ({ page: among('page', text, PAGES) }),
    write: ({ page, practice }) => (practice || page === 'homework' ? undefined : page),
  },
  present: flag('present', 'isPresenting'),
  embed: flag('embed', 'isEmbedded'),
};

/** The view that a lesson's scene names. What is around it in a copied address is left out. */
export function viewOf(link: string): State {
  return readView(partsOf(link), Object.keys(PARTS));
}

export function stateAt(lesson: Bookmark): State {
  return { ...viewOf(momentAt(lesson).beat.link), lesson };
}

/** Whether the state is just what its lesson shows at this place. */
export function isOnScript(state: State): boolean {
  if (!state.lesson || state.isFree) return false;
  try {
    return (
      writeView({ ...state, step: state.namedStep ?? state.step }) ===
      writeView(stateAt(state.lesson))
    );
  } catch {
    return false;
  }
}

/** Throws an error that names the part that is wrong. */
export function readLink(fragment: string): State {
  const given = partsOf(fragment);
  const read = (view: State): State => {
    let state = view;
    for (const [name, part] of Object.entries(PARTS)) {
      const text = given.get(name);
      if (text !== null) state = { ...state, ...part.read(text, state) };
    }
    return state;
  };
  const state = read(viewOf(fragment));
  if (!state.lesson) return state;
  const { beat, beats } = momentAt(state.lesson);
  const lesson = { ...state.lesson, beat: beats.indexOf(beat) };
  const hasView = [...given.keys()].some((name) => name !== 'v' && Object.hasOwn(VIEW_PARTS, name));
  return { ...(hasView ? state : read(stateAt(lesson))), lesson };
}

/** Empty for the initial state; otherwise it begins with `#`. */
export function writeLink(state: State): string {
  const around = encoded(Object.entries(PARTS).map(([name, part]) => [name, part.write(state)]));
  const view = writeView(state);
  const goesWithoutSaying = state.lesson ? isOnScript(state) : view === writeView(INITIAL);
  const text = [around, goesWithoutSaying ? '' : view].filter(Boolean).join('&');
  return text && `#${text}`;
}
