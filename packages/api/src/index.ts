export { KeyLimit } from './client/failure.ts';
export * from './generated/index.ts';
