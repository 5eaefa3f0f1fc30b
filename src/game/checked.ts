/** What a validator gives back: a value that is safe to use, or a sentence for the player. */
export type Checked<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly reason: string };

export function accept<T>(value: T): Checked<T> {
  return { ok: true, value };
}

export function refuse(reason: string): Checked<never> {
  return { ok: false, reason };
}

/** An expected error, caused by bad input. Its message is a sentence that can be shown to the player. */
export class Refusal extends Error {
  override readonly name: string = "Refusal";
}

export function valueOrThrow<T>(checked: Checked<T>): T {
  if (!checked.ok) throw new Refusal(checked.reason);
  return checked.value;
}

/** Runs `work`, and turns a Refusal into a reason. Any other error is a bug and passes through. */
export function attempt<T>(work: () => T): Checked<T> {
  try {
    return accept(work());
  } catch (error) {
    if (error instanceof Refusal) return refuse(error.message);
    throw error;
  }
}
