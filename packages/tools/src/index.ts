export { guidance } from './guidance/index.ts';
export { rehearsal } from './rehearsal.ts';
