// The simple things that can be known about a secret.

export interface Fact {
  readonly digit: string;
  readonly status: "absent" | "present" | "at" | "not-at";
  /** Counts from 1 on the left. Only "at" and "not-at" have it. */
  readonly place?: number;
}

export function holdsFor(number: string, { digit, status, place = 0 }: Fact): boolean {
  if (status === "absent" || status === "present")
    return number.includes(digit) === (status === "present");
  return (number[place - 1] === digit) === (status === "at");
}
