import { toChildArray, type ComponentChildren, type VNode } from 'preact';
import { written } from '../text/signs';

/** A sum keeps its order in any language, takes the reader's signs, and is left alone by a browser's translator. */
export function Maths({ children }: { children: ComponentChildren }): VNode {
  return (
    <bdi dir="ltr" translate={false}>
      {toChildArray(children).map((child) => (typeof child === 'string' ? written(child) : child))}
    </bdi>
  );
}
