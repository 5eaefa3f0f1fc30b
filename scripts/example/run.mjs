// npm runs a script in the project's folder, but a file name should be relative to the user's.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../../examples/first-game.ts");
