export { type ChatResult, sceneInChat, sceneOfRefusal } from './from-call.ts';
export type { LeftOutOrder } from './from-plan.ts';
export type * from './scene.ts';
export type { Fact, FigureFields, Label, Phrase, PhraseFields, Text } from './text.ts';
