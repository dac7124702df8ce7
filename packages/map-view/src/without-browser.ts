// The parts of the page that need no browser, so that tests can feed them the tools' real results.
export { contentOfCall } from './content/from-call.ts';
export { Server } from './host/server.ts';
export { troubleOf } from './host/trouble.ts';
export { sharedTown } from './panel/town.ts';
export { english } from './words/english.ts';
