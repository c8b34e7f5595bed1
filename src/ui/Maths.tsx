import type { ComponentChildren, VNode } from 'preact';

/** A sum keeps its order in any language, and a browser's translator leaves it alone. */
export function Maths({ children }: { children: ComponentChildren }): VNode {
  return (
    <bdi dir="ltr" translate={false}>
      {children}
    </bdi>
  );
}
