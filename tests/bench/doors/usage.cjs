// Preloaded into the program that is measured. On SIGUSR2 and at its exit, it adds a line of figures to USAGE_FILE.
const { appendFileSync } = require('node:fs');
const { monitorEventLoopDelay } = require('node:perf_hooks');

if (require('node:worker_threads').isMainThread) {
  const delay = monitorEventLoopDelay({ resolution: 10 });
  delay.enable();
  const report = () => {
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    const usage = {
      cpuMs: (userCPUTime + systemCPUTime) / 1000,
      peakMiB: maxRSS / 1024,
      stallMs: delay.max / 1e6,
    };
    appendFileSync(process.env.USAGE_FILE, `${JSON.stringify(usage)}\n`);
    delay.reset();
  };
  process.on('SIGUSR2', report).on('exit', report);
}
