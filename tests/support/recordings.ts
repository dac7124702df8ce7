import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './bins.ts';
import type { Json } from './connect.ts';

/** Replies that 2GIS really sent. They are not ours to publish, so they live beside the repository. */
export const SHARED: string = join(ROOT, '..', 'shared');

export const hasRecordings: boolean = existsSync(join(SHARED, '2gis'));

export const readShared = (path: string): Json => JSON.parse(readFileSync(join(SHARED, path), 'utf8'));
