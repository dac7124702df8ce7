export * from './generated/catalog.ts';
export { guidance } from './guidance/index.ts';
export { rehearsal } from './rehearsal.ts';
