// Homework as a link, and a student's answers as a file. docs/links.md describes both.
import { type ExerciseName, exercises, LEVELS, type Level } from '../practice/catalogue.ts';
import type { Instance } from '../practice/model.ts';
import type { SavedGraph } from '../session/saved-graph.ts';
import { packText, unpackText } from '../state/packing.ts';

const VERSION = 1;
const ANSWERS_FORMAT = 'modscope-answers';
export const MAX_TASKS = 30;
export const MAX_MARKS = 1_000;

export interface Task {
  exercise: ExerciseName;
  level: Level;
  marks: number;
  /** It is set on the homework's own graph. */
  isOnGraph?: boolean;
}

export interface Homework {
  title: string;
  /** With a student's name, this seeds their instances. */
  seed: number;
  tasks: Task[];
  graph?: SavedGraph;
}

export interface Submission {
  homework: Homework;
  student: string;
  /** One for each task. */
  work: { instance: Instance; answers: string[] }[];
}

function checked(homework: Homework): Homework {
  const isTask = (it: Task): boolean =>
    Object.hasOwn(exercises, it?.exercise) &&
    LEVELS.includes(it.level) &&
    typeof it.marks === 'number' &&
    it.marks >= 0 &&
    it.marks <= MAX_MARKS;
  const { title, seed, tasks, graph } = homework ?? {};
  if (
    typeof title !== 'string' ||
    !Number.isInteger(seed) ||
    !Array.isArray(tasks) ||
    tasks.length > MAX_TASKS
  )
    throw new Error('The homework is damaged.');
  if (!tasks.every(isTask))
    throw new Error('The homework has an exercise that this release of Modscope does not know.');
  return { title, seed, tasks, graph };
}

function parsed<T>(text: string, what: string): T {
  let content: T & { version: number };
  try {
    content = JSON.parse(text);
  } catch {
    throw new Error(`The ${what} is damaged or cut short.`);
  }
  if (content?.version > VERSION)
    throw new Error(`The ${what} was made by a newer release of Modscope.`);
  if (content?.version !== VERSION) throw new Error(`The ${what} is damaged.`);
  return content;
}

export function packHomework(homework: Homework): string {
  return packText(JSON.stringify({ version: VERSION, ...homework }));
}

export function unpackHomework(packed: string): Homework {
  return checked(parsed(unpackText(packed, 'homework'), 'homework'));
}

export function isAnswersText(start: string): boolean {
  return new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${ANSWERS_FORMAT}"`).test(start);
}

export function writeSubmission(submission: Submission): string {
  return `${JSON.stringify({ format: ANSWERS_FORMAT, version: VERSION, ...submission })}\n`;
}

export function readSubmission(text: string): Submission {
  if (!isAnswersText(text)) throw new Error('This is not an answers file from Modscope.');
  const { homework: given, student, work } = parsed<Submission>(text, 'file');
  const homework = checked(given);
  const isWork = (it: Submission['work'][0], at: number): boolean =>
    it?.instance?.exercise === homework.tasks[at].exercise &&
    Array.isArray(it.answers) &&
    it.answers.every((answer) => typeof answer === 'string');
  if (
    typeof student !== 'string' ||
    !Array.isArray(work) ||
    work.length !== homework.tasks.length ||
    !work.every(isWork)
  )
    throw new Error('The file is damaged.');
  return { homework, student, work };
}
