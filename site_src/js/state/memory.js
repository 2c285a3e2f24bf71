// Opening a page anew, in the same tab, brings back what the reader had entered there.
// If storage is switched off or full, that is all that is lost.

const key = (name) => `handsort ${location.pathname} ${name}`; // early.html reads one of these

export function remember(name, state) {
  try {
    sessionStorage.removeItem(key(name)); // or a full store would bring back an older state
    sessionStorage.setItem(key(name), JSON.stringify(state));
  } catch {}
}

export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(key(name)));
  } catch {
    return null;
  }
}
