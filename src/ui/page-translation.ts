/*
 * A browser's translator swaps each text node for a <font> element. Preact keeps writing to the node that it made,
 * which is no longer on the page, so the screen would go on showing an old question. Here that node is put back,
 * emptied. As soon as the app changes it or its neighbours, the translation makes way for the app's own text,
 * which the translator is then free to translate afresh.
 */

/** By parent, the emptied nodes and what they said. */
const displaced = new WeakMap<Node, Map<Text, string>>();

const isTranslation = (node: Node): boolean => node.nodeName === 'FONT';

function holdPlaces(parent: Node, changes: MutationRecord[]): void {
  const texts = displaced.get(parent) ?? new Map<Text, string>();
  displaced.set(parent, texts);
  // Last first, as in undoing, so that each finds its neighbour in place.
  for (const { removedNodes, nextSibling } of changes.reverse())
    for (const node of removedNodes) {
      if (!(node instanceof Text) || node.parentNode) continue;
      if (!texts.has(node)) texts.set(node, node.data);
      node.data = '';
      parent.insertBefore(node, nextSibling?.parentNode === parent ? nextSibling : null);
    }
}

function restore(parent: Node, changes: MutationRecord[]): void {
  const texts = displaced.get(parent);
  if (!texts) return;
  displaced.delete(parent);
  for (const [node, data] of texts) if (!changes.some(({ target }) => target === node)) node.data = data;
  // "Show original" may bring copies of the nodes, which would now say everything twice.
  const isUndone = changes.some(({ removedNodes }) => [...removedNodes].some(isTranslation));
  const added = isUndone ? changes.flatMap(({ addedNodes }) => [...addedNodes]) : [];
  for (const node of [...parent.childNodes])
    if (isTranslation(node) || (node instanceof Text && added.includes(node) && !texts.has(node)))
      node.remove();
}

/** Keeps whatever changes on screen current while the browser translates the page. */
export function keepTranslatedTextCurrent(): void {
  new MutationObserver((records, observer) => {
    const byParent = new Map<Node, MutationRecord[]>();
    for (const record of records) {
      const parent = record.type === 'childList' ? record.target : record.target.parentNode;
      if (!parent) continue;
      const changes = byParent.get(parent) ?? [];
      changes.push(record);
      byParent.set(parent, changes);
    }
    for (const [parent, changes] of byParent) {
      const isTranslators = changes.some(({ addedNodes }) => [...addedNodes].some(isTranslation));
      (isTranslators ? holdPlaces : restore)(parent, changes);
    }
    observer.takeRecords();
  }).observe(document.body, { childList: true, characterData: true, subtree: true });
}
