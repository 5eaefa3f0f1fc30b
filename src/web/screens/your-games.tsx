import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { plural, shorten } from "../../game/text.js";
import { printRecord } from "../../record/print.js";
import { labelStats, Scoreboard, type Stats } from "../../record/stats.js";
import { announce } from "../parts/announce.js";
import { Chart } from "../parts/chart.js";
import { download, OneLineForm } from "../parts/forms.js";
import { loadGames } from "../storage/collection.js";
import type { CurrentGame } from "../storage/current-game.js";

const MOST_MEGABYTES = 10;
const MOST_FAULTS_SHOWN = 5;

export function Games({ current }: { current: CurrentGame }): JSX.Element {
  const [report, setReport] = useState<readonly string[]>([]);
  const board = new Scoreboard();
  for (const { game } of current.shelf.finished()) board.add(game);
  const setAside = current.shelf.setAsideTexts();

  const save = (typed: string): string => {
    const games = current.shelf.finished().map((kept) => kept.game);
    if (games.length === 0) return "There are no games to save yet.";
    const name = typed.trim() || "games.txt";
    download(name, printRecord(games));
    return `Downloading ${plural(games.length, "game")} as ${shorten(name)}.`;
  };
  const load = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file === undefined) return;
    const lines = await loadFile(current, file).catch(() => ["That file could not be opened."]);
    input.value = ""; // Or choosing the same file again would do nothing.
    setReport(lines);
    announce(...lines);
  };

  return (
    <div class="columns">
      <div class="stack">
        {board.byRules.size === 0 && (
          <p class="task">Finish a game, or load a file, and your figures will show here.</p>
        )}
        {[...board.byRules].map(([name, tally]) => (
          <Figures key={name} rulesName={name} stats={tally.stats()} />
        ))}
      </div>
      <section class="card stack" aria-label="Save and load">
        <h2>Save and load</h2>
        <OneLineForm
          kind="text"
          label="File name"
          action="Save"
          initial="games.txt"
          onAnswer={save}
        />
        <label>
          Load a file of games
          <input type="file" onChange={(event): Promise<void> => load(event.currentTarget)} />
        </label>
        {report.map((line) => (
          <p class="message" key={line}>
            {line}
          </p>
        ))}
        {setAside.length > 0 && (
          <button
            type="button"
            onClick={(): void => download("set-aside.txt", setAside.join("\n"))}
          >
            Download the data that was set aside
          </button>
        )}
      </section>
    </div>
  );
}

async function loadFile(current: CurrentGame, file: File): Promise<string[]> {
  if (file.size > MOST_MEGABYTES * 1e6)
    return [`That file is too large. The limit is ${MOST_MEGABYTES} MB.`];
  const { added, alreadyHad, faults } = loadGames(
    current.shelf,
    new Uint8Array(await file.arrayBuffer()),
  );
  const lines = [`Added ${plural(added, "game")} from ${shorten(file.name)}.`];
  if (alreadyHad > 0) lines.push(`You already had ${plural(alreadyHad, "game")}.`);
  if (faults.length > 0)
    lines.push(`It has ${plural(faults.length, "fault")}. A game with a fault is left out.`);
  return [
    ...lines,
    ...faults.slice(0, MOST_FAULTS_SHOWN).map(({ line, message }) => `Line ${line}: ${message}`),
  ];
}

function Figures({ rulesName, stats }: { rulesName: string; stats: Stats }): JSX.Element {
  const rows = Object.entries(stats.distribution).map(
    ([guesses, wins]) => [plural(Number(guesses), "guess"), wins] as const,
  );
  return (
    <section class="card stack">
      <h2>Rules: {rulesName}</h2>
      <dl class="figures">
        {labelStats(stats).map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {rows.length > 0 && <Chart title="Wins by number of guesses" rows={rows} />}
    </section>
  );
}
