import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import './options.css';

export interface Option<T> {
  readonly value: T;
  readonly label: ComponentChildren;
  /** A smaller second line. */
  readonly detail?: string;
  readonly disabled?: boolean;
}

interface GroupProps<T> {
  legend: string;
  hideLegend?: boolean;
  options: readonly Option<T>[];
  class?: string;
  onChoose: (value: T) => void;
}

function Group<T>(props: GroupProps<T> & { type: 'radio' | 'checkbox'; chosen: readonly T[] }): VNode {
  const name = useId();
  return (
    <fieldset class={`options ${props.class ?? ''}`}>
      <legend class={props.hideLegend ? 'visually-hidden' : undefined}>{props.legend}</legend>
      <div class="option-list">
        {props.options.map(({ value, label, detail, disabled }) => (
          <label class="option">
            <input
              type={props.type as 'radio'}
              name={name}
              checked={props.chosen.includes(value)}
              disabled={disabled}
              onChange={() => props.onChoose(value)}
            />
            <span class="face">
              {label} {detail && <small dir="auto">{detail}</small>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function OneOf<T>({ value, ...props }: GroupProps<T> & { value: T }): VNode {
  return <Group {...props} type="radio" chosen={[value]} />;
}

/** `onChoose` gets the value that was switched on or off. */
export function SomeOf<T>({ values, ...props }: GroupProps<T> & { values: readonly T[] }): VNode {
  return <Group {...props} type="checkbox" chosen={values} />;
}
