import { accept, type Checked, refuse } from "../../game/checked.js";
import { listOf, toHalfWidth } from "../../game/text.js";
import { UserExit } from "../exit.js";
import type { LineReader } from "./line-reader.js";
import { say } from "./output.js";

/** Asks until `validate` accepts the answer. The player can quit at any prompt. */
export async function askUntilValid<T>(
  input: LineReader,
  prompt: string,
  validate: (answer: string) => Checked<T> | Promise<Checked<T>>,
  { isHidden = false }: { isHidden?: boolean } = {},
): Promise<T> {
  let checked: Checked<T>;
  do {
    const answer = await input.readLine(prompt, isHidden);
    if (["quit", "q", "exit"].includes(normalizeAnswer(answer))) throw new UserExit("quit");
    checked = await validate(answer);
    if (!checked.ok) say(checked.reason);
  } while (!checked.ok);
  return checked.value;
}

/** A yes-or-no question. `others` are extra answers that it accepts. */
export function askYesNo<Other extends string = never>(
  input: LineReader,
  question: string,
  defaultAnswer: "yes" | "no",
  others: readonly Other[] = [],
): Promise<"yes" | "no" | Other> {
  const prompt = `${question} ${defaultAnswer === "yes" ? "[Y/n]" : "[y/N]"} `;
  return askUntilValid<"yes" | "no" | Other>(input, prompt, (answer) => {
    const word = normalizeAnswer(answer) || defaultAnswer;
    if (word === "y" || word === "yes") return accept("yes");
    if (word === "n" || word === "no") return accept("no");
    const other = others.find((choice) => choice === word);
    return other ? accept(other) : refuse(`Please answer ${listOf(["y", "n", ...others], "or")}.`);
  });
}

export function normalizeAnswer(answer: string): string {
  return toHalfWidth(answer).trim().toLowerCase();
}
