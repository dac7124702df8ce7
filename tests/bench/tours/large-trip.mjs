// A program on the built library. It plans the trip on its standard input, and notes the longest that other work waits.
import { json } from 'node:stream/consumers';

const { createClient } = await import(new URL('../../../dist/index.js', import.meta.url).href);
const args = await json(process.stdin);
const dgis = createClient();
// The first call loads the planner's code.
await dgis.planTrip({ ...args, stops: args.stops.slice(0, 1) });

// The clock also counts other processes, and processor time other threads, so the lesser of the two is taken.
const read = () => [performance.now(), Object.values(process.cpuUsage()).reduce((a, b) => a + b) / 1000];
let [before, stallMs] = [read(), 0];
const timer = setInterval(() => {
  const now = read();
  stallMs = Math.max(stallMs, Math.min(now[0] - before[0], now[1] - before[1]));
  before = now;
}, 1);
const trip = await dgis.planTrip(args);
setTimeout(() => {
  clearInterval(timer);
  console.log(JSON.stringify({ trip, stallMs }));
}, 5);
