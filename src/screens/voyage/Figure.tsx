import type { VNode } from 'preact';
import type { Layer } from '../../art/voyage/layers';
import { Art } from '../../ui/Art';
import './figure.css';

/** Decoration, like `Art`, put together from several drawings. */
export function Figure({
  layers,
  class: className = '',
}: {
  layers: readonly Layer[];
  class?: string;
}): VNode {
  return (
    <svg class={`figure ${className}`} viewBox="0 0 100 100" aria-hidden="true">
      {layers.map(({ drawing, transform, part }, index) => (
        <g transform={transform}>
          <g class={part && `figure-${part}`} style={part && { '--place': index }}>
            <Art drawing={drawing} />
          </g>
        </g>
      ))}
    </svg>
  );
}
