import { STAGES as ALL } from '../../../packages/match/src/stages.ts';

/** The bundler puts the stage's name here. */
declare const LEFT_OUT: string;

export const STAGES: typeof ALL = Object.fromEntries(
  Object.entries(ALL).filter(([name]) => name !== LEFT_OUT),
);
