// Reads a submission's source for the functions and topics that the assignment asks for.
import { findPrograms, readSources, withHeaders } from "../build/sources.js";
import { checkFunctions } from "../checks/functions.js";
import { undecided, type Verdict } from "../checks/verdict.js";
import { listFunctions } from "./functions.js";
import type { ParseSources } from "./parse.js";
import { findTopics, type Topic } from "./topics.js";

export interface SourceReview {
  readonly functions: Verdict;
  readonly topics: readonly Topic[];
}

/** Far more than any answer to the assignment has. The analysis grows faster than the source. */
const LIMITS = { characters: 200_000, functions: 300 };

export function notReviewed(reason: string): SourceReview {
  return { functions: undecided(reason), topics: findTopics([]) };
}

export async function reviewSource(
  folder: string,
  digits: number,
  parse: ParseSources,
): Promise<SourceReview> {
  const programs = findPrograms(readSources(folder));
  if (programs.length !== 1)
    return notReviewed(
      programs.length === 0
        ? "I found no source code that I can read."
        : "I cannot tell which source file is the program.",
    );
  const sources = withHeaders(folder, programs[0]);
  const tooLong = notReviewed("The source is too long for me to read.");
  if (sources.reduce((sum, { text }) => sum + text.length, 0) > LIMITS.characters) return tooLong;
  const files = await parse(sources);
  const functions = listFunctions(files, digits);
  if (functions.length > LIMITS.functions) return tooLong;
  return {
    functions: checkFunctions(
      functions,
      files.every(({ hasErrors }) => !hasErrors),
    ),
    topics: findTopics(files),
  };
}
