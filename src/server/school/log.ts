/** Logs an error's kind and where it arose, but not its message: a database's can quote the values of a row. */
export function logFailure(doing: string, error: unknown): void {
  const {
    name,
    code = '',
    stack = '',
    message,
  } = (error instanceof Error ? error : new Error()) as NodeJS.ErrnoException;
  const frames = stack
    .replace(message, '')
    .split('\n')
    .filter((line) => line.startsWith('    at '));
  console.error(
    [`${new Date().toISOString()} ${doing} failed: ${name} ${code}`, ...frames.slice(0, 4)].join('\n'),
  );
}
