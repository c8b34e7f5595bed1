// Moving a family's progress to a second device: one dialog on the first, and one button on the second.
import { gunzipSync } from 'fflate';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isoDay } from '../../core/days';
import { rangeOfLink, sharedAddress } from '../../platform/address';
import { canShare, readBytes, share } from '../../platform/files';
import { linkTo } from '../../platform/route';
import { QrCode } from '../../screens/sharing/QrCode';
import { makeBackup } from '../../storage/backup';
import { deviceTag } from '../../storage/home';
import { homes } from '../../storage/page';
import { today } from '../../system/clock';
import { familyText, shellText, transfersText } from '../../text/messages';
import { Dialog } from '../../ui/Dialog';
import { Fault } from '../../ui/Fault';
import { notify } from '../../ui/Notices';
import { saveFile } from '../../ui/save-file';
import { Action, FileButton } from '../controls/buttons';
import { Section } from '../controls/Section';
import { openBackups } from '../imports';
import { runJob } from '../jobs';
import type { OnProgress } from '../../system/pacing';

/** A backup as plain text, since Chrome's share sheet takes a text file and refuses a packed one. */
async function progressFile(onProgress: OnProgress): Promise<File> {
  const { pieces, isPartial } = await makeBackup(homes.view.peek().homes, undefined, onProgress);
  if (isPartial) notify(transfersText().partial);
  const text = gunzipSync(await readBytes(new Blob([...pieces] as BlobPart[])));
  const name = `fact-fleet-progress-${isoDay(today())}-${deviceTag(homes.own)}.txt`;
  return new File([text], name, { type: 'text/plain' });
}

export function BringButton(): VNode {
  return (
    <FileButton
      icon="download"
      label={familyText().move.bring}
      onFiles={(files) => openBackups(files, { isForFamily: true })}
    />
  );
}

/** The file is made before this opens, because a share sheet opens only straight after a tap. */
function SendDialog({ file, onClose }: { file: File; onClose: () => void }): VNode {
  const text = familyText().move;
  const [wasRefused, setWasRefused] = useState(false);
  const link = linkTo('/teacher?parent');
  const send = async (): Promise<void> => setWasRefused((await share(file)) === 'refused');
  return (
    <Dialog title={text.title} testId="move-progress" onClose={onClose}>
      <ol class="family-steps">
        <li>
          <p>{text.sendHow}</p>
          <div class="row">
            {canShare(file) && (
              <Action
                icon="send"
                class="primary"
                testId="share-progress"
                label={text.share}
                onPress={() => void send()}
              />
            )}
            <Action
              icon="download"
              class={canShare(file) ? '' : 'primary'}
              testId="save-progress"
              label={text.save}
              onPress={() => void saveFile(file.name, file.type, [file])}
            />
          </div>
          {wasRefused && <Fault message={text.refused} />}
        </li>
        <li>
          <p>{text.openHow({ link: shellText().teachers, bring: text.bring })}</p>
          {rangeOfLink(link) !== 'computer' && (
            <div class="row family-address">
              <QrCode link={link} />
              <bdi dir="ltr">{sharedAddress()}</bdi>
            </div>
          )}
        </li>
      </ol>
      <p class="soft">{text.afterwards}</p>
      <button class="button" onClick={onClose}>
        {shellText().close}
      </button>
    </Dialog>
  );
}

export function OtherDevice(): VNode {
  const text = familyText().move;
  const [file, setFile] = useState<File>();
  const prepare = (): void =>
    runJob('exporting', async (onProgress) => setFile(await progressFile(onProgress)));
  return (
    <Section title={text.title}>
      <p class="soft">{text.how}</p>
      <div class="family-backups">
        <Action icon="send" testId="send-progress" label={text.send} onPress={prepare} />
        <BringButton />
      </div>
      {file && <SendDialog file={file} onClose={() => setFile(undefined)} />}
    </Section>
  );
}
