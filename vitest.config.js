export default {
  test: {
    include: ["test/**/*.test.js"],
    globalSetup: ["test/support/skipped.js"],
    setupFiles: ["test/support/seed.js"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
};
