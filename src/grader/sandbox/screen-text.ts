// Turns what a program sent to its terminal into the plain text that a person would have read.
// biome-ignore-all lint/suspicious/noControlCharactersInRegex: they are what this file removes

const TO_LINE_START = /\x1b\[[01]?G/g;
const TO_ANOTHER_LINE = /\x1b\[[\d;]*[HfEB]/g;
// A title or other string, a code with numbers, or a short code. The last may be cut off.
const CODE = /\x1b(?:[\]PX^_][^\x07\x1b\n]*|\[[0-?]*[ -/]*[@-~]?|[ -/]*[0-~]?)/g;
const UNSEEN = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

function plainLine(line: string): string {
  const drawings = line.split("\r").filter((drawing) => drawing.replace(UNSEEN, "") !== "");
  const letters: string[] = [];
  for (const letter of drawings.at(-1) ?? "") {
    if (letter === "\b") letters.pop();
    else letters.push(letter);
  }
  return letters.join("").replace(UNSEEN, "");
}

export function plainText(sent: string): string {
  const text = sent.replace(TO_LINE_START, "\r").replace(TO_ANOTHER_LINE, "\n").replace(CODE, "");
  return text.split("\n").map(plainLine).join("\n");
}

/** The plain text of what was sent after a line was typed, less that line's echo. */
export function withoutEcho(sent: string, typed: string): string {
  const text = plainText(sent);
  const echo = `${typed}\n`;
  const start = text.indexOf(echo);
  if (start < 0) return text;
  const before = text.slice(0, start);
  // A line editor draws its prompt again. A program that was still printing is cut in two.
  const isRedrawn = /\r(?![\r\n])|\x1b\[\d*[GKJD]/.test(sent.slice(0, sent.indexOf("\n") + 1));
  if (before.includes("\n")) return text;
  return (isRedrawn ? "" : before) + text.slice(start + echo.length);
}
