// A browser's translator puts text nodes of its own in place of the page's. Preact would go on
// changing the old ones, which nobody sees. So Preact is given no text nodes at all: each stretch of
// text becomes the textContent of an element. That also keeps "Step {n} of {m}" in one piece.
import { type ComponentChild, Fragment, options, type VNode } from "preact";

interface Props {
  children?: ComponentChild;
  textContent?: string;
  /** Marks an element that is replaced, and never changed. */
  "data-fixed"?: boolean;
}

export function keepTextsWhole(): void {
  options.vnode = ({ type, props }: VNode<Props>) => {
    const isElement = typeof type === "string";
    if (!(isElement || type === Fragment) || props["data-fixed"]) return;
    const children: ComponentChild[] = Array.isArray(props.children)
      ? props.children
      : [props.children];
    if (!children.some(isText)) return;
    if (isElement && children.every((child) => isText(child) || !child)) {
      props.textContent = children.filter(isText).join("");
      props.children = undefined;
    } else props.children = inSpans(children);
  };
}

function isText(child: ComponentChild): boolean {
  return typeof child === "string" || typeof child === "number";
}

/** A null stands for each piece that joins the next, so the other children keep their places. */
function inSpans(children: readonly ComponentChild[]): ComponentChild[] {
  let text = "";
  return children.map((child, index) => {
    if (!isText(child)) return child;
    text += child;
    if (isText(children[index + 1])) return null;
    const whole = text;
    text = "";
    return whole === "" ? null : <span>{whole}</span>;
  });
}
