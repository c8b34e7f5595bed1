import { render, type VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import './print.css';

/** Phones report `afterprint` while their preview is still being made, so the sheet stays until the user is back. */
const BACK_IN_THE_APP = ['pointerdown', 'keydown', 'hashchange'];

let sheet: HTMLElement | undefined;

function removeSheet(): void {
  if (!sheet) return;
  render(null, sheet);
  sheet.remove();
  sheet = undefined;
  document.documentElement.classList.remove('printing');
}

function laySheet(content: VNode): void {
  removeSheet();
  sheet = document.createElement('div');
  sheet.className = 'print-sheet';
  document.body.append(sheet);
  render(content, sheet);
  document.documentElement.classList.add('printing');
  for (const type of BACK_IN_THE_APP) addEventListener(type, removeSheet, { capture: true });
}

/**
 * Prints `content` alone, dark on white paper, over as many pages as it needs.
 * Inside it, `.print-page` starts a new page and `.print-whole` is never split between two.
 */
export function printSheet(content: VNode): void {
  laySheet(content);
  print();
}

/** Makes the browser's own Print give this sheet in place of the screen. */
export function usePrintedSheet(content: VNode | undefined): void {
  useEffect(() => {
    const lay = (): void => (content && !sheet ? laySheet(content) : undefined);
    addEventListener('beforeprint', lay);
    return () => removeEventListener('beforeprint', lay);
  }, [content]);
}
