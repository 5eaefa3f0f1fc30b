// Names that people have typed. They are never translated, and may be written from right to left.
import type { JSX } from "preact";

export function Name({ children }: { children: string }): JSX.Element {
  return <bdi translate={false}>{children}</bdi>;
}

export function NameList({ names }: { names: readonly string[] }): JSX.Element {
  if (names.length === 0) return <span>nobody</span>;
  return (
    <span>
      {names.map((name, index) => (
        <span key={name}>
          {index > 0 && ", "}
          <Name>{name}</Name>
        </span>
      ))}
    </span>
  );
}
