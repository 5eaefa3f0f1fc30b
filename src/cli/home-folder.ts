import { homedir } from "node:os";

/** A shell turns "~/" into the home folder, but not in a name that is typed to this program. */
export function expandHome(name: string): string {
  return name.replace(/^~(?=$|[/\\])/, () => homedir());
}
