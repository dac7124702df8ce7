const CHUNK_CHARACTERS = 2 ** 16;

/** Joins small pieces of text into buffers that are worth a write each. */
export function* chunks(pieces: Iterable<string>, encoding: BufferEncoding = 'utf8'): Generator<Buffer> {
  let chunk = '';
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_CHARACTERS) continue;
    yield Buffer.from(chunk, encoding);
    chunk = '';
  }
  yield Buffer.from(chunk, encoding);
}
