import { expect, test } from 'vitest';
import { FairShare } from '../src/http/fair-share.ts';

function takeAll(share: FairShare, caller: string): number {
  let taken = 0;
  while (share.take(caller, 1)) taken++;
  return taken;
}

test('each greedy caller leaves room for the next, within twice the capacity', () => {
  const share = new FairShare(512);
  expect([...'abcdef'].map((caller) => takeAll(share, caller))).toEqual([512, 256, 128, 64, 32, 16]);
});

test('callers who all have their equal share do not pass the capacity', () => {
  const share = new FairShare(4);
  expect([...'abcde'].map((caller) => share.take(caller, 1))).toEqual([true, true, true, true, false]);
});

test('what the first caller gives back does not return to it while the other is short', () => {
  const share = new FairShare(8);
  takeAll(share, 'a');
  takeAll(share, 'b');
  share.giveBack('a', 8);
  expect(takeAll(share, 'a')).toBe(4);
  share.giveBack('b', 4);
  expect(takeAll(share, 'a')).toBe(4);
});
