import type { VNode } from 'preact';
import { Icon } from './Icon';
import './toggle.css';

interface Props {
  label: string;
  detail?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Toggle({ label, detail, checked, disabled, onChange }: Props): VNode {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span class="face">
        <span class="knob">{checked && <Icon name="tick" />}</span>
      </span>
      <span>
        {label}{' '}
        {detail && (
          <small class="soft">
            <bdi>{detail}</bdi>
          </small>
        )}
      </span>
    </label>
  );
}
