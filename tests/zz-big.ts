import { cityOf, twoHoursWithin } from './bench/tours/city.ts';
import { dayIn } from './bench/tours/day-in-city.ts';
import { monitorEventLoopDelay } from 'node:perf_hooks';
const n=+process.argv[2], w=+(process.argv[3]??.5);
const kind=(count, random) => ({ vans: count / 25, van: { capacity: 700, latest: 14 * 3600 }, stop: () => ({ load: random.int(5, 35), ...(random.next() < w && { windows: twoHoursWithin(random, 12) }) }) });
const city=cityOf('thousand', n, kind, process.argv[4]??'rush hours'); const t=process.cpuUsage(); const h=monitorEventLoopDelay(); h.enable();
const {tours,...d}=await dayIn(city); console.log(tours.length, d, 'cost', d.travel+.8*d.wait+.1*tours.reduce((s,t)=>s+t.departure,0),'cpu',process.cpuUsage(t).user/1e6,'rss',process.resourceUsage().maxRSS/1024,'stall',h.max/1e6);
if (process.argv[4]==='flat'){ const {solve}=await import('@mcp-2gis/tours'); const {judge}=await import('@mcp-2gis/tours/checker'); const p={...city.rules,times:city.times}; console.log('whole',judge(p,(await solve(p,{steps:3e5})).tours)); }
