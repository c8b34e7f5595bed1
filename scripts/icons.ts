// Draws the app's icons from the game's own art, into public/icons/.
import { mkdirSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { alienDrawing } from '../src/art/aliens';
import { box, line, solid, star, type Drawing } from '../src/art/drawing';
import { CREAM, INK, MINT, SUN } from '../src/art/palette';

const pathOf = ({
  d,
  fill = 'none',
  stroke = 'none',
  width = 0,
  opacity = 1,
  flipped,
}: Drawing[number]): string =>
  `<path d="${d}" fill="${fill}" stroke="${stroke}" stroke-width="${width}" opacity="${opacity}"${flipped ? ' transform="matrix(-1 0 0 1 100 0)"' : ''}/>`;

const MASCOT = [
  ...alienDrawing(0, 1, 'idle'),
  solid(box(8, 61, 84, 34, 10), CREAM),
  line('M22 78h16M30 70v16', 5.5),
  line('M63 71l14 14M77 71L63 85', 5.5),
];

/** `share` is how much of the icon the mascot fills: a maskable icon may lose everything outside its middle. */
function iconSvg(cornerRadius: number, share: number): string {
  const margin = 50 * (1 - share);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<rect width="100" height="100" rx="${cornerRadius}" fill="#40309b"/>
<circle cx="50" cy="50" r="${54 * share}" fill="#5a41c9"/>
<path fill="${SUN}" d="${star(15, 27, 6, 4, 0.35)}${star(85, 22, 4.5, 4, 0.35)}${star(90, 52, 3, 4, 0.35)}"/>
<g transform="translate(${margin} ${margin}) scale(${share})">${MASCOT.map(pathOf).join('')}</g>
</svg>
`;
}

/** At a tab's size, only the mascot's eye can be seen. */
const TAB_ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><rect width="16" height="16" rx="4" fill="#40309b"/><path d="M2 14V9a6 7 0 0 1 12 0v5z" fill="${MINT}"/><circle cx="8" cy="8" r="3.5" fill="${CREAM}"/><circle cx="8.5" cy="8.5" r="2" fill="${INK}"/></svg>\n`;

mkdirSync('public/icons', { recursive: true });
writeFileSync('public/icons/icon.svg', TAB_ICON);
for (const [name, size, svg] of [
  ['icon-192', 192, iconSvg(22, 0.8)],
  ['icon-512', 512, iconSvg(22, 0.8)],
  ['maskable-512', 512, iconSvg(0, 0.62)],
  ['apple-touch-icon', 180, iconSvg(0, 0.78)],
] as const) {
  await sharp(Buffer.from(svg), { density: (72 * size) / 100 })
    .resize(size)
    .png({ colours: 64, dither: 0 })
    .toFile(`public/icons/${name}.png`);
}
