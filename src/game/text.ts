// Small helpers for writing sentences, and for showing back what someone typed.

const MAX_QUOTE_LENGTH = 30;

/** 1000000 becomes "1,000,000". It is the same in every locale. */
export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 guess", "2 guesses", "3 games". */
export function plural(count: number, noun: string): string {
  const ending = noun.endsWith("s") ? "es" : "s";
  return `${withCommas(count)} ${noun}${count === 1 ? "" : ending}`;
}

/** "8", "8 and 7", "8, 7 and 9". */
export function listOf(items: readonly string[], joiner: string = "and"): string {
  if (items.length <= 1) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

/** Replaces the characters that could move the cursor, change colours or turn text round. */
export function printable(text: string): string {
  return text.replace(/[^ -~\u00a0-\u2027\u202f-\u2065\u206a-\uffff]/g, (character) =>
    character === "\t" ? " " : "?",
  );
}

/** Someone else's text, made safe and short enough to show back. */
export function shorten(text: string): string {
  return truncate(text, MAX_QUOTE_LENGTH);
}

function truncate(text: string, longest: number): string {
  return printable(text.length > longest ? `${text.slice(0, longest)}...` : text);
}

export function quote(text: string, longest: number = MAX_QUOTE_LENGTH): string {
  return `"${truncate(text, longest)}"`;
}

/** Turns the wide digits and signs of East Asian keyboards into plain ones. */
export function toHalfWidth(text: string): string {
  return text.replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));
}

/** NaN for text that is not all digits. */
export function parseWholeNumber(text: string | boolean | undefined): number | undefined {
  if (text === undefined) return undefined;
  return /^\d+$/.test(String(text)) ? Number(text) : Number.NaN;
}
