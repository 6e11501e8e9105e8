// Requests to the server, with its token if it has one.

/** The players' page keeps its own, so that opening their link does not take the owner's away. */
const TOKEN = document.documentElement.dataset.token ?? "lethe-token";
const awaitingServer = new Set();

export class Refusal extends Error {
  /** The status is 0 when the server could not be reached. */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export function keepToken(token) {
  localStorage.setItem(TOKEN, token.trim());
}

/** The token in hand has turned out to be the players'. */
export function goToPlayersPage() {
  location.replace(`/players#${query({ token: localStorage.getItem(TOKEN) })}`);
}

/** A link carries the token after the #, which is never sent to a server. It is then wiped from the address. */
export function takeTokenFromAddress() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return;
  keepToken(token);
  history.replaceState(null, "", location.pathname + location.search);
}

export function query(values) {
  return new URLSearchParams(Object.entries(values).filter(([, value]) => value != null && value !== ""));
}

export async function request(route, values = {}, { headers, ...options } = {}) {
  const token = localStorage.getItem(TOKEN);
  const awaiting = [...awaitingServer];
  const response = await fetch(`/api/${route}?${query(values)}`, {
    ...options,
    headers: { ...headers, ...(token && { Authorization: `Bearer ${token}` }) },
  }).catch(unreachable);
  for (const callback of awaiting) if (awaitingServer.delete(callback)) callback();
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({ detail: `The server answered ${response.status}.` }));
  throw new Refusal(response.status, problem.detail);
}

function unreachable() {
  throw new Refusal(0, "The server cannot be reached.");
}

/** Calls back once, when the server answers a request made from now on. A late answer to an earlier one proves nothing. */
export function whenReachable(callback) {
  awaitingServer.add(callback);
}

export async function get(route, values, options) {
  return (await request(route, values, options)).json().catch(unreachable);
}

export function post(route, values, body = {}) {
  return send("POST", route, values, body);
}

/** A file goes as it is, and anything else as JSON. */
export async function send(method, route, values, body) {
  const options =
    body instanceof Blob ? { body } : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  return (await request(route, values, { method, ...options })).json().catch(unreachable);
}

export async function download(route, values, name) {
  const href = URL.createObjectURL(await (await request(route, values)).blob().catch(unreachable));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
