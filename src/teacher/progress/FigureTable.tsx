import type { ComponentChildren, VNode } from 'preact';
import './progress.css';

interface Props {
  labels: readonly string[];
  class?: string;
  /** The rows of its body. */
  children: ComponentChildren;
  footer?: ComponentChildren;
}

/** A plain table of figures, for the screen and for paper. */
export function FigureTable({ labels, class: className = '', children, footer }: Props): VNode {
  return (
    <table class={`progress-table ${className}`}>
      <thead>
        <tr>
          {labels.map((label) => (
            <th scope="col">{label}</th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
      {footer && <tfoot>{footer}</tfoot>}
    </table>
  );
}
