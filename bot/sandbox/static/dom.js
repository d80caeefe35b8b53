// Building and patching the DOM. Text only ever enters it as text nodes.

export const byId = (id) => document.getElementById(id);

export function h(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export const div = (names, ...children) => h("div", { class: names }, children);

// A button's default type would submit the form that it is in.
export const button = (attributes, label) => h("button", { type: "button", ...attributes }, label);

export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

// Makes `parent` show `items`, keeping the node of each item whose key is unchanged.
// A kept node is not even moved, since that would drop its focus and close its menu.
export function patch(parent, items, keyOf, draw) {
  const old = new Map([...parent.children].map((node) => [node.key, node]));
  const nodes = items.map((item) => {
    const key = keyOf(item);
    return old.get(key) ?? Object.assign(draw(item), { key });
  });
  for (const node of [...parent.children]) if (!nodes.includes(node)) node.remove();
  nodes.forEach((node, index) => {
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index] ?? null);
  });
  return nodes;
}

let serial = 0;
export const newId = () => `n${++serial}`;
