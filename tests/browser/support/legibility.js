import { expect } from '@playwright/test';

/** Runs in the page. With a dialog open, only the dialog is judged. */
function findTextFaults() {
  /** Longer runs are links or junk, which may break anywhere. */
  const LONGEST_WORD = 24;
  /** A name may end in an ellipsis, if this much of it shows. */
  const SHORTEST_ELLIPSIS_EM = 5;

  const lineageOf = (element) => (element ? [element, ...lineageOf(element.parentElement)] : []);
  const ownTexts = (element) =>
    [...element.childNodes].filter((node) => node instanceof Text && node.data.trim() !== '');

  function boxesOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    // A line's box is taller than its letters.
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ x, y, width, height }) => new DOMRect(x, y + 0.25 * height, width, 0.5 * height));
  }

  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !lineageOf(element).some((each) => {
      const { clip, clipPath } = getComputedStyle(each);
      return clip !== 'auto' || clipPath === 'inset(50%)';
    });

  function brokenWord(node) {
    return [...node.data.matchAll(/[\p{L}\p{N}]{2,}/gu)].find(({ 0: word, index }) => {
      // After a soft hyphen, the first letter's box takes in the hyphen on the line above.
      const boxes = boxesOf(node, index + Number(node.data[index - 1] === '\u00ad'), index + word.length);
      return word.length <= LONGEST_WORD && boxes.some(({ top }) => top > boxes[0].bottom);
    })?.[0];
  }

  function isCutOff(node) {
    const boxes = boxesOf(node);
    const passesSides = ({ left, right }) =>
      boxes.some((box) => box.left < left - 1 || box.right > right + 1);
    const passesEnds = ({ top, bottom }) => boxes.some((box) => box.top < top - 1 || box.bottom > bottom + 1);
    const view = new DOMRect(0, 0, innerWidth, innerHeight);
    for (const element of lineageOf(node.parentElement).slice(0, -1)) {
      const style = getComputedStyle(element);
      const frame = element.getBoundingClientRect();
      if (style.textOverflow === 'ellipsis' && passesSides(frame))
        return frame.width < SHORTEST_ELLIPSIS_EM * parseFloat(style.fontSize);
      if (/auto|scroll/.test(style.overflow)) return false;
      if (/hidden|clip/.test(style.overflow) && (passesSides(frame) || passesEnds(frame))) return true;
      if (style.position === 'fixed') return passesSides(view) || passesEnds(view);
    }
    return passesSides(view);
  }

  function paintsAt(element, x, y) {
    // Outside play, a passing notice lies over the foot of the page for a few seconds. In play it waits.
    if (!isShown(element) || element.closest('.passing')) return false;
    if (element.matches('img, canvas') || element instanceof SVGGeometryElement) return true;
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    const [, , , alpha = 1] = backgroundColor.match(/[\d.]+/g);
    const holds = (box) => x > box.left && x < box.right && y > box.top && y < box.bottom;
    return (
      alpha > 0.5 || backgroundImage !== 'none' || ownTexts(element).some((text) => boxesOf(text).some(holds))
    );
  }

  /** What lies over the text as the page is scrolled now: null for nothing, and undefined if it is out of view. */
  function coverNow(node) {
    const element = node.parentElement;
    let isInView = false;
    for (const { left, width, top, height } of boxesOf(node))
      for (const share of [0.1, 0.3, 0.5, 0.7, 0.9]) {
        const [x, y] = [left + share * width, top + height / 2];
        const stack = document.elementsFromPoint(x, y);
        const depth = stack.indexOf(element);
        isInView ||= depth >= 0;
        const cover = stack
          .slice(0, Math.max(depth, 0))
          .find((above) => !above.contains(element) && paintsAt(above, x, y));
        if (cover) return cover;
      }
    return isInView ? null : undefined;
  }

  /** Text under a sticky bar is not covered if scrolling brings it out. */
  function coverOf(node) {
    if (coverNow(node) === null) return null;
    const places = lineageOf(node.parentElement).map((each) => [each, each.scrollLeft, each.scrollTop]);
    const covers = ['center', 'end', 'start'].map((place) => {
      node.parentElement.scrollIntoView({ block: place, inline: place, behavior: 'instant' });
      return coverNow(node);
    });
    for (const [each, left, top] of places) each.scrollTo(left, top);
    return covers.includes(null) ? null : covers.find(Boolean);
  }

  function isBackwards(node) {
    const sum = /\d [+−×÷·:] [\d?]/.exec(node.data);
    if (!sum) return false;
    const [[first], [last]] = [0, 4].map((offset) =>
      boxesOf(node, sum.index + offset, sum.index + offset + 1),
    );
    return first && last && last.top < first.bottom && last.left < first.left;
  }

  document.getAnimations().forEach((animation) => animation.cancel());
  // What lets taps through can still cover text.
  const solid = new CSSStyleSheet();
  solid.replaceSync('* { pointer-events: auto !important }');
  document.adoptedStyleSheets.push(solid);

  const scope = [...document.querySelectorAll('[aria-modal=true]')].at(-1) ?? document.body;
  const faults = [scope, ...scope.querySelectorAll(':not(option, textarea, script, style)')]
    .filter((element) => ownTexts(element).length > 0 && isShown(element))
    .flatMap(ownTexts)
    .flatMap((node) => {
      const text = `"${node.data.trim().slice(0, 40)}"`;
      const word = brokenWord(node);
      const cover = coverOf(node);
      return [
        word && `"${word}" breaks in mid-word`,
        isCutOff(node) && `${text} is cut off`,
        cover &&
          `${text} is covered by ${cover.closest('[class]')?.getAttribute('class') ?? cover.localName}`,
        isBackwards(node) && `${text} runs backwards`,
      ].filter(Boolean);
    });
  document.adoptedStyleSheets.pop();
  return [...new Set(faults)];
}

/** Takes a page or a frame. What a canvas draws is out of its sight. */
export async function textFaults(page) {
  await page.evaluate(() => document.fonts.ready.then(() => undefined));
  return page.evaluate(findTextFaults);
}

/** No text is cut off, broken in mid-word or covered, and no sum runs backwards. */
export async function expectLegible(page) {
  expect(await textFaults(page)).toEqual([]);
}
