import type { JSX } from "preact";
import { describeSecret, rulesInWords } from "../../game/describe.js";
import { validateHiddenSecret } from "../../game/validate.js";
import { fullAddress } from "../address.js";
import { challengeLink, parseLink, seedLink } from "../links.js";
import { CopyButton, OneLineForm, type Reply } from "../parts/forms.js";
import type { CurrentGame } from "../storage/current-game.js";
import { insist, type Memory, useRemembered } from "../storage/remembered.js";

function linkMemory(name: string): Memory<string | null> {
  const read = (stored: unknown): string | null => {
    if (stored !== null) insist(typeof stored === "string" && parseLink(stored).kind === name);
    return stored as string | null;
  };
  return { name: `${name}-link`, scope: "tab", read };
}

const READY = { good: "The link is ready." };

export function Classroom({
  current,
  onProject,
}: {
  current: CurrentGame;
  onProject(): void;
}): JSX.Element {
  const { rules } = current.playing.game;
  const [classLink, setClassLink] = useRemembered(linkMemory("seed"));
  const [challenge, setChallenge] = useRemembered(linkMemory("challenge"));
  const makeClassLink = (text: string): Reply => {
    if (text.trim() === "") return "Type a word or two first.";
    setClassLink(seedLink(rules, text.trim()));
    return READY;
  };
  const makeChallenge = (text: string): Reply => {
    // The field empties itself, so this is what a second press finds.
    if (text === "" && challenge !== null) return READY;
    const secret = validateHiddenSecret(rules, text);
    if (!secret.ok) return secret.reason;
    setChallenge(challengeLink(rules, secret.value, Math.random));
    return READY;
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
            label="The class's word"
            action="Make a class link"
            onAnswer={makeClassLink}
          />
          {classLink !== null && <MadeLink link={classLink} label="Copy the class link" />}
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
          {challenge !== null && <MadeLink link={challenge} label="Copy the challenge link" />}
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

/** It says what it holds, because the house rules may have changed since it was made. */
function MadeLink({ link, label }: { link: string; label: string }): JSX.Element {
  const made = parseLink(link);
  return (
    <>
      <p class="quiet">
        {made.kind === "seed" && `This link is for the word "${made.seed}". `}
        Rules: {rulesInWords(made.rules)}.
      </p>
      <CopyButton key={link} isShown label={label} text={fullAddress(link)} />
    </>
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
