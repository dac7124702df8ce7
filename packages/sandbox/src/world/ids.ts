/** FNV-1a: a stable number for a text. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

/** An id past 2^53, and odd so that no double holds it. It stays the same when the world grows. */
export function idOf(...parts: string[]): string {
  return `7000000${String(hashOf(parts.join('|')) * 2 + 1).padStart(10, '0')}`;
}
