// Views describe what they show with `h`, and `patch` makes the page so with the fewest changes.
// What stays keeps its focus, caret and scrolling. Text only ever enters the page as text nodes.

import { repaint } from "./paint.js";

/**
 * @typedef {Record<string, unknown>} Props Attributes, and handlers such as `onclick`. An element
 *   is made anew when its `key` changes, and is told from its siblings by it.
 * @typedef {import("../types.js").VNode} VNode
 * @typedef {import("../types.js").Child} Child
 * @typedef {{node: Element | Text, shown: VNode | string}} Mounted
 */

const SVG = "http://www.w3.org/2000/svg";
/** A person changes these too, so they are compared with the element and not with the last draw. */
const LIVE = ["value", "checked"];
const FIELDS = ["input", "select", "textarea"];

/** @type {WeakMap<Element, Map<string, Mounted>>} */
const mounted = new WeakMap();

/**
 * @param {string} tag
 * @param {Props} [props]
 * @param {...Child} children
 * @returns {VNode}
 */
export const h = (tag, props = {}, ...children) => ({ tag, props, children });

/**
 * A VNode that was also in the last draw is skipped, so a view may keep one that is costly.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  const before = mounted.get(parent) ?? new Map();
  const wanted = identified(children, "", new Map());
  for (const [id, { node }] of before) {
    if (!wanted.has(id)) node.remove();
  }
  /** @type {Map<string, Mounted>} */
  const after = new Map();
  let place = parent.firstChild;
  for (const [id, shown] of wanted) {
    const node = before.get(id)?.node ?? created(parent, shown);
    update(node, before.get(id)?.shown, shown);
    if (node === place) place = node.nextSibling;
    else parent.insertBefore(node, place);
    after.set(id, { node, shown });
  }
  mounted.set(parent, after);
}

/**
 * Names each child by its key, or else by its place. One that is left out keeps its place.
 * @param {Child[]} children
 * @param {string} path
 * @param {Map<string, VNode | string>} found
 */
function identified(children, path, found) {
  children.forEach((child, at) => {
    if (!child && child !== 0) return;
    if (typeof child !== "object") {
      found.set(`${path}/${at}`, String(child));
    } else if ("tag" in child) {
      const keyed = `${path}/${child.tag}#${child.props.key}`;
      const hasOwnKey = child.props.key !== undefined && !found.has(keyed);
      found.set(hasOwnKey ? keyed : `${path}/${child.tag}@${at}`, child);
    } else {
      identified(child, `${path}/${at}`, found);
    }
  });
  return found;
}

/**
 * @param {Element} parent
 * @param {VNode | string} shown
 */
function created(parent, shown) {
  if (typeof shown === "string") return document.createTextNode(shown);
  const isDrawn = shown.tag === "svg" || parent.namespaceURI === SVG;
  return isDrawn ? document.createElementNS(SVG, shown.tag) : document.createElement(shown.tag);
}

/**
 * @param {Element | Text} node
 * @param {VNode | string | undefined} old
 * @param {VNode | string} shown
 */
function update(node, old, shown) {
  if (shown === old) return;
  if (typeof shown === "string" || node instanceof Text) {
    node.textContent = String(shown);
    return;
  }
  const { tag, props, children } = shown;
  const oldProps = typeof old === "object" ? old.props : {};
  const live = FIELDS.includes(tag) ? LIVE.filter((name) => name in props) : [];
  for (const name of Object.keys({ ...oldProps, ...props })) {
    const isPlain = name !== "key" && !live.includes(name);
    if (isPlain && props[name] !== oldProps[name]) setProp(node, name, props[name]);
  }
  patch(node, children);
  for (const name of live) {
    const value = name === "value" ? String(props.value ?? "") : Boolean(props.checked);
    if (Reflect.get(node, name) !== value) Reflect.set(node, name, value);
  }
}

/**
 * @param {Element} node
 * @param {string} name
 * @param {unknown} value
 */
function setProp(node, name, value) {
  const isFlag = typeof value === "boolean" && !name.startsWith("aria-");
  if (name.startsWith("on")) {
    Reflect.set(node, name, typeof value === "function" ? thenRepaint(value) : null);
  } else if (value === undefined || value === null || (isFlag && !value)) {
    node.removeAttribute(name);
  } else {
    node.setAttribute(name, isFlag ? "" : String(value));
  }
}

/**
 * A handler only changes what its view knows. The page is drawn after it, and after its promise.
 * @param {Function} handler
 */
function thenRepaint(handler) {
  return (/** @type {Event} */ event) => {
    const result = handler(event);
    repaint();
    if (result instanceof Promise) result.finally(repaint);
  };
}
