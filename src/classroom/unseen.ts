/** Mail and chat add marks that nobody sees, above all to text that is written from right to left. */
export function withoutUnseen(text: string): string {
  return text.replace(/[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g, "");
}
