import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describeSecret } from "../../game/describe.js";
import { validateHiddenSecret } from "../../game/validate.js";
import { fullAddress } from "../address.js";
import { challengeLink, seedLink } from "../links.js";
import { CopyButton, OneLineForm } from "../parts/forms.js";
import type { CurrentGame } from "../storage/current-game.js";

export function Classroom({
  current,
  onProject,
}: {
  current: CurrentGame;
  onProject(): void;
}): JSX.Element {
  const { rules } = current.playing.game;
  const [seeded, setSeeded] = useState("");
  const [challenge, setChallenge] = useState("");
  const makeSeedLink = (text: string): string => {
    const seed = text.trim();
    setSeeded(seed === "" ? "" : seedLink(rules, seed));
    return seed === "" ? "Type a word or two first." : "The link is ready.";
  };
  const makeChallenge = (text: string): string => {
    const secret = validateHiddenSecret(rules, text);
    setChallenge(secret.ok ? challengeLink(rules, secret.value, Math.random) : "");
    return secret.ok ? "The link is ready." : secret.reason;
  };
  return (
    <div class="stack">
      <p class="task">
        The secret is {describeSecret(rules)}. To change that, see House rules under Play.
      </p>
      <div class="cards">
        <section class="card stack">
          <h2>Play together</h2>
          <p>The projector view is large enough for the back of the room.</p>
          <button type="button" class="main" onClick={onProject}>
            Open projector view
          </button>
          <HiddenNumber current={current} onStart={onProject} />
        </section>
        <section class="card stack">
          <h2>The same numbers for all</h2>
          <p>Everyone with this link gets the same secrets, game after game.</p>
          <OneLineForm
            kind="text"
            label="Seed (any words)"
            action="Make a class link"
            onAnswer={makeSeedLink}
          />
          {seeded !== "" && (
            <CopyButton
              key={seeded}
              isShown
              label="Copy the class link"
              text={fullAddress(seeded)}
            />
          )}
        </section>
        <section class="card stack">
          <h2>Set a challenge</h2>
          <p>This link carries your number in disguise, and the rules.</p>
          <OneLineForm
            kind="hidden number"
            label="Number for the link"
            action="Make a challenge link"
            onAnswer={makeChallenge}
          />
          {challenge !== "" && (
            <CopyButton
              key={challenge}
              isShown
              label="Copy the challenge link"
              text={fullAddress(challenge)}
            />
          )}
        </section>
      </div>
      {location.protocol === "file:" && (
        <p class="quiet">
          This page is open from a disk, so its links work on this computer only. On another one,
          add the part from # onwards to the address of its own copy.
        </p>
      )}
    </div>
  );
}

export function HiddenNumber({
  current,
  onStart,
}: {
  current: CurrentGame;
  onStart?(): void;
}): JSX.Element {
  const start = (text: string): string | undefined => {
    const { rules } = current.playing.game;
    const secret = validateHiddenSecret(rules, text);
    if (!secret.ok) return secret.reason;
    current.startNew(rules, secret.value);
    onStart?.();
    return undefined;
  };
  return (
    <OneLineForm
      kind="hidden number"
      label="Hidden number"
      action="Start with it"
      onAnswer={start}
    />
  );
}
