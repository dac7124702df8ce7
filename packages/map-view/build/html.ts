// This runs only from source. In dist/, the bundler puts the finished page in its place.
import { buildPage } from './page.ts';

export const html: string = (await buildPage()).html;
