/** Rewrites one line on a terminal every second. Gives the function that wipes it. */
export function showProgress(describe: (seconds: number) => string): () => void {
  let seconds = 0;
  let width = 0;
  const draw = (text: string): void => {
    // A line that wrapped could not be written over.
    const line = text.slice(0, (process.stderr.columns || 80) - 1);
    // The cursor waits at the end, so that what follows a Ctrl-C does not land on the words.
    const back = text === "" ? "\r" : "";
    if (process.stderr.isTTY) process.stderr.write(`\r${line.padEnd(width)}${back}`);
    width = line.length;
  };
  const timer = setInterval(() => draw(describe(++seconds)), 1000);
  return () => {
    clearInterval(timer);
    if (seconds > 0) draw("");
  };
}
