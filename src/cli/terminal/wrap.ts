// Breaks lines between words, to fit a screen.
import { stripVTControlCharacters } from "node:util";
import { eastAsianWidth } from "get-east-asian-width";

/** What stands before the text of a line: an indent, a list's mark, or a table's first column. */
const LEAD = /^ +(?:\d+\. |- |\S.*? {2,})|^ */;

/** Chinese and emoji take two columns each. Colour codes, accents and joiners take none. */
export function columnsOf(text: string): number {
  let columns = 0;
  for (const character of stripVTControlCharacters(text).replace(/[\p{Mn}\p{Me}\p{Cf}]/gu, ""))
    columns += eastAsianWidth(character.codePointAt(0) ?? 0);
  return columns;
}

/** A word that is wider than the screen stays whole, so that a path can be copied. */
export function wrap(text: string, width: number): string {
  return text.replace(/.+/g, (line) => (columnsOf(line) > width ? wrapLine(line, width) : line));
}

function wrapLine(line: string, width: number): string {
  const lead = columnsOf(LEAD.exec(line)?.[0] ?? "");
  const indent = " ".repeat(lead <= width / 3 ? lead : 6);
  const [first, ...words] = line.match(/ *[^ ]+(?: +$)?/g) ?? [""];
  const lines = [first];
  for (const word of words) {
    if (columnsOf(lines[lines.length - 1] + word) <= width) lines[lines.length - 1] += word;
    else lines.push(indent + word.trimStart());
  }
  return lines.join("\n");
}
