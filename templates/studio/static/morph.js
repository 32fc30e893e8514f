// Turns the page into a newer rendering of itself by changing only what differs,
// so that the scroll position, the focus, loaded pictures and transitions all survive.

// The server cannot know these.
const READERS_OWN = ["open", "data-touched", "style"];

/** What matches the selector `keep` stays as it is. */
export function morph(node, next, keep) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== next.nodeValue) node.nodeValue = next.nodeValue;
    return;
  }
  if (node.matches(keep)) return;
  morphAttributes(node, next);
  morphChildren(node, next, keep);
}

function morphAttributes(element, next) {
  for (const name of new Set([...element.getAttributeNames(), ...next.getAttributeNames()])) {
    const value = next.getAttribute(name);
    if (READERS_OWN.includes(name) || value === element.getAttribute(name)) continue;
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

// Not `.id`: a form's field of that name would shadow it.
const kindOf = (node) => `${node.nodeName}#${node.getAttribute?.("id") ?? ""}`;

function morphChildren(parent, next, keep) {
  const spare = new Map();
  for (const child of parent.childNodes) {
    if (!spare.has(kindOf(child))) spare.set(kindOf(child), []);
    spare.get(kindOf(child)).push(child);
  }
  const wanted = [...next.childNodes].map((child) => {
    const existing = spare.get(kindOf(child))?.shift();
    if (existing) morph(existing, child, keep);
    return existing ?? child;
  });
  for (const unused of [...spare.values()].flat()) unused.remove();
  arrange(parent, wanted);
}

/** An element that is moved loses its focus, so the spaces between elements give way instead. */
function arrange(parent, children) {
  let cursor = parent.firstChild;
  for (const child of children) {
    if (child.nodeType === Node.ELEMENT_NODE) {
      while (cursor && cursor.nodeType !== Node.ELEMENT_NODE) {
        const space = cursor;
        cursor = cursor.nextSibling;
        space.remove();
      }
    }
    if (child === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(child, cursor);
  }
}
