import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { withCommas } from "../../../game/text.js";
import { Button } from "../../components/controls/button.js";
import type { CurrentGame } from "../../storage/current-game.js";
import type { StoredGame } from "../../storage/stored-game.js";
import { GameRow } from "./game-row.js";

const PAGE_SIZE = 10;

interface GameListProps {
  readonly games: readonly StoredGame[];
  readonly current: CurrentGame;
}

export function GameList({ games, current }: GameListProps): JSX.Element {
  const [wanted, turnTo] = useState(0);
  const pages = Math.ceil(games.length / PAGE_SIZE);
  // Dropping a game can take the last page away.
  const page = Math.min(wanted, pages - 1);
  const step = (label: string, to: number): JSX.Element => {
    const exists = to >= 0 && to < pages;
    return (
      <Button aria-disabled={!exists} onClick={() => turnTo(exists ? to : page)}>
        {label}
      </Button>
    );
  };
  return (
    <section class="card stack" aria-label="All your games">
      <h2>All your games ({withCommas(games.length)})</h2>
      {pages > 1 && (
        <div class="pager" data-repeats>
          {step("Newer", page - 1)}
          <select
            aria-label="Page"
            value={page}
            onChange={(event) => turnTo(event.currentTarget.selectedIndex)}
          >
            {Array.from({ length: pages }, (_, index) => (
              <option key={index} value={index}>
                {index + 1} of {pages}
              </option>
            ))}
          </select>
          {step("Older", page + 1)}
        </div>
      )}
      <ul class="game-list">
        {games.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((kept) => (
          <GameRow key={kept.id} kept={kept} current={current} />
        ))}
      </ul>
    </section>
  );
}
