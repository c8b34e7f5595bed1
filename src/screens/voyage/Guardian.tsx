import type { VNode } from 'preact';
import { alienDrawing } from '../../art/aliens';
import { Art } from '../../ui/Art';
import type { Planet } from '../../voyage/planets';

export function Guardian({ planet }: { planet: Planet }): VNode {
  return <Art class="voyage-guardian" drawing={alienDrawing(planet.number % 5, 0, 'cheeky')} />;
}
