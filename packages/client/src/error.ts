import { FAULT_CODES, type FaultCode, type RefusalCode } from '@mcp-2gis/upstream/failures';
import type { Candidate, Warning } from './generated/types.ts';

export type ErrorCode = RefusalCode | FaultCode;

/** What a failure says besides its code and message. Each is absent where it does not apply. */
export interface ErrorDetails {
  /** What to do about it. */
  next_step?: string;
  /** The argument at fault, such as `points[1]`. */
  argument?: string;
  /** The places that could be meant, best first. Each has a `ref` that any method takes. */
  candidates?: Candidate[];
  /** A value to pass in place of the one that was refused. */
  suggestion?: unknown;
  retry_after_seconds?: number;
  /** The call's warnings up to then, which may explain the failure. */
  warnings?: Warning[];
}

/** Why a call gave no result. It never holds a key. */
export class DgisError extends Error {
  override readonly name = 'DgisError';
  readonly code: ErrorCode;
  /** Whether the very same call may succeed later. */
  readonly retryable: boolean;
  declare readonly next_step?: string;
  declare readonly argument?: string;
  declare readonly candidates?: Candidate[];
  declare readonly suggestion?: unknown;
  declare readonly retry_after_seconds?: number;
  declare readonly warnings?: Warning[];

  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}) {
    super(message);
    this.code = code;
    this.retryable = code === 'rate_limited' || (isFault(code) && code !== 'internal_error');
    Object.assign(this, details);
  }

  toJSON(): { code: ErrorCode; message: string; retryable: boolean } & ErrorDetails {
    const { name: _, code, message, ...details }: DgisError & ErrorDetails = this;
    return { code, message, ...details };
  }
}

/** Whether the code is of an outage or a bug, as against something that the caller can change. */
export function isFault(code: ErrorCode): code is FaultCode {
  return FAULT_CODES.some((each) => each === code);
}
