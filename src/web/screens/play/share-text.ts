// Describes a game in words: where it came from, and its result for sharing.

import { codeLink } from "../../../classroom/codes.js";
import { countHints } from "../../../coach/deduction-hint.js";
import { rulesInWords } from "../../../game/describe.js";
import { gameStatus } from "../../../game/game.js";
import { dailySeed } from "../../../game/random.js";
import { plural, shorten } from "../../../game/text.js";
import type { WordKind } from "../../../game/types.js";
import { wordKindsOf } from "../../../game/vocabulary.js";
import { noonOf } from "../../../session/streak.js";
import { formatDate } from "../../components/text/game-text.js";
import { today } from "../../state/games.js";
import { gameAddress, openLink } from "../../state/open-game.js";
import { DAILY, fullAddress, isHosted } from "../../state/router.js";
import { dayOf, type StoredGame } from "../../state/stored-game.js";

const EMOJI: Readonly<Record<WordKind, string>> = { pico: "🔺", fermi: "🟩", bagel: "🥯" };

/** It has only the shapes of the clues, which give no digit away. */
export function shareText(stored: StoredGame, perfectGuesses: number | null): string {
  const { game, kind, hints } = stored;
  const outcome = gameStatus(game) === "won" ? "Got it in" : "Not found after";
  const help = countHints(hints) > 0 ? `, with ${plural(countHints(hints), "hint")} 💡` : "";
  const shapes = game.turns.map(({ clue }) =>
    wordKindsOf(clue)
      .map((each) => EMOJI[each])
      .join(""),
  );
  return [
    kind === "daily" ? "Pico Fermi Bagel" : `Pico Fermi Bagel (${rulesInWords(game.rules)})`,
    kind === "daily"
      ? `Daily number for ${formatDate(noonOf(dayOf(stored)))}`
      : kind === "class" && describeGame(stored),
    `${outcome} ${plural(game.turns.length, "guess")}${help}`,
    perfectGuesses !== null && `Perfect play needed ${perfectGuesses}`,
    ...shapes,
    isHosted() && fullAddress(addressToShare(stored)),
  ]
    .filter(Boolean)
    .join("\n");
}

function addressToShare(stored: StoredGame): string {
  const link = openLink.value;
  if (stored.kind === "daily") return dayOf(stored) === today.value ? DAILY : stored.link;
  if (link === null) return "";
  return link.kind === "seed"
    ? codeLink({ rules: link.rules, seed: link.seed })
    : gameAddress.value;
}

/** The title of the open game. */
export function describeGame(stored: StoredGame): string {
  const link = openLink.value;
  if (link === null) return stored.kind === "hidden" ? "A hidden number" : "Practice";
  if (link.kind === "challenge") return "A challenge from a link";
  const date = dateInWords(link.seed);
  if (stored.kind === "daily")
    return `Daily · ${(date ?? link.seed).replace(` ${today.value.slice(0, 4)}`, "")}`;
  return `Game ${stored.round + 1} of ${date ?? `“${shorten(link.seed)}”`}`;
}

function dateInWords(text: string): string | null {
  const noon = noonOf(text);
  if (Number.isNaN(noon.getTime()) || dailySeed(noon) !== text) return null;
  return formatDate(noon);
}
