export * from './generated/catalog.ts';
export { guidance } from './guidance/index.ts';
