// The projector view. It shows a code, a puzzle or a game, or else a menu for choosing one.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { codeLink } from "../../../classroom/codes.js";
import { parseLink } from "../../../classroom/links.js";
import { parsePuzzleLink, printPuzzleLink } from "../../../classroom/puzzle-links.js";
import { type PuzzleKind, randomSeed } from "../../../classroom/puzzle-set.js";
import { parseCodeLink } from "../../../classroom/typed-codes.js";
import { attempt } from "../../../game/checked.js";
import { describeSecret } from "../../../game/describe.js";
import { SecretInput } from "../../components/board/secret-input.js";
import { Button } from "../../components/controls/forms.js";
import { OPEN_CLASS, PROJECTED_GAME } from "../../state/classroom-values.js";
import { openAddress, openGame, playAgain, restartLink, startNew } from "../../state/open-game.js";
import { address, goTo, isCodeLink } from "../../state/router.js";
import { useStoredValue, writeValue } from "../../state/store.js";
import { isBlank, statusOf } from "../../state/stored-game.js";
import { markbook, openClass } from "../../state/teacher.js";
import { useHouseRules } from "../../state/values.js";
import { JoinCode } from "../classroom/handout.js";
import { availableKind, KindPicker } from "../puzzles/kind-picker.js";
import { LinkedPuzzle } from "../puzzles/linked-puzzle.js";
import { gameTitle, ProjectedGame } from "./projected-game.js";

export function Projector(): JSX.Element {
  const [projected, setProjected] = useStoredValue(PROJECTED_GAME);
  const [kind, setKind] = useState<PuzzleKind>("easy");
  const subpage = address.value.slice("projector/".length);
  const parse = isCodeLink(subpage) ? parseCodeLink : parsePuzzleLink;
  const linked = subpage === "" ? null : attempt(() => parse(subpage));
  const playing = openGame.value;
  const rules = useHouseRules();
  if (linked?.ok && linked.value.kind && !isCodeLink(subpage))
    return <LinkedPuzzle link={linked.value} isProjected />;
  if (linked?.ok) {
    return (
      <div class="fullscreen-code">
        <JoinCode activity={linked.value} />
        <Button onClick={() => goTo("projector")}>Everyone is in</Button>
      </div>
    );
  }
  if (!linked && playing && projected === playing.id)
    return <ProjectedGame key={playing.id} stored={playing} onAgain={() => setProjected(null)} />;

  const start = (choose?: () => void): void => {
    choose?.();
    setProjected(openGame.value?.id ?? null);
    goTo("projector");
  };
  const choice = (label: string, choose?: () => void): JSX.Element => (
    <Button key={label} onClick={() => start(choose)}>
      {label}
    </Button>
  );
  const classLink = openClass.value?.link ?? (playing?.kind === "class" ? playing.link : null);
  const classGames = classLink === null ? null : parseLink(classLink);
  const showPuzzle = (): void => {
    setProjected(null);
    const link = {
      rules,
      seed: randomSeed(),
      kind: availableKind(rules, kind),
      count: 1,
      number: 1,
    };
    goTo(`projector/${printPuzzleLink(link)}`);
  };
  return (
    <div class="stack">
      {linked && <p class="message">That link does not work. {linked.reason}</p>}
      <h2>Whose number shall we find?</h2>
      <p>The secret is {describeSecret(rules)}.</p>
      <div class="columns">
        <div class="card">
          <SecretInput
            rules={rules}
            label="Hidden number"
            action="Start"
            onSecret={(secret) => start(() => startNew(rules, secret))}
          />
        </div>
        <div class="stack">
          {playing &&
            statusOf(playing) === "open" &&
            !isBlank(playing) &&
            choice(`Carry on: ${gameTitle(playing)}`)}
          {choice("The computer's number", () => startNew(rules))}
          {markbook.value.classes.length > 1 && <ClassPicker />}
          {classLink && classGames?.kind === "seed" && (
            <>
              <Button
                onClick={() =>
                  goTo(`projector/${codeLink({ rules: classGames.rules, seed: classGames.seed })}`)
                }
              >
                Show how to join the class
              </Button>
              {choice("Our class's next number", () => {
                openAddress(classLink);
                if (openGame.value && statusOf(openGame.value) !== "open") playAgain();
              })}
              {choice("Start the class from game 1", () => {
                openAddress(classLink);
                restartLink();
              })}
            </>
          )}
          <KindPicker rules={rules} kind={kind} onChange={setKind} />
          <Button onClick={showPuzzle}>Show a puzzle</Button>
        </div>
      </div>
    </div>
  );
}

function ClassPicker(): JSX.Element {
  return (
    <label>
      Class
      <select
        translate={false}
        value={openClass.value?.id}
        onChange={(event) => writeValue(OPEN_CLASS, event.currentTarget.value)}
      >
        {markbook.value.classes.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
