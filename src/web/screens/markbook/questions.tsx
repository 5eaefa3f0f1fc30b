// What only the teacher can settle: whose a line is, and whether two names are one pupil.
// The questions follow from the markbook, so they stay until they are answered.
import type { JSX } from "preact";
import {
  findPupil,
  type Pupil,
  pupilsCalled,
  sortedByName,
  unusedName,
} from "../../../classroom/class-list.js";
import { totalsOf } from "../../../classroom/class-results.js";
import {
  countedEntryOf,
  type Entry,
  type HomeworkTable,
  handInOf,
} from "../../../classroom/homework-table.js";
import { giveEntry, pupilsOf, type SchoolClass, tablesOf } from "../../../classroom/markbook.js";
import {
  changePupil,
  keepApart,
  mergePupils,
  strangersIn,
  suggestMerges,
} from "../../../classroom/pupil-changes.js";
import { Button, ChoiceForm } from "../../components/controls/forms.js";
import { Name } from "../../components/text/names.js";
import { markbook, saveMarkbook } from "../../state/teacher.js";

/** Those of the open class, or else of the open table. With neither, all of them. */
export function Questions(props: {
  schoolClass?: SchoolClass;
  table?: HomeworkTable;
}): JSX.Element {
  const { schoolClass, table } = props;
  const book = markbook.value;
  const tables = schoolClass ? tablesOf(book, schoolClass) : table ? [table] : book.tables;
  const classes = schoolClass ? [schoolClass] : table ? [] : book.classes;
  return (
    <section class="questions stack no-print" aria-label="Questions">
      {classes.map((each) => (
        <SamePupilQuestions key={each.id} schoolClass={each} />
      ))}
      {tables.flatMap((each) =>
        each.entries
          .filter(({ status }) => status === "waiting")
          .map((entry) => <WhoseLineQuestion key={entry.line} table={each} entry={entry} />),
      )}
    </section>
  );
}

function SamePupilQuestions({ schoolClass }: { schoolClass: SchoolClass }): JSX.Element {
  const book = markbook.value;
  const suggestions = suggestMerges(book, schoolClass);
  // A class that signs with first names raises one such question for each pupil.
  const clear = suggestions.filter(
    ({ from, into }) =>
      into.isListed && suggestions.filter((other) => other.from === from).length === 1,
  );
  const mergeAll = (): void =>
    saveMarkbook(clear.reduce((result, each) => mergePupils(result, schoolClass.id, each), book));
  return (
    <>
      {clear.length > 2 && (
        <div class="message title-row">
          <p>{clear.length} of these names seem to be pupils on your list. Are they all right?</p>
          <Button onClick={mergeAll}>Yes, merge all {clear.length}</Button>
        </div>
      )}
      {strangersIn(schoolClass.pupils, suggestions).map((pupil) => (
        <StrangerQuestion key={pupil.name} schoolClass={schoolClass} pupil={pupil} />
      ))}
      {suggestions.map((each) => (
        <div class="message title-row" key={`${each.from.name}|${each.into.name}`}>
          <p>
            Is <Name>{each.from.name}</Name> the same pupil as <Name>{each.into.name}</Name>?
          </p>
          <div class="row">
            <Button onClick={() => saveMarkbook(mergePupils(book, schoolClass.id, each))}>
              Yes, merge them
            </Button>
            <Button onClick={() => saveMarkbook(keepApart(book, schoolClass.id, each))}>
              No, two pupils
            </Button>
          </div>
        </div>
      ))}
    </>
  );
}

function StrangerQuestion({
  schoolClass,
  pupil,
}: {
  schoolClass: SchoolClass;
  pupil: Pupil;
}): JSX.Element {
  const book = markbook.value;
  const listed = sortedByName(schoolClass.pupils).filter(({ isListed }) => isListed);
  const merge = (name: string): undefined => {
    const into = findPupil(listed, name) as Pupil;
    saveMarkbook(mergePupils(book, schoolClass.id, { from: pupil, into }));
  };
  const addToList = (): void => {
    const first = tablesOf(book, schoolClass).find(({ entries }) =>
      countedEntryOf(entries, pupil.name),
    );
    saveMarkbook(
      changePupil(book, schoolClass.id, pupil, { ...pupil, isListed: true, joinedOn: first?.date }),
    );
  };
  return (
    <div class="message stack">
      <div class="title-row">
        <p>
          <Name>{pupil.name}</Name> handed in, but is not on your list.
        </p>
        <Button onClick={addToList}>Add as a new pupil</Button>
      </div>
      <ChoiceForm
        label="Or this is really"
        action="Merge"
        names={listed.map(({ name }) => name)}
        onSubmit={merge}
      />
    </div>
  );
}

function WhoseLineQuestion({ table, entry }: { table: HomeworkTable; entry: Entry }): JSX.Element {
  const book = markbook.value;
  const pupils = pupilsOf(book, table);
  const candidates = pupilsCalled(pupils, entry.pupil).map(({ name }) => name);
  const first = candidates.length === 1 ? countedEntryOf(table.entries, candidates[0]) : undefined;
  const give = (name: string | null) => (): void =>
    saveMarkbook(giveEntry(book, table, entry, name));
  const giveToNewPupil = give(unusedName(pupils, entry.pupil));
  const line = (
    <>
      line from <Name>{entry.pupil}</Name> for <Name>{table.title}</Name>, with{" "}
      {describeScore(entry)}
    </>
  );
  return (
    <div class="message title-row">
      {first ? (
        <>
          <p>
            There is a second {line}. The table has the first, with {describeScore(first)}.
          </p>
          <div class="row">
            <Button onClick={give(null)}>Keep the first</Button>
            <Button onClick={give(candidates[0])}>Use the second</Button>
            <Button onClick={giveToNewPupil}>They are two pupils</Button>
          </div>
        </>
      ) : (
        <>
          <p>There is a {line}. Whose is it?</p>
          <div class="row">
            {candidates.map((name) => (
              <Button key={name} onClick={give(name)}>
                <Name>{name}</Name>
                {countedEntryOf(table.entries, name) && ", in place of their other line"}
              </Button>
            ))}
            <Button onClick={giveToNewPupil}>A new pupil</Button>
            <Button onClick={give(null)}>Leave it out</Button>
          </div>
        </>
      )}
    </div>
  );
}

export function describeScore(entry: Entry): string {
  const results = handInOf(entry)?.results ?? [];
  const { solved, unaided } = totalsOf(results);
  return `${solved} of ${results.length} solved (${unaided} with no help)`;
}
