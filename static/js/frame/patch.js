// Makes a live element look like a freshly drawn one, keeping every node that is in both.

// What the player has opened, ticked or typed is theirs, not the server's.
function belongsToPlayer(attribute, element) {
  if (attribute === "value") {
    return element.matches("textarea, input:not([type=hidden], [type=radio], [type=checkbox])");
  }
  // Without it, what has the focus would lose it.
  if (attribute === "tabindex") return element === document.activeElement;
  return ["open", "checked", "selected"].includes(attribute);
}

// Siblings with the same identity are matched in order.
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const hint = node.getAttribute("action") ?? node.getAttribute("name") ?? node.classList[0];
  return `${node.nodeName} ${node.getAttribute("id") ?? hint}`;
}

function patchAttributes(live, fresh) {
  for (const name of new Set([...live.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (value === live.getAttribute(name) || belongsToPlayer(name, live)) continue;
    if (value === null) live.removeAttribute(name);
    else live.setAttribute(name, value);
  }
}

function patchChildren(live, fresh) {
  const spare = new Map();
  for (const node of live.childNodes) {
    const key = identity(node);
    if (!spare.has(key)) spare.set(key, []);
    spare.get(key).push(node);
  }
  const wanted = [...fresh.childNodes].map((node) => {
    const twin = spare.get(identity(node))?.shift();
    return twin ? patch(twin, node) : node;
  });
  for (const node of [...spare.values()].flat()) node.remove();
  let next = live.firstChild;
  for (const node of wanted) {
    if (node === next) next = next.nextSibling;
    else live.insertBefore(node, next);
  }
}

export function patch(live, fresh) {
  if (live.isEqualNode(fresh)) return live;
  if (live instanceof Element) {
    patchAttributes(live, fresh);
    patchChildren(live, fresh);
  } else {
    live.nodeValue = fresh.nodeValue;
  }
  return live;
}
