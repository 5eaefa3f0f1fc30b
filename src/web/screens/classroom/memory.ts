import * as v from "valibot";
import { parseLink } from "../../../classroom/links.js";
import { type Memory, outlastingTheTab } from "../../storage/remembered.js";

function linkMemory(name: string): Memory<string | null> {
  const schema = v.pipe(
    v.string(),
    v.check((link) => parseLink(link).kind === name),
  );
  return { name: `${name}-link`, scope: "tab", schema, initial: null };
}

export const CHALLENGE_LINK = linkMemory("challenge");

/** A class lasts all week. */
export function classLinkMemory(): Memory<string | null> {
  return outlastingTheTab(linkMemory("seed"));
}

/** The id of the game that was chosen for the projector. */
export const PROJECTED: Memory<string | null> = {
  name: "projected",
  scope: "tab",
  schema: v.string(),
  initial: null,
};
