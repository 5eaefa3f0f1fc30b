// All that another person's program is allowed.
export const MEGABYTE: number = 1024 * 1024;

export const LIMITS = {
  buildSeconds: 120,
  /** For each answer. Sleeping counts, and so does waiting for a busy computer. */
  answerSeconds: 30,
  answerCpuSeconds: 3,
  outputBytes: 100_000,
  /** For a submission, and again for what one run adds to it. */
  folderMegabytes: 50,
  folderEntries: 2000,
  fileMegabytes: 16,
  /** For the text that is read back from one run's files. */
  readMegabytes: 4,
  /** For each process. */
  memoryMegabytes: 1024,
  processorSeconds: 120,
  processes: 64,
} as const;
