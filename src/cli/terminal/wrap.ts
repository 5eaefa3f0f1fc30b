// Breaks lines between words, to fit a screen.
import stringWidth from "fast-string-width";

/** What comes before the text of a line: an indent, a list marker, or a table's first column. */
const PREFIX = /^ +(?:\d+\. |- |\S.*? {2,})|^ */;

/** A word that is wider than the screen stays whole, so that a path can be copied. */
export function wrap(text: string, width: number): string {
  return text.replace(/.+/g, (line) => (stringWidth(line) > width ? wrapLine(line, width) : line));
}

function wrapLine(line: string, width: number): string {
  const prefix = stringWidth(PREFIX.exec(line)?.[0] ?? "");
  const indent = " ".repeat(prefix <= width / 3 ? prefix : 6);
  const [first, ...words] = line.match(/ *[^ ]+(?: +$)?/g) ?? [""];
  const lines = [first];
  for (const word of words) {
    if (stringWidth(lines[lines.length - 1] + word) <= width) lines[lines.length - 1] += word;
    else lines.push(indent + word.trimStart());
  }
  return lines.join("\n");
}
