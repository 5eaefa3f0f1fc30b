// Version 1 had one note for each digit: "out", "in", or the number of its place.
type Stored = Record<string, unknown>;

/** The same entry in version 2. It is checked afterwards, like any other. */
export function fromVersion1({ record, progress }: Stored): Stored {
  if (progress === undefined) return { version: 2, record };
  const old = progress as Stored;
  const notes = Object.entries(old.notes as Stored).map(([digit, mark]) => {
    if (mark === "out") return { digit, status: "absent" };
    return mark === "in" ? { digit, status: "present" } : { digit, status: "at", place: mark };
  });
  return { version: 2, record, progress: { ...old, notes } };
}
