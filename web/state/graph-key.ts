// Unless it is a gallery id, a graph's key begins with where the graph is.
export const IN_LINK = 'data:';
export const IN_BROWSER = 'stored:';
export const AT_URL = 'url:';

export function isOwnKey(key: string): boolean {
  return key.startsWith(IN_LINK) || key.startsWith(IN_BROWSER);
}
