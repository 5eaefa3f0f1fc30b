import type { ComponentProps, JSX } from "preact";

/** A button that does not send the form that it stands in. */
export function Button(props: ComponentProps<"button">): JSX.Element {
  return <button type="button" {...props} />;
}
