// The parts of the page that need no browser, so that tests can feed them the tools' real results.
export { sceneOfText } from './host/result.ts';
export { Server } from './host/server.ts';
export { troubleOf } from './host/trouble.ts';
export { sharedTown } from './panel/town.ts';
export { caveatLines, failureHeadline, sayerOf, wordsFor } from './words/words.ts';
