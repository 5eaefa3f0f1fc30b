import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { plural, shorten } from "../../../game/text.js";
import { Button } from "../../components/controls/button.js";
import { ConfirmDialog } from "../../components/controls/dialog.js";
import { announce } from "../../components/text/announce.js";
import type { GameStore, LoadedFile } from "../../storage/game-store.js";

export function LoadedFiles({
  shelf,
  onRemove,
}: {
  shelf: GameStore;
  onRemove(): void;
}): JSX.Element {
  const [doomed, setDoomed] = useState<LoadedFile | null>(null);
  const remove = (file: LoadedFile): void => {
    shelf.remove(file.id);
    onRemove();
    announce(`Removed ${describe(file)}.`);
  };
  return (
    <>
      {shelf.files().map((file) => (
        <p class="loaded-file" key={file.id}>
          <span id={`file-${file.id}`}>{describe(file)}</span>
          <Button aria-describedby={`file-${file.id}`} onClick={() => setDoomed(file)}>
            Remove
          </Button>
        </p>
      ))}
      {doomed && (
        <ConfirmDialog
          question={`Remove ${describe(doomed)}? The file itself stays as it is.`}
          yes="Yes, remove"
          no="No, keep"
          onYes={() => remove(doomed)}
          onClose={() => setDoomed(null)}
        />
      )}
    </>
  );
}

function describe({ name, games }: LoadedFile): string {
  return `${plural(games.length, "game")} from ${shorten(name) || "a file"}`;
}
