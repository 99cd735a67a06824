// What an import leaves for the next page: the `ships` kept, `remarks`, and the `doubtful` ships.
export function lastImport() {
  return JSON.parse(sessionStorage.getItem("import")) ?? { ships: [], remarks: [], doubtful: [] };
}

export function goOnWith(outcome) {
  sessionStorage.setItem("import", JSON.stringify(outcome));
  location.assign(outcome.doubtful.length ? "/ships/new?mending" : "/ships");
}
