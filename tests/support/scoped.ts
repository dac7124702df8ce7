import { type Script, type StandIn, startStandIn } from '@mcp-2gis/sandbox/stand-in';
import { onTestFinished } from 'vitest';
import { type ConnectOptions, connect, type Session } from './connect.ts';

/** Closes what was opened when the current test ends. */
export async function forThisTest<T extends { close(): Promise<void> }>(opening: Promise<T>): Promise<T> {
  const opened = await opening;
  onTestFinished(() => opened.close());
  return opened;
}

/** A session against a fresh stand-in, both closed with the current test. */
export async function scripted(
  script: Script,
  options: Omit<ConnectOptions, 'sandbox' | 'upstream'> = {},
): Promise<Session & { standIn: StandIn }> {
  const standIn = await forThisTest(startStandIn(script));
  return { ...(await forThisTest(connect({ ...options, upstream: standIn }))), standIn };
}
