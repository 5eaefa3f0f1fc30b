// The English words that hint at what a number or a line is. Each pattern is only a list of words.

export const KEYWORDS = {
  secret:
    /\b(secret|answer|target|solution|original|hidden|random|computer|picks|picked|chose|game|round|code|number(?! of))\b/i,
  /** A label that makes a game even if no guess follows. "Student number" does not. */
  surelySecret: /secret|answer|target|original|computer|^(the )?number|^[# ]*$/,
  /** As in "The number was 451". */
  revealed: /(secret|was)\b/,
  guess: /\b(guess(ed)?|attempt|try|tried|turn|enter|input|typed?)\b|^>/i,
  /** After a number that is only mentioned, as in "type 999 to stop" or "(such as 123)". */
  mention: /^ ?(\)|(to|or|for|if|in)\b)/i,
  example: /\b(example|e\W?g|if|suppose)\b/i,
  refusal:
    /invalid|valid (number|guess|input)|not (valid|allowed)|illegal|refus|reject|repeat|duplicate|already|unique|different|must|cannot|can.t|error|bad (input|guess)/i,
  win: /^\W*(correct|winner|won?|win)\W*$|\b(you(\W?ve| have)? (win|won|got it|(got|found|guessed) (it|the|my|right|correctly))|you.?re (right|correct)|congrat|well done|(that|it)\W?(s| is) (it|right|correct)\b)|(^|[!.:] ?)(is )?correct(!|\W*$)/i,
  /** The three clue words, in any order. */
  gameName:
    /(pico|fermi|bagel)s?\W{0,3}(?!\1)(pico|fermi|bagel)s?\W{0,3}(and )?(?!\1|\2)(pico|fermi|bagel)/i,
};

export function hasLetter(text: string): boolean {
  return /\p{L}/u.test(text);
}

export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+/gu) ?? [];
}

export function hasAnyOf(characters: string, text: string): boolean {
  return [...characters].some((character) => text.includes(character));
}

export function hasOnly(characters: string, text: string): boolean {
  return [...text].every((character) => characters.includes(character));
}

export function endsWithAny(characters: string, text: string): boolean {
  return hasAnyOf(characters, text.trimEnd().slice(-1));
}
