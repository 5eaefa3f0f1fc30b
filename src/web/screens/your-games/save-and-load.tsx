// Saving games to a record file, loading one, and removing a loaded file again.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { plural, shorten } from "../../../game/text.js";
import { printRecord } from "../../../record/print.js";
import { ConfirmButton } from "../../components/controls/dialog.js";
import { Button, download, TextForm } from "../../components/controls/forms.js";
import { announce } from "../../components/text/announce.js";
import { isHosted } from "../../routing.js";
import type { GameStore, LoadedFile } from "../../storage/game-store.js";
import { importFile } from "../../storage/import-file.js";

/** Browsers give a site about 5 MB, and a game takes a little more room there than in a file. */
const MAX_MEGABYTES = 4;

interface Report {
  readonly lines: readonly string[];
  readonly isSuccess?: boolean;
  /** One text with a line for each error. A paragraph for each of many thousands would be slow. */
  readonly faults?: string;
}

export function SaveAndLoad({ gameStore }: { gameStore: GameStore }): JSX.Element {
  const [saved, setSaved] = useState<Report | null>(null);
  const [loaded, setLoaded] = useState<Report | null>(null);
  const setAside = gameStore.setAsideTexts();

  const save = (name: string): undefined => {
    const report = saveFile(gameStore, name.trim() || "games.txt");
    setSaved(report);
    announce(...report.lines);
  };
  const load = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file === undefined) return;
    const report = await loadFile(gameStore, file).catch(() => ({
      lines: ["That file could not be opened."],
    }));
    input.value = ""; // Or choosing the same file again would do nothing.
    setLoaded(report);
    announce(...report.lines);
  };
  const remove = (file: LoadedFile): void => {
    gameStore.remove(file.id);
    setLoaded(null);
    announce(`Removed ${describeFile(file)}.`);
  };
  return (
    <section class="card stack" aria-label="Save and load">
      <h2>Save and load</h2>
      <StorageAdvice hasGames={gameStore.finished().length > 0} />
      <TextForm kind="text" label="File name" action="Save" initial="games.txt" onSubmit={save} />
      {saved && <ReportMessage {...saved} />}
      <label>
        Load a file of games
        <input type="file" onChange={(event) => load(event.currentTarget)} />
      </label>
      {loaded && <ReportMessage {...loaded} />}
      {gameStore.files().map((file) => (
        <div class="loaded-file" key={file.id}>
          <span id={`file-${file.id}`}>{describeFile(file)}</span>
          <ConfirmButton
            aria-describedby={`file-${file.id}`}
            question={`Remove ${describeFile(file)}? The file itself stays as it is.`}
            yes="Yes, remove"
            no="No, keep"
            onYes={() => remove(file)}
          >
            Remove
          </ConfirmButton>
        </div>
      ))}
      {setAside.length > 0 && (
        <Button onClick={() => download("set-aside.txt", setAside.join("\n"))}>
          Download the data that was set aside
        </Button>
      )}
    </section>
  );
}

function ReportMessage({ lines, isSuccess, faults }: Report): JSX.Element {
  return (
    <div class={isSuccess ? "message success" : "message"}>
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
      {faults && <p class="faults">{faults}</p>}
    </div>
  );
}

function saveFile(gameStore: GameStore, name: string): Report {
  const games = gameStore.finished().map((stored) => stored.game);
  if (games.length === 0) return { lines: ["There are no finished games to save yet."] };
  download(name, printRecord(games));
  gameStore.markExported();
  const lines = [`Downloading ${plural(games.length, "game")} as ${shorten(name)}.`];
  const open = gameStore.unfinished().length;
  if (open > 0) lines.push(`That leaves out ${plural(open, "unfinished game")}.`);
  return { lines, isSuccess: true };
}

async function loadFile(gameStore: GameStore, file: File): Promise<Report> {
  if (file.size > MAX_MEGABYTES * 1e6)
    return { lines: [`That file is too large. The limit is ${MAX_MEGABYTES} MB.`] };
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { added, hasLongerGame, duplicates, isSaved, faults, warnings } = importFile(
    gameStore,
    bytes,
    file.name,
  );
  const games = `${plural(added, "game")} from ${shorten(file.name)}`;
  const lines = [`${isSaved ? "Added" : "Read"} ${games}.`];
  if (hasLongerGame) lines.push("One of its games now has more guesses than before.");
  if (duplicates > 0) lines.push(`You already had ${plural(duplicates, "game")}.`);
  if (!isSaved)
    lines.push(
      "This browser's storage is off or full. What was not saved will be gone when you close the page, so keep your file.",
    );
  if (faults.length > 0)
    lines.push(
      `The file has ${plural(faults.length, "mistake")}. A game with a mistake is left out.`,
    );
  return {
    lines,
    isSuccess: isSaved && faults.length === 0,
    faults: [...faults, ...warnings]
      .map(({ line, message }) => `Line ${line}: ${message}`)
      .join("\n"),
  };
}

function describeFile({ name, games }: LoadedFile): string {
  return `${plural(games.length, "game")} from ${shorten(name) || "a file"}`;
}

const ON_A_DISK =
  "Your games are only in this browser, and this page is a file on a disk. In Chrome and Edge, other such files can read and change your games. Firefox cannot find them if the page is moved.";
const IN_A_TAB =
  "Your games are only in this browser. Safari may delete them after seven days without a visit, but not if the page is added to the Home Screen. That app starts empty, so Save here and Load there.";
const INSTALLED =
  "Your games are only on this device. On an iPad or iPhone, this app and Safari each have games of their own. Move them with Save and Load.";

let hasAskedToPersist = false;

/** How safe the games are depends on how the page was opened. */
function StorageAdvice({ hasGames }: { hasGames: boolean }): JSX.Element {
  // A browser may clear out sites that have not asked it not to. Firefox passes the question on to
  // the player, so it is asked here, where it makes sense, and never in a game.
  useEffect(() => {
    if (hasGames && !hasAskedToPersist) navigator.storage?.persist?.().catch(() => false);
    hasAskedToPersist ||= hasGames;
  }, [hasGames]);
  const onTheWeb = matchMedia("(display-mode: standalone)").matches ? INSTALLED : IN_A_TAB;
  return (
    <p class="muted">
      {isHosted() ? onTheWeb : ON_A_DISK} A saved file is safe. It holds your finished games, but
      not your streak.
    </p>
  );
}
