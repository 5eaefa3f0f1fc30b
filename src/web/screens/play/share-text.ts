// Describes a game in words: where it came from, and its result for sharing.

import { codeLink } from "../../../classroom/codes.js";
import { rulesInWords } from "../../../game/describe.js";
import { gameStatus } from "../../../game/game.js";
import { dailySeed } from "../../../game/random.js";
import { plural, shorten } from "../../../game/text.js";
import type { WordKind } from "../../../game/types.js";
import { wordKindsOf } from "../../../game/vocabulary.js";
import { noonOf } from "../../../session/streak.js";
import { formatDate } from "../../components/text/game-text.js";
import { fullAddress, isHosted } from "../../routing.js";
import { type CurrentGame, DAILY_ADDRESS } from "../../storage/current-game.js";

export const EMOJI: Readonly<Record<WordKind, string>> = { pico: "🔺", fermi: "🟩", bagel: "🥯" };

/** It has only the shapes of the clues, which give no digit away. */
export function shareText(current: CurrentGame): string {
  const { game, kind, hints } = current.playing;
  const outcome = gameStatus(game) === "won" ? "Got it in" : "Not found after";
  const help = hints.length > 0 ? `, with ${plural(hints.length, "hint")} 💡` : "";
  return [
    kind === "daily" ? "Pico Fermi Bagel" : `Pico Fermi Bagel (${rulesInWords(game.rules)})`,
    current.link?.kind === "seed" && describeOrigin(current),
    `${outcome} ${plural(game.turns.length, "guess")}${help}`,
    ...game.turns.map(({ clue }) =>
      wordKindsOf(clue)
        .map((each) => EMOJI[each])
        .join(""),
    ),
    isHosted() && fullAddress(addressToShare(current)),
  ]
    .filter(Boolean)
    .join("\n");
}

function addressToShare({ playing, today, link, address }: CurrentGame): string {
  if (playing.id === today?.id) return DAILY_ADDRESS;
  if (playing.kind === "daily") return playing.link;
  return link?.kind === "seed" ? codeLink({ rules: link.rules, seed: link.seed }) : address;
}

/** Which game this is, or "" for a game of the player's own. */
export function describeOrigin({ link, playing }: CurrentGame): string {
  if (link === null) return "";
  if (link.kind === "challenge") return "A challenge from a link";
  const name = dateInWords(link.seed) ?? `“${shorten(link.seed)}”`;
  return playing.kind === "daily"
    ? `Daily number for ${name}`
    : `Game ${playing.round + 1} of ${name}`;
}

function dateInWords(text: string): string | null {
  const noon = noonOf(text);
  if (Number.isNaN(noon.getTime()) || dailySeed(noon) !== text) return null;
  return formatDate(noon);
}
