/** The key of a user's own graph begins with where the graph is kept. */
export const IN_LINK = 'data:';
export const IN_BROWSER = 'stored:';

export function isOwnKey(key: string): boolean {
  return key.startsWith(IN_LINK) || key.startsWith(IN_BROWSER);
}
