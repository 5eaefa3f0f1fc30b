// This runs before anything else, so it uses only syntax that a very old Node can parse.
const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error("This game needs Node 20.19 or later.");
  console.error(`You have Node ${process.versions.node}.`);
  console.error("Get a newer one at https://nodejs.org");
  process.exit(1);
}
