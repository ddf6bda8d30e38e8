import type { VNode } from 'preact';
import { Menu } from '../../controls/Popover.tsx';
import { isImportOpen } from '../../files/importing.ts';
import type { Recording } from '../../session/recorder.ts';
import { changeSettings } from '../../state/store.ts';
import { described, setting } from './settings.tsx';
import { resolved, sourcesOf, titleOf } from './sources.ts';

/** Chooses the partition that the setting `name` holds. */
export function SourceMenu({ name, recording }: { name: string; recording: Recording }): VNode {
  const current = setting<string>(name);
  const items = sourcesOf(recording).map(([source, title]) => ({
    title,
    isCurrent: source === resolved(current, recording),
    choose: () => changeSettings({ [name]: source }),
  }));
  const fromFile = {
    title: 'From a file…',
    about: 'Add a table with a row for each node',
    choose() {
      isImportOpen.value = true;
    },
  };
  return (
    <Menu
      class="outlined"
      label={described(name)?.label}
      face={titleOf(current, recording)}
      items={[...items, fromFile]}
    />
  );
}
