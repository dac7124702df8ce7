export * from './body.ts';
export * from './listen.ts';
export * from './origin.ts';
export * from './router.ts';
export * from './send.ts';
