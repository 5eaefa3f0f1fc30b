/** What the grader found for a student, from verdicts such as { quit: "fail" }. */
export function examined(name, id, verdicts = {}, more = {}) {
  const checks = Object.entries({ runs: "pass", quit: "pass", ...verdicts }).map(
    ([check, result]) => ({ name: check, result, text: "Why.", transcript: [] }),
  );
  return {
    name,
    id,
    isLate: false,
    feedbackName: null,
    hash: "first",
    command: "",
    checks,
    topics: [],
    ...more,
  };
}
