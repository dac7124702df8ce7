/** A file that cannot be used. Its message names the cause and what to do. */
export class SheetError extends Error {}

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'it is read-only, or open in another program',
  EBUSY: 'it is open in another program',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is spent',
  EFBIG: 'the system allows no file that large',
};

/** Words a failure of the file system. Any other error is returned as it is. */
export function fileError(action: 'read' | 'write', file: string, error: unknown): unknown {
  if (!(error instanceof Error && 'syscall' in error && 'code' in error)) return error;
  return new SheetError(`Cannot ${action} ${file}: ${REASONS[String(error.code)] ?? error.code}.`);
}
