import type { VNode } from 'preact';
import { transfersText } from '../../../text/transfers';
import { Action, FileButton } from '../controls/buttons';
import { openRoster } from '../roster/open-roster';
import { exportBackup } from './exports';
import { openBackups } from './imports';

export function Toolbar(): VNode {
  const text = transfersText();
  return (
    <div class="teacher-toolbar">
      <FileButton
        icon="person"
        label={text.importList}
        testId="roster-file"
        onFiles={([file]) => file && openRoster(file)}
      />
      <FileButton icon="turnLeft" label={text.restore} testId="backup-file" multiple onFiles={openBackups} />
      <Action icon="download" label={text.backUp} testId="export-backup" onPress={() => exportBackup()} />
    </div>
  );
}
