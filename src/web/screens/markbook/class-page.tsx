// The page of one class: its homework, its pupils and the code for its games.
import type { JSX } from "preact";
import { gamesOfClass, newClassLink } from "../../../classroom/joining.js";
import {
  type SchoolClass,
  tablesOf,
  withClass,
  withoutClass,
} from "../../../classroom/markbook.js";
import { isSameName, validateName } from "../../../classroom/names.js";
import { sameRules } from "../../../game/rules.js";
import { plural } from "../../../game/text.js";
import { ConfirmButton } from "../../components/controls/dialog.js";
import { Button, type FormResult, TextForm } from "../../components/controls/forms.js";
import { goTo, teacherAddress } from "../../state/router.js";
import { markbook, saveMarkbook } from "../../state/teacher.js";
import { useHouseRules } from "../../state/values.js";
import { Handout } from "../classroom/handout.js";
import { PupilList } from "./pupil-list.js";
import { TableList } from "./table-page.js";

export function ClassPage({ schoolClass }: { schoolClass: SchoolClass }): JSX.Element {
  const book = markbook.value;
  const rules = useHouseRules();
  const games = gamesOfClass(schoolClass.link);
  const homeworkCount = tablesOf(book, schoolClass).length;
  const change = (changes: Partial<SchoolClass>): void =>
    saveMarkbook(withClass(book, { ...schoolClass, ...changes }));
  const rename = (text: string): FormResult => {
    const name = validateName(text);
    if (!name.ok) return name.reason;
    if (book.classes.some((each) => each !== schoolClass && isSameName(each.name, name.value)))
      return "You have a class with that name already.";
    change({ name: name.value });
    return { success: "The class is renamed. Its code stays the same." };
  };
  const deleteClass = (): void => {
    saveMarkbook(withoutClass(book, schoolClass));
    goTo("classroom");
  };
  return (
    <div class="columns">
      <div class="stack">
        <section class="card stack">
          <h3>Homework</h3>
          <div class="row">
            <Button onClick={() => goTo("puzzles/worksheet")}>Choose puzzles to set</Button>
            {homeworkCount > 0 && (
              <Button onClick={() => goTo(teacherAddress("weeks", schoolClass.id))}>
                See the weeks side by side
              </Button>
            )}
          </div>
          <TableList schoolClass={schoolClass} />
        </section>
        <PupilList schoolClass={schoolClass} />
      </div>
      <div class="stack">
        <section class="card stack">
          <h3>The same numbers for all</h3>
          <p>Everyone who joins gets the same secrets and clue words, game after game.</p>
          {!sameRules(games.rules, rules) && (
            <p class="message">
              This class has other rules than your Settings. To use yours, make a new code.
            </p>
          )}
          <Handout activity={games} />
          <ConfirmButton
            question="Make a new code, with new secrets? The old code keeps its own games."
            yes="Yes, a new code"
            no="No, keep this one"
            onYes={() => change({ link: newClassLink(schoolClass.name, rules, Math.random) })}
          >
            Make a new code
          </ConfirmButton>
        </section>
        <details class="card">
          <summary>Rename or delete the class</summary>
          <div class="stack">
            <TextForm
              kind="text"
              label="The class's name"
              action="Rename"
              initial={schoolClass.name}
              onSubmit={rename}
            />
            <ConfirmButton
              question={`Delete this class, with ${plural(schoolClass.pupils.length, "pupil")} and ${plural(homeworkCount, "homework table")}? It cannot be brought back.`}
              yes="Yes, delete it"
              no="No, keep it"
              onYes={deleteClass}
            >
              Delete this class
            </ConfirmButton>
          </div>
        </details>
      </div>
    </div>
  );
}
