import type { VNode } from 'preact';
import { sharedDevice, studentAccounts, teacherAccount } from '../../sync/state';
import { privacyText } from '../../text/privacy';

/** What this device holds, where there is a school server. */
export function ThisDevice(): VNode {
  const { thisDevice, cases } = privacyText().school;
  const applying = [
    sharedDevice.value ? cases.shared : studentAccounts.value.length > 0 && cases.card,
    teacherAccount.value && cases.teacher,
  ].filter(Boolean);
  return (
    <section class="panel stack">
      <h2>{thisDevice}</h2>
      {(applying.length > 0 ? applying : [cases.unlinked]).map((sentences) => (
        <p>{sentences}</p>
      ))}
    </section>
  );
}
