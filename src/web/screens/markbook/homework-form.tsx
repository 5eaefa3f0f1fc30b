// The dialog that gives a homework its title, its date and its class.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { homeworkCode } from "../../../classroom/hand-in.js";
import type { HomeworkTable } from "../../../classroom/homework-table.js";
import {
  classOf,
  findTable,
  type Markbook,
  moveToClass,
  newClass,
  newTable,
  tablesOf,
  withClass,
} from "../../../classroom/markbook.js";
import { isSameName, validateName } from "../../../classroom/names.js";
import { type PuzzleSet, randomSeed } from "../../../classroom/puzzle-set.js";
import { Dialog } from "../../components/controls/dialog.js";
import { Form, type FormResult } from "../../components/controls/forms.js";
import { today } from "../../state/games.js";
import { goTo, teacherAddress } from "../../state/router.js";
import { markbook, openClass, saveMarkbook } from "../../state/teacher.js";
import { useHouseRules } from "../../state/values.js";

const NEW_CLASS = "";

export function SetHomework({
  sheet,
  onClose,
}: {
  sheet: PuzzleSet;
  onClose(): void;
}): JSX.Element {
  const existing = findTable(markbook.value, homeworkCode(sheet));
  const owner = existing && classOf(markbook.value, existing);
  const save = (book: Markbook, { classId, ...heading }: Heading): void => {
    // A line names only its sheet, so two classes cannot have the same one.
    const isTaken = owner !== undefined && owner.id !== classId;
    const fresh = newTable(isTaken ? { ...sheet, seed: randomSeed() } : sheet, null, new Date());
    const table = isTaken ? fresh : (existing ?? fresh);
    saveMarkbook(moveToClass(book, { ...table, ...heading }, classId));
    goTo(teacherAddress("homework", table.code));
  };
  return (
    <Dialog title="Set as homework" onClose={onClose}>
      {owner && (
        <p class="message">
          You have set this sheet already. If you choose another class, it gets new puzzles of the
          same kind, and a code of its own.
        </p>
      )}
      <HeadingForm table={existing} action="Set the homework" onSave={save} />
    </Dialog>
  );
}

export function EditHomework({
  table,
  onClose,
}: {
  table: HomeworkTable;
  onClose(): void;
}): JSX.Element {
  const save = (book: Markbook, { classId, ...heading }: Heading): void => {
    saveMarkbook(moveToClass(book, { ...table, ...heading }, classId));
    onClose();
  };
  return (
    <Dialog title="This homework" onClose={onClose}>
      <HeadingForm table={table} action="Save" onSave={save} />
    </Dialog>
  );
}

interface Heading {
  readonly title: string;
  readonly date: string;
  readonly classId: string;
}

interface HeadingFormProps {
  readonly table?: HomeworkTable;
  readonly action: string;
  /** The markbook has the class, if that is a new one. */
  onSave(book: Markbook, heading: Heading): void;
}

function HeadingForm({ table, action, onSave }: HeadingFormProps): JSX.Element {
  const book = markbook.value;
  const rules = useHouseRules();
  const firstClass = (table && classOf(book, table)) ?? openClass.value;
  const [classId, setClassId] = useState(firstClass?.id ?? NEW_CLASS);
  const [className, setClassName] = useState("My class");
  const [typedTitle, setTitle] = useState(table?.title);
  const [date, setDate] = useState(table?.date ?? today.value);
  const chosen = book.classes.find(({ id }) => id === classId);
  const title = typedTitle ?? `Homework ${chosen ? tablesOf(book, chosen).length + 1 : 1}`;
  const submit = (): FormResult => {
    const [checkedTitle, name] = [title, chosen?.name ?? className].map(validateName);
    if (!checkedTitle.ok) return `The title: ${checkedTitle.reason}`;
    if (!name.ok) return `The class: ${name.reason}`;
    if (!/^\d{4}-\d\d-\d\d$/.test(date)) return "Choose a date first.";
    const schoolClass =
      chosen ??
      book.classes.find((each) => isSameName(each.name, name.value)) ??
      newClass(name.value, rules, Math.random);
    onSave(withClass(book, schoolClass), {
      title: checkedTitle.value,
      date,
      classId: schoolClass.id,
    });
    return undefined;
  };
  return (
    <Form class="stack" action={action} onSubmit={submit}>
      <label>
        Class
        <select value={classId} onChange={(event) => setClassId(event.currentTarget.value)}>
          {book.classes.map(({ id, name }) => (
            <option key={id} value={id} translate={false}>
              {name}
            </option>
          ))}
          <option value={NEW_CLASS}>A new class</option>
        </select>
      </label>
      {!chosen && <Field label="Name your class" value={className} onInput={setClassName} />}
      <Field label="Title" value={title} onInput={setTitle} />
      <label>
        Date
        <input type="date" value={date} onInput={(event) => setDate(event.currentTarget.value)} />
      </label>
    </Form>
  );
}

function Field(props: { label: string; value: string; onInput(value: string): void }): JSX.Element {
  const { label, value, onInput } = props;
  return (
    <label>
      {label}
      <input
        type="text"
        dir="auto"
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
