/** Hidden files, and what operating systems, editors and package managers leave in a folder. */
const JUNK = /^(\..*|__MACOSX|__pycache__|node_modules|venv|Thumbs\.db|desktop\.ini)$/i;
/** Visual Studio's caches, which are many times the size of the work. */
const BUILD_CACHE = /\.(ipch|pch|pdb|ilk|idb|sdf|ncb|VC\.db|tlog)$/i;

/** Whether a file or folder of this name is no part of anyone's work. */
export function isJunk(name: string): boolean {
  return JUNK.test(name) || BUILD_CACHE.test(name);
}
