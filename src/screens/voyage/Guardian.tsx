import type { VNode } from 'preact';
import { guardianPortrait } from '../../art/guardians';
import { Art } from '../../ui/Art';
import type { World } from '../../voyage/chart';

/** Once beaten, it stays on as a friend. */
export function Guardian({ world: { planet, stage } }: { world: World }): VNode {
  return (
    <Art
      class="voyage-guardian"
      drawing={guardianPortrait(planet.guardian, stage === 'won' ? 'friendly' : 'smug')}
    />
  );
}
