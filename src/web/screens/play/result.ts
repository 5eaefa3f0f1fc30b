// The text that a player shares. It has only the shapes of the clues, which give no digit away.

import { codeLink } from "../../../classroom/codes.js";
import { rulesInWords } from "../../../game/describe.js";
import { gameStatus } from "../../../game/game.js";
import { plural } from "../../../game/text.js";
import type { WordKind } from "../../../game/types.js";
import { wordKindsOf } from "../../../game/vocabulary.js";
import { fullAddress, isHosted } from "../../address.js";
import { type CurrentGame, DAILY_ADDRESS } from "../../storage/current-game.js";
import { describeOrigin } from "./origin.js";

export const EMOJI: Readonly<Record<WordKind, string>> = { pico: "🔺", fermi: "🟩", bagel: "🥯" };

export function printResult(current: CurrentGame): string {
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
