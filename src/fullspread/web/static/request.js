// Talking to the server, and saying so when that fails.
const banner = document.getElementById("alert");

export function warn(message) {
  banner.textContent = message;
  banner.hidden = !message;
}
banner.addEventListener("click", () => warn(""));

export async function request(url, body, method = "POST") {
  let response, reply;
  try {
    response = await fetch(url, {
      method,
      headers: { "Content-Type": "application/json" },
      body: body instanceof Blob ? body : JSON.stringify(body),
    });
    reply = await response.text();
  } catch {
    throw new Error("Fullspread is not answering. Is it still running?");
  }
  if (response.status === 500) throw new Error("The server met a fault. The game is safe.");
  if (!response.ok) throw Object.assign(new Error(JSON.parse(reply).error), { status: response.status });
  return JSON.parse(reply);
}

export async function go(url, body, method) {
  try {
    location.assign((await request(url, body, method)).url);
  } catch (error) {
    warn(error.message);
  }
}
