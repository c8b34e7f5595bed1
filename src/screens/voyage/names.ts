import { cyclic, itemAt } from '../../core/lists';
import { voyageText } from '../../text/voyage';
import type { Planet } from '../../voyage/planets';
import type { Prize } from '../../voyage/prizes';

// Proper names are the same in every language.
const PLANET_NAMES = `Pip Tenzo Gemini Bramble Clover Hopscotch Flurry Igloo Echo Shiver Glint Aurora
  Uno Duet Trio Quadra Penta Hexa Septa Octavia Nova Deka Elva Dozen
  Solo Halfmoon Trident Quarter Starfish Honeycomb Rainbow Inkwell Ninefold Decima Twinspire Midnight`.split(
  /\s+/,
);

/** By species, and by look: no two creatures have one name. */
const NAME_STARTS = 'Bl M Z Fl B Dr Sn W Kw Tw Gl Sp'.split(' ');
const NAME_ENDS =
  'ibble ozo umi izzy onko eep ulo affle imbo oodle ippy azzle ubo elli ooka ixel omo abby enzi orla'.split(
    ' ',
  );

export const planetName = ({ number }: Planet): string => itemAt(PLANET_NAMES, number);

export function familyName({ operation, family }: Planet): string {
  const { families } = voyageText();
  if (typeof family === 'number') return families[operation === 'div' ? 'div' : 'mul']({ table: family });
  return families[operation === 'sub' ? 'sub' : 'add'][family];
}

export function prizeName(prize: Prize): string {
  if (prize.kind === 'creature') return cyclic(NAME_STARTS, prize.species) + cyclic(NAME_ENDS, prize.look);
  return itemAt(voyageText().parts[prize.slot], prize.design);
}

export function prizeDetail(prize: Prize): string {
  const { species, finishes } = voyageText();
  return prize.kind === 'creature' ? itemAt(species, prize.species) : itemAt(finishes, prize.finish);
}
