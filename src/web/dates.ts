/** Such as "25 December 2026". The page is in English, whatever the browser's language. */
export function printDate(date: Date): string {
  return date.toLocaleDateString("en-GB", { day: "numeric", month: "long", year: "numeric" });
}
