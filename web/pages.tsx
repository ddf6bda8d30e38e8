import type { VNode } from 'preact';
import { HomeworkPage } from './homework/HomeworkPage.tsx';
import { MarkingPage } from './homework/MarkingPage.tsx';
import { SettingPage } from './homework/SettingPage.tsx';
import { LessonIndex } from './lessons/LessonIndex.tsx';
import { PracticePage } from './practice/PracticePage.tsx';
import type { Page } from './state/state.ts';

const PAGES: Record<Page, () => VNode> = {
  lessons: LessonIndex,
  practice: PracticePage,
  'set-homework': SettingPage,
  homework: HomeworkPage,
  marks: MarkingPage,
};

export function PageScreen({ page }: { page: Page }): VNode {
  const Shown = PAGES[page];
  return <Shown />;
}
