// Loaded before the program. A second thread profiles it for a moment, and writes the line of each
// sample to stderr.
"use strict";
const { isMainThread, Worker, workerData } = require("worker_threads");

function report(_error, { profile }) {
  for (const { callFrame, positionTicks = [] } of profile.nodes) {
    const file = callFrame.url.split("/").pop();
    for (const { line, ticks } of positionTicks) {
      require("fs").writeSync(2, `${file}:${line}\n\n`.repeat(ticks));
    }
  }
}

if (isMainThread) {
  const ready = new Int32Array(new SharedArrayBuffer(4));
  new Worker(__filename, { execArgv: [], workerData: ready }).unref();
  Atomics.wait(ready, 0, 0, 2000);
} else {
  const session = new (require("inspector").Session)();
  session.connectToMainThread();
  session.post("Profiler.enable");
  session.post("Profiler.setSamplingInterval", { interval: 5000 });
  session.post("Profiler.start");
  Atomics.store(workerData, 0, 1);
  Atomics.notify(workerData, 0);
  setTimeout(() => session.post("Profiler.stop", report), 1000);
  setTimeout(() => session.disconnect(), 60_000); // keeps this thread alive for the reply
}
