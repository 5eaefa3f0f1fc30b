// The entry point of a worker thread. One that is started with rules helps a parallel search.
import { parentPort, workerData } from "node:worker_threads";
import { createSearchJobs } from "../../solver/parallel/jobs.js";
import { JOBS } from "../../worker/jobs.js";
import { handleRequest, type JobRequest } from "../../worker/protocol.js";

const jobs = workerData ? createSearchJobs(workerData) : JOBS;
parentPort?.on("message", (request: JobRequest<string>) => {
  parentPort?.postMessage(handleRequest(jobs, request));
});
