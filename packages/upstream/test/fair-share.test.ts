import { expect, test } from 'vitest';
import { FairShare } from '../src/fair-share.ts';
import { Lifetime } from '../src/lifetime.ts';

function takeAll(share: FairShare, caller: string): number {
  let taken = 0;
  while (share.take(caller, 1)) taken++;
  return taken;
}

test('each greedy caller leaves room for the next, within twice the capacity', () => {
  const share = new FairShare({ capacity: 512, reserve: 512 });
  expect([...'abcdef'].map((caller) => takeAll(share, caller))).toEqual([512, 256, 128, 64, 32, 16]);
});

test('callers who all have their equal share do not pass the capacity', () => {
  const share = new FairShare({ capacity: 4, reserve: 4 });
  expect([...'abcde'].map((caller) => share.take(caller, 1))).toEqual([true, true, true, true, false]);
});

test('what the first caller gives back does not return to it while the other is short', () => {
  const share = new FairShare({ capacity: 8, reserve: 8 });
  takeAll(share, 'a');
  takeAll(share, 'b');
  share.giveBack('a', 8);
  expect(takeAll(share, 'a')).toBe(4);
  share.giveBack('b', 4);
  expect(takeAll(share, 'a')).toBe(4);
});

test('what is given back goes to the waiting user who holds the least, and to none whose call has stopped', async () => {
  const share = new FairShare({ capacity: 3 });
  takeAll(share, 'heavy');
  const [served, stopped] = [[], new Lifetime()];
  const gone = share.takeOrWait('gone', stopped);
  for (const user of ['heavy', 'light']) share.takeOrWait(user).then(() => served.push(user));
  stopped.stop(new Error('cancelled'));
  await expect(gone).rejects.toThrow('cancelled');
  share.giveBack('heavy', 2);
  await expect.poll(() => served).toEqual(['light', 'heavy']);
  expect(share.total).toBe(3);
});
