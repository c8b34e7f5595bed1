import type { ComponentChildren, VNode } from 'preact';
import type { Explanation, Picture } from '../../arithmetic/explanation';
import { SYMBOLS } from '../../arithmetic/modes';
import { resultOf, type Sum } from '../../arithmetic/problem';
import { itemAt } from '../../core/lists';
import { range } from '../../core/numbers';
import { written } from '../../text/signs';

type Props<Kind> = Extract<Picture, { kind: Kind }> & { sum: Sum; reveal: boolean };

/** The words beside a picture say all that it shows. */
const frame = (width: number, height: number, children: ComponentChildren): VNode => (
  <svg class="help-picture" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
    {children}
  </svg>
);

const label = (x: number, y: number, text: string | number, kind?: string): VNode => (
  <text x={x} y={y} class={kind}>
    {text}
  </text>
);

/** The two parts of a picture differ in shape as well as colour. */
const counter = (x: number, y: number, kind: string): VNode => (
  <rect x={x - 7} y={y - 7} width={14} height={14} rx={kind === 'second' ? 3 : 7} class={kind} />
);

function TenFrame({ first, second, takeAway }: Props<'tenFrame'>): VNode {
  const filled = takeAway ? first : first + second;
  const kept = takeAway ? first - second : first;
  const cells = range(0, filled > 10 ? 19 : 9).map((cell) => {
    const x = 12 + (cell % 5) * 20 + (cell < 10 ? 0 : 108);
    const y = cell % 10 < 5 ? 18 : 38;
    return (
      <>
        <rect x={x - 10} y={y - 10} width={20} height={20} class="grid" />
        {cell < filled && counter(x, y, cell < kept ? 'first' : takeAway ? 'gone' : 'second')}
        {takeAway && cell >= kept && cell < filled && <path d={`M${x - 6} ${y + 6}l12-12`} class="hop" />}
      </>
    );
  });
  return frame(filled > 10 ? 212 : 104, 56, cells);
}

function NumberLine({ stops, unknown, reveal }: Props<'numberLine'>): VNode {
  const [low, high] = [Math.min(...stops), Math.max(...stops)];
  const xOf = (value: number): number => 20 + (180 * (value - low)) / (high - low);
  const landings = unknown === 'jumps' ? range(low, high) : stops;
  return frame(220, 80, [
    <path
      d={`M6 52h208${range(low, high)
        .map((value) => `M${xOf(value)} 48v8`)
        .join('')}`}
      class="grid"
    />,
    landings.slice(1).map((to, index) => {
      const from = itemAt(landings, index);
      const middle = xOf((from + to) / 2);
      return [
        <path d={`M${xOf(from)} 48Q${middle} 0 ${xOf(to)} 48`} class="hop" />,
        <circle cx={xOf(to)} cy={52} r={4} class="second" />,
        label(middle, 17, `${to > from ? '+' : '−'}${Math.abs(to - from)}`, 'first'),
      ];
    }),
    stops.map((stop) => {
      // The ends lean outwards, away from a stop that is only one step from them.
      const x = xOf(stop) + (stop === low ? -6 : stop === high ? 6 : 0);
      const isSought = unknown === 'end' && stop === itemAt(stops, stops.length - 1);
      return isSought ? label(x, 75, reveal ? stop : '?', 'second') : label(x, 75, stop);
    }),
  ]);
}

function DotArray({ rows, columns, splitAfter, sum, reveal }: Props<'array'>): VNode {
  // Nine rows are drawn as ten, with the last one taken off.
  const drawn = sum.operation === 'mul' && splitAfter === 9 && rows === 9 ? 10 : rows;
  const size = Math.max(16, 3.6 * drawn);
  const yOf = (row: number): number => size + 18 * row - 2 + (row > splitAfter ? 6 : 0);
  const kindOf = (row: number): string => (row > rows ? 'gone' : row > splitAfter ? 'second' : 'first');
  const side = (first: number, last: number, text: string | number) =>
    last >= first && label(0.7 * size, (yOf(first) + yOf(last)) / 2 + size / 3, text, kindOf(first));
  return frame(
    2.8 * size + 18 * columns,
    yOf(drawn) + size / 2 + 2,
    <g font-size={size}>
      {label(1.4 * size + 9 * columns, size, columns)}
      {side(1, splitAfter, reveal || sum.operation === 'mul' ? splitAfter : '?')}
      {side(splitAfter + 1, rows, rows - splitAfter)}
      {range(1, drawn).map((row) =>
        range(1, columns).map((column) => counter(1.4 * size + 18 * column - 9, yOf(row), kindOf(row))),
      )}
    </g>,
  );
}

function Columns({ columns, sum, reveal }: Props<'columns'>): VNode {
  const right = 22 * columns.length + 14;
  const digits = (value: string | number, y: number, kind?: string) =>
    [...String(value)].reverse().map((digit, place) => label(right - 22 * place, y, digit, kind));
  return frame(right + 14, 76, [
    columns.map(({ note }, index) => {
      const x = 36 + 22 * index;
      return (
        note !== null && [
          label(x, 12, note, 'first small'),
          sum.operation === 'sub' && <path d={`M${x - 6} 30l12-12`} class="hop" />,
        ]
      );
    }),
    digits(sum.left, 30),
    digits(sum.right, 48),
    label(14, 48, written(SYMBOLS[sum.operation])),
    <path d={`M4 54H${right + 10}`} class="grid" />,
    digits(reveal ? resultOf(sum) : '?', 72, 'second'),
  ]);
}

function Area({ side, parts, hideParts, reveal }: Props<'area'>): VNode {
  const isSplit = parts.length > 1;
  return frame(220, 80, [
    label(16, 56, side),
    parts.map((part, index) => {
      const [x, width] = index ? [150, 66] : [34, isSplit ? 112 : 182];
      return [
        <rect x={x} y={24} width={width} height={52} rx={6} class={index ? 'second' : 'first'} />,
        label(x + width / 2, 17, hideParts && !reveal ? '?' : part),
        label(x + width / 2, 56, reveal || hideParts || isSplit ? part * side : '?', 'ink'),
      ];
    }),
  ]);
}

export function HelpPicture({ explanation, reveal }: { explanation: Explanation; reveal: boolean }): VNode {
  const { picture, sum } = explanation;
  const shared = { sum, reveal };
  switch (picture.kind) {
    case 'tenFrame':
      return <TenFrame {...picture} {...shared} />;
    case 'numberLine':
      return <NumberLine {...picture} {...shared} />;
    case 'array':
      return <DotArray {...picture} {...shared} />;
    case 'columns':
      return <Columns {...picture} {...shared} />;
    case 'area':
      return <Area {...picture} {...shared} />;
  }
}
