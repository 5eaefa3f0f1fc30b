import { join } from "node:path";

/** The path of a file that the build puts in dist/. All the bundled code runs from dist/cli/. */
export function distPath(name: string): string {
  return join(import.meta.dirname, "..", name);
}
