// Choosing a file, and the report on what came of it.
import type { JSX } from "preact";
import { announce } from "../../components/text/announce.js";

export interface Report {
  readonly lines: readonly string[];
  readonly isSuccess?: boolean;
  /** One text with a line for each error. A paragraph for each of many thousands would be slow. */
  readonly faults?: string;
}

interface FilePickerProps {
  readonly label: string;
  read(file: File): Promise<Report>;
  onReport(report: Report): void;
}

export function FilePicker({ label, read, onReport }: FilePickerProps): JSX.Element {
  const choose = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file === undefined) return;
    const report = await read(file).catch(() => ({ lines: ["That file could not be opened."] }));
    input.value = ""; // Or choosing the same file again would do nothing.
    onReport(report);
    announce(...report.lines);
  };
  return (
    <label class="file-picker">
      {label}
      <input type="file" onChange={(event) => choose(event.currentTarget)} />
    </label>
  );
}

export function ReportMessage({ lines, isSuccess, faults }: Report): JSX.Element {
  return (
    <div class={isSuccess ? "message success" : "message"}>
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
      {faults && <p class="faults">{faults}</p>}
    </div>
  );
}
