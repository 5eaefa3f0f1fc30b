// npm runs a script in the project's folder, but a file name should mean the one that you are in.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../examples/first-game.ts");
