// Support for a browser's own page translation.

import { type ComponentChild, Fragment, options, type VNode } from "preact";
import type { Rules } from "../../../game/types.js";
import { vocabularyOf } from "../../../game/vocabulary.js";

/** A number that counts something belongs to its sentence, whose grammar may depend on it. */
const DIGITS = "\\d+(?![,.]\\d| (?:guess|number|digit|different|hint|win|and a half))";

/** Every second piece must not be translated: a run of digits and clue words, as in "123: Pico". */
export function splitUntranslatable(rules: Rules, text: string): string[] {
  const { pico, fermi, bagel, meanings } = vocabularyOf(rules);
  // "Misplaced digit" is plain English, and is on no board.
  const words = [pico, fermi, bagel].flatMap((noun) =>
    noun && !noun.one.includes(" ") ? [noun.one, noun.many] : [],
  );
  const units = bagel ? [] : meanings.map((unit) => `\\d+ ${unit.text.replace(/s?$/, "s?")}`);
  const one = `(?:${[...units, DIGITS, ...words].join("|")})\u200e?`;
  const run = new RegExp(`(^|[\\s"“(])(${one}(?:[:,]? ${one})*)(?![^\\s.,:;!?"”)])`, "g");
  return addDirectionMarks(text).replace(run, "$1\0$2\0").split("\0");
}

/** Right-to-left words in a row would swap places. A left-to-right mark after each stops that. */
function addDirectionMarks(sentence: string): string {
  return sentence.replace(/[\u0590-\u08ff\ufb1d-\ufdff](?=[ ,.:])/g, "$&\u200e");
}

interface Props {
  children?: ComponentChild;
  textContent?: string;
  /** Marks an element that is replaced, and never changed. */
  "data-fixed"?: boolean;
}

/**
 * A translator replaces the page's text nodes with its own, and Preact would go on updating the old
 * ones. So Preact is given no text nodes at all: each run of text becomes the textContent of an
 * element. That also keeps "Step {n} of {m}" in one piece.
 */
export function protectTextFromTranslators(): void {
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
    const joined = text;
    text = "";
    return joined === "" ? null : <span>{joined}</span>;
  });
}
