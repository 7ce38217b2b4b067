/** Everything that the worker pool can run. */
export * from "./clubs/card-tasks";
export * from "./clubs/upload-tasks";
export * from "./leagues/work/tasks";
export * from "./history/history-tasks";
