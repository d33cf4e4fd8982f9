/** Builds elements, and updates the page in place so that focus and scrolling last. Strings only ever become text. */

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */

const MOST_PICTURES = 500;
const HANDLERS = /** @type {const} */ ([
  "onclick",
  "oninput",
  "onchange",
  "onsubmit",
  "onkeydown",
  "onfocus",
  "onblur",
  "onpointerenter",
  "onpointerleave",
]);

/**
 * Make an element. `class` may be a list, `style` maps CSS properties, and `key` tells `render` which one it is.
 * @param {string} tag a name with any classes, such as "p.note"
 * @param {Facts} [properties]
 * @param {...Child} children
 * @returns {HTMLElement}
 */
export function h(tag, properties = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  const { class: more = [], style = {}, key, ...rest } = properties;
  const className = [...classes, more].flat().filter(Boolean).join(" ");
  if (className) element.className = className;
  if (key !== undefined) element.setAttribute("data-key", key);
  for (const [property, value] of Object.entries(style)) element.style.setProperty(property, value);
  for (const [attribute, value] of Object.entries(rest)) {
    if (value === undefined || value === null) continue;
    if (attribute.startsWith("on")) Object.assign(element, { [attribute]: value });
    else if (attribute.startsWith("aria-")) element.setAttribute(attribute, String(value));
    else if (value !== false) element.setAttribute(attribute, value === true ? "" : value);
  }
  element.append(...nodes(children));
  return element;
}

/**
 * Make the children of `parent` look like `children`, keeping the elements that are there already.
 * An element with `data-picture` promises that no handler is within it, so it is compared whole.
 * @param {Element} parent
 * @param {...Child} children
 */
export function render(parent, ...children) {
  updateChildren(parent, nodes(children));
}

/**
 * Remember what `draw` makes of each subject, as copying and comparing are far quicker than building.
 * The picture must have no handlers, and depend on nothing but the subject.
 * @template T
 * @param {(subject: T) => HTMLElement} draw
 * @returns {(subject: T) => HTMLElement}
 */
export function picture(draw) {
  /** @type {Map<string, HTMLElement>} */
  const drawn = new Map();
  return (subject) => {
    const key = JSON.stringify(subject);
    if (drawn.size > MOST_PICTURES) drawn.clear();
    const original = drawn.get(key) ?? draw(subject);
    original.toggleAttribute("data-picture", true);
    drawn.set(key, original);
    return /** @type {HTMLElement} */ (original.cloneNode(true));
  };
}

/**
 * @param {Child[]} children
 * @returns {Node[]}
 */
function nodes(children) {
  const shown = children.flat(2).filter((child) => child || child === 0);
  return shown.map((child) => (child instanceof Node ? child : document.createTextNode(String(child))));
}

/**
 * Quicker than `childNodes`, which makes a live list for each element.
 * @param {Node} parent
 */
function childrenOf(parent) {
  const children = [];
  for (let node = parent.firstChild; node; node = node.nextSibling) children.push(node);
  return children;
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName} ${node.getAttribute("data-key") ?? node.getAttribute("class")?.split(" ", 1)[0]}`;
}

/**
 * @param {Element} parent
 * @param {Node[]} wanted
 */
function updateChildren(parent, wanted) {
  /** @type {Map<string, Node[]>} */
  const spare = new Map();
  for (const node of childrenOf(parent)) {
    const name = identity(node);
    if (!spare.get(name)?.push(node)) spare.set(name, [node]);
  }
  const kept = wanted.map((node) => {
    const old = spare.get(identity(node))?.shift();
    return old ? updateNode(old, node) : node;
  });
  for (const node of [...spare.values()].flat()) parent.removeChild(node);
  let next = parent.firstChild;
  for (const node of kept) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function updateNode(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  if (fresh.hasAttribute("data-picture") && old.isEqualNode(fresh)) return old;
  updateAttributes(old, fresh);
  const chosen = fresh instanceof HTMLSelectElement ? fresh.value : "";
  updateChildren(old, childrenOf(fresh));
  if (old instanceof HTMLSelectElement) old.value = chosen;
  if (old instanceof HTMLInputElement) old.checked = fresh.hasAttribute("checked");
  return old;
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function updateAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name) ?? "";
    if (name !== "style" && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (old instanceof HTMLElement && fresh instanceof HTMLElement) {
    // The content security policy forbids the style attribute, and allows this.
    if (old.getAttribute("style") !== fresh.getAttribute("style")) old.style.cssText = fresh.style.cssText;
    for (const name of HANDLERS) {
      if (old[name] !== fresh[name]) Object.assign(old, { [name]: fresh[name] });
    }
  }
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
export function all(selector, within = document) {
  return [...within.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement);
}

/**
 * What the field that an event came from holds.
 * @param {Event} event
 */
export function typed(event) {
  return /** @type {HTMLInputElement} */ (event.target).value;
}
