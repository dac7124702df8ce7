import { expect, test, vi } from 'vitest';
import { startSandbox } from '../src/index.ts';

test('reports each request, and closes without waiting for a slow one', async () => {
  const onRequest = vi.fn();
  const { url, close } = await startSandbox({ onRequest, latencyMs: 60_000 });
  const outcome = fetch(`${url}/isochrone/2.0.0?key=k`, { method: 'POST', body: '{"a":1}' }).catch(
    () => 'dropped',
  );
  await vi.waitFor(() => expect(onRequest).toHaveBeenCalled(), 4000);
  expect(onRequest.mock.calls).toMatchObject([
    [{ path: '/isochrone/2.0.0', query: { key: 'k' }, body: { a: 1 } }],
  ]);
  await close();
  expect(await outcome).toBe('dropped');
});
