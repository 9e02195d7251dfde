/** Draws items into a parent and leaves the unchanged ones alone, so that focus and open menus survive. */
export function keyedList<Item>(
  parent: HTMLElement,
  keyOf: (item: Item) => string,
  draw: (item: Item) => HTMLElement,
): (items: readonly Item[]) => Map<Item, HTMLElement> {
  let drawn = new Map<string, HTMLElement>();
  return (items) => {
    const nodes = new Map(items.map((item) => [item, drawn.get(keyOf(item)) ?? draw(item)]));
    const next = new Map([...nodes].map(([item, node]) => [keyOf(item), node]));
    for (const [key, node] of drawn) if (!next.has(key)) node.remove();
    drawn = next;

    let cursor = parent.firstElementChild;
    for (const node of nodes.values()) {
      if (node === cursor) cursor = node.nextElementSibling;
      else parent.insertBefore(node, cursor);
    }
    return nodes;
  };
}
