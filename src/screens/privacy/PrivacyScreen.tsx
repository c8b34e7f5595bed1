import type { VNode } from 'preact';
import { route } from '../../platform/route';
import { privacyText } from '../../text/privacy';
import { Page } from '../../ui/Page';
import './privacy.css';

export function PrivacyScreen(): VNode {
  const text = privacyText();
  return (
    <Page title={text.title} back={route.value.from ?? '/'} class="narrow privacy">
      <p class="privacy-promise">{text.promise}</p>
      {text.sections.map(({ heading, points }) => (
        <section class="panel stack">
          <h2>{heading}</h2>
          <ul class="stack">
            {points.map((point) => (
              <li>{point}</li>
            ))}
          </ul>
        </section>
      ))}
    </Page>
  );
}
