import { expect, it } from 'vitest';
import { Progress } from '../src/progress.ts';

function shown(isTTY: boolean): string {
  let text = '';
  const progress = new Progress({ isTTY, write: (piece) => (text += piece) });
  progress.show(1, 2);
  progress.wait({ seconds: 60, reason: 'The budget has 4 left.' });
  progress.wait({ seconds: 30, reason: 'The budget has 15 left.' });
  progress.clear();
  return text;
}

it('draws a bar on a terminal', () => {
  expect(shown(true)).toContain('[############------------] 1/2 waiting 30 s');
});

it('elsewhere says only why it waits, once', () => {
  expect(shown(false)).toBe('Waiting 60 s. The budget has 4 left.\n');
});
