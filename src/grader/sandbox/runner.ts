// Chooses how other people's programs are kept from doing harm on this computer.
import type { spawn } from "@lydell/node-pty";
import { Refusal } from "../../game/checked.js";
import { canSeeActivity } from "./activity.js";
import { findBubblewrap } from "./bubblewrap.js";
import { Toolbox } from "./tools.js";

export type Isolation =
  | { readonly kind: "bubblewrap"; readonly path: string }
  /** Root without a sandbox runs each program as a user with no rights. */
  | { readonly kind: "user" | "none" };

export interface Runner {
  readonly spawn: typeof spawn;
  /** Without /proc, only an idle timeout tells that a program is waiting. */
  readonly usesProc: boolean;
  readonly isolation: Isolation;
  /** Why there is no sandbox, and what to do about it. Null if there is one, or none was wanted. */
  readonly sandboxProblem: string | null;
  readonly toolbox: Toolbox;
  /** Real paths that no program may see in the sandbox, such as the other submissions. */
  readonly hidden: readonly string[];
}

const DESCRIPTIONS: Readonly<Record<Isolation["kind"], string>> = {
  bubblewrap: "Programs run in a bubblewrap sandbox, with no network and none of your files.",
  user: "Programs run without a sandbox, as a user with no rights. They can still reach the network, and files that anyone may read.",
  none: "Programs run without a sandbox, so they can reach your files and the network.",
};

export async function findRunner({
  noSandbox = false,
  hidden = [],
}: {
  noSandbox?: boolean;
  hidden?: readonly string[];
}): Promise<Runner> {
  const pty = await import("@lydell/node-pty").catch(() => {
    throw new Refusal(
      "Examining needs the optional package @lydell/node-pty, which is missing or does not work here. Install pico-fermi-bagel again with --include=optional.",
    );
  });
  const sandbox = noSandbox ? null : findBubblewrap();
  const isRoot = process.platform === "linux" && process.getuid?.() === 0;
  const isolation: Isolation = sandbox?.ok
    ? { kind: "bubblewrap", path: sandbox.value }
    : { kind: isRoot ? "user" : "none" };
  return {
    spawn: pty.spawn,
    usesProc: !process.env.PFB_NO_PROC && canSeeActivity(),
    isolation,
    sandboxProblem: sandbox?.ok === false ? sandbox.reason : null,
    toolbox: new Toolbox(isolation.kind === "user"),
    hidden,
  };
}

export function describeIsolation({ isolation }: Runner): string {
  return DESCRIPTIONS[isolation.kind];
}
