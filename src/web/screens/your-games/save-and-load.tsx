import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { plural, shorten } from "../../../game/text.js";
import { printRecord } from "../../../record/print.js";
import { Button } from "../../components/controls/button.js";
import { OneLineForm } from "../../components/controls/forms.js";
import { announce } from "../../components/text/announce.js";
import { download } from "../../download.js";
import { loadGames } from "../../storage/collection.js";
import type { GameStore } from "../../storage/game-store.js";
import { Keeping } from "./keeping.js";
import { LoadedFiles } from "./loaded-files.js";

/** Browsers give a site about 5 MB, and a game takes a little more room there than in a file. */
const MOST_MEGABYTES = 4;

interface Report {
  readonly lines: readonly string[];
  readonly isGood?: boolean;
  /** One text, a fault a line: a paragraph for each of many thousands would be slow. */
  readonly faults?: string;
}

export function SaveAndLoad({ shelf }: { shelf: GameStore }): JSX.Element {
  const [saved, setSaved] = useState<Report | null>(null);
  const [loaded, setLoaded] = useState<Report | null>(null);
  const setAside = shelf.setAsideTexts();

  const save = (name: string): undefined => {
    const report = saveFile(shelf, name.trim() || "games.txt");
    setSaved(report);
    announce(...report.lines);
  };
  const load = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file === undefined) return;
    const report = await loadFile(shelf, file).catch(() => ({
      lines: ["That file could not be opened."],
    }));
    input.value = ""; // Or choosing the same file again would do nothing.
    setLoaded(report);
    announce(...report.lines);
  };
  return (
    <section class="card stack" aria-label="Save and load">
      <h2>Save and load</h2>
      <Keeping hasGames={shelf.finished().length > 0} />
      <OneLineForm
        kind="text"
        label="File name"
        action="Save"
        initial="games.txt"
        onAnswer={save}
      />
      {saved && <Message {...saved} />}
      <label>
        Load a file of games
        <input type="file" onChange={(event) => load(event.currentTarget)} />
      </label>
      {loaded && <Message {...loaded} />}
      <LoadedFiles shelf={shelf} onRemove={() => setLoaded(null)} />
      {setAside.length > 0 && (
        <Button onClick={() => download("set-aside.txt", setAside.join("\n"))}>
          Download the data that was set aside
        </Button>
      )}
    </section>
  );
}

function Message({ lines, isGood, faults }: Report): JSX.Element {
  return (
    <div class={isGood ? "message good" : "message"}>
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
      {faults && <p class="faults">{faults}</p>}
    </div>
  );
}

function saveFile(shelf: GameStore, name: string): Report {
  const games = shelf.finished().map((kept) => kept.game);
  if (games.length === 0) return { lines: ["There are no finished games to save yet."] };
  download(name, printRecord(games));
  shelf.noteSaved();
  const lines = [`Downloading ${plural(games.length, "game")} as ${shorten(name)}.`];
  const open = shelf.open().length;
  if (open > 0) lines.push(`That leaves out ${plural(open, "open game")}.`);
  return { lines, isGood: true };
}

async function loadFile(shelf: GameStore, file: File): Promise<Report> {
  if (file.size > MOST_MEGABYTES * 1e6)
    return { lines: [`That file is too large. The limit is ${MOST_MEGABYTES} MB.`] };
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { added, hasGoneOn, alreadyHad, isKept, faults, asides } = loadGames(
    shelf,
    bytes,
    file.name,
  );
  const games = `${plural(added, "game")} from ${shorten(file.name)}`;
  const lines = [`${isKept ? "Added" : "Read"} ${games}.`];
  if (hasGoneOn) lines.push("A game that had stopped short now goes further.");
  if (alreadyHad > 0) lines.push(`You already had ${plural(alreadyHad, "game")}.`);
  if (!isKept)
    lines.push(
      "This browser's storage is off or full. What was not kept will be gone when you close the page, so keep your file.",
    );
  if (faults.length > 0)
    lines.push(`It has ${plural(faults.length, "fault")}. A game with a fault is left out.`);
  return {
    lines,
    isGood: isKept && faults.length === 0,
    faults: [...faults, ...asides]
      .map(({ line, message }) => `Line ${line}: ${message}`)
      .join("\n"),
  };
}
