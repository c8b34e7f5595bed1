import type { GuardianName } from '../voyage/cast';
import { pair, type Drawing } from './drawing';
import { COMET_COLOURS, COMET_FACE, COMET_TAIL, cometDrawing } from './guardians/comet';
import { wholeFace, type Temper } from './guardians/face';
import { FIGURES } from './guardians/figures';
import { itemAt } from '../core/lists';

/** One that has been beaten is `friendly`. */
export function guardianPortrait(name: GuardianName, temper: Temper = 'smug'): Drawing {
  if (name === 'comet')
    return [...COMET_TAIL, ...cometDrawing(itemAt(COMET_COLOURS, 0)), ...wholeFace(COMET_FACE, temper)];
  const { arm, body, armour, face } = FIGURES[name];
  return [...pair(...arm), ...body, ...armour.flat(), ...wholeFace(face, temper)];
}
