import { createHash, randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { didYouMean } from '@mcp-2gis/spelling';
import { StartupError } from '@mcp-2gis/upstream/env';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod';
import type { Caller } from '../run-tool.ts';

// Strict, because a misspelt `tools` that was ignored would allow every tool.
const tokenSchema = z.strictObject({
  name: z.string().trim().min(1).max(64),
  sha256: z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^[\da-f]{64}$/, 'must be the 64 hex digits of a SHA-256 hash, not a token'),
  /** Every tool, where absent. */
  tools: z.array(z.string().trim()).optional(),
  /** The most that the caller may spend in each service. Only the server's budget bounds it, where absent. */
  units_per_minute: z
    .int('must be a whole number')
    .min(1, 'must be at least 1; leave it out for no limit')
    .optional(),
});
const fileSchema = z.strictObject({ version: z.literal(1), tokens: z.array(tokenSchema) });

export type Token = z.infer<typeof tokenSchema>;

export const callerOf = ({ name, tools, units_per_minute }: Token, sharesKey: boolean): Caller => ({
  name,
  allowlist: tools && new Set(tools),
  unitsPerMinute: units_per_minute,
  sharesKey,
});

/** A token is 256 random bits, so a slow password hash would add nothing. */
export const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');

function readJson(file: string): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch (error) {
    // The parser's message would quote the file.
    const cause =
      error instanceof SyntaxError ? 'it is not JSON in UTF-8' : (error as NodeJS.ErrnoException).code;
    throw new StartupError(`The tokens file ${file} cannot be read: ${cause}.`);
  }
}

function checked(file: string, content: unknown, knownTools: string[]): Token[] {
  const parsed = fileSchema.safeParse(content);
  const tokens = parsed.data?.tokens ?? [];
  const problems = [
    ...(parsed.error?.issues.map(({ path, message }) => `${path.join('.') || 'the file'}: ${message}`) ?? []),
    ...tokens.flatMap(({ name, sha256, tools = [] }, index) => [
      ...tools
        .filter((tool) => !knownTools.includes(tool))
        .map(
          (tool) =>
            `"${name}" lists ${tool}, which this server does not have.${didYouMean(tool, knownTools)}`,
        ),
      ...(tokens.findIndex((other) => other.name === name || other.sha256 === sha256) < index
        ? [`"${name}" has the name or the hash of an earlier token.`]
        : []),
    ]),
  ];
  if (problems.length > 0) throw new StartupError(`In the tokens file ${file}:\n${problems.join('\n')}`);
  return tokens;
}

export const readTokens = (file: string, knownTools: string[]): Token[] =>
  checked(file, readJson(file), knownTools);

/** Records a new token's hash, and returns the token, which is stored nowhere. */
export function addToken(file: string, entry: Omit<Token, 'sha256'>, knownTools: string[]): string {
  const token = `m2g_${randomBytes(32).toString('base64url')}`;
  const exists = existsSync(file);
  const added = { ...entry, sha256: hashOf(token) };
  const tokens = checked(
    file,
    { version: 1, tokens: [...(exists ? readTokens(file, knownTools) : []), added] },
    knownTools,
  );
  try {
    // The library's own write would take a part of the text for the whole, as a full disk gives it.
    writeFileAtomic.sync(file, '', {
      mode: exists ? undefined : 0o600,
      tmpfileCreated: (draft) => writeFileSync(draft, `${JSON.stringify({ version: 1, tokens }, null, 2)}\n`),
    });
  } catch (error) {
    throw new StartupError(
      `The tokens file ${file} cannot be written: ${(error as NodeJS.ErrnoException).code}.`,
    );
  }
  return token;
}
