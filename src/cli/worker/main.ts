import { serveJobs } from "./jobs.js";

serveJobs();
