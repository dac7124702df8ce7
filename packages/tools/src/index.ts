export * from './generated/catalog.ts';
