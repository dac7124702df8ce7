export { type ChatResult, sceneInChat, sceneOfRefusal } from './from-call.ts';
export type { LeftOutOrder, SheetOfPlan } from './from-plan.ts';
export type * from './scene.ts';
export type { FigureFields, Label, Phrase, PhraseFields, Text } from './text.ts';
