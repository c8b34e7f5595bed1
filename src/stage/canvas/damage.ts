// Works out which parts of the canvas differ between two frames, so that only those are drawn again.
/** A rectangle, in whole device pixels. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** One thing that a frame draws: a sprite, a rectangle of a colour, or paths. */
export interface Patch<Look = unknown> extends Box {
  readonly look: Look;
  readonly alpha: number;
}

/** With more changes than this, drawing everything is cheaper than working out what to draw. */
const MOST_CHANGES = 70;
/** Drawing one more box costs about as much as this many pixels. */
const BOX_COST = 12_000;

const areaOf = ({ left, top, right, bottom }: Box): number => (right - left) * (bottom - top);

export function overlaps(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

function isSame(a: Patch, b: Patch): boolean {
  return (
    a.left === b.left &&
    a.top === b.top &&
    a.look === b.look &&
    a.right === b.right &&
    a.bottom === b.bottom &&
    a.alpha === b.alpha
  );
}

function addBox(boxes: Box[], box: Box): void {
  for (const other of boxes) {
    const left = Math.min(box.left, other.left);
    const top = Math.min(box.top, other.top);
    const right = Math.max(box.right, other.right);
    const bottom = Math.max(box.bottom, other.bottom);
    if ((right - left) * (bottom - top) > areaOf(box) + areaOf(other) + BOX_COST) continue;
    boxes.splice(boxes.indexOf(other), 1);
    return addBox(boxes, { left, top, right, bottom });
  }
  boxes.push(box);
}

/** Boxes that cover every pixel in which two frames differ, and may overlap. Null means everywhere. */
export function damageBetween(before: readonly Patch[], after: readonly Patch[]): Box[] | null {
  const changed: Patch[] = [];
  let next = 0;
  for (const mark of after) {
    // Search only forwards, which keeps the drawing order, so a patch that changes layer counts as changed.
    let found = next;
    for (let old = before[found]; old && !isSame(old, mark);) old = before[++found];
    if (found === before.length) changed.push(mark);
    else {
      if (found > next) changed.push(...before.slice(next, found));
      next = found + 1;
    }
    if (changed.length > MOST_CHANGES) return null;
  }
  const boxes: Box[] = [];
  for (const mark of changed.concat(before.slice(next))) addBox(boxes, mark);
  return boxes;
}
