// A seat's live link. It sends one message at a time, and again with the same key after a drop.
import { warn } from "./request.js";

const GONE = 4403;
const PULSE = 4000; // a link that is silent for two of these is dead, however it looks

export class Link {
  // `greeting` makes the message that opens each connection. `onNews` takes all that comes.
  constructor(greeting, onNews, onBusy) {
    Object.assign(this, { greeting, onNews, onBusy, queue: [], failures: 0, silent: 0 });
    this.connect();
    setInterval(() => this.pulse(), PULSE);
    document.addEventListener("visibilitychange", () => document.hidden || this.pulse());
  }

  connect() {
    const socket = (this.socket = new WebSocket(new URL("live", location.href.replace(/^http/, "ws"))));
    this.silent = 0;
    socket.onopen = () => {
      this.greet();
      this.sendNext();
    };
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.lost(code);
  }

  greet() {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(this.greeting()));
  }

  pulse() {
    if (!this.socket.onclose) return;
    if (++this.silent > 2) this.lost();
    else this.greet();
  }

  async lost(code) {
    const { socket, reason } = this;
    socket.onopen = socket.onmessage = socket.onclose = this.reason = null;
    socket.close();
    document.body.dataset.link = "down";
    warn(reason ?? "The link to the table is down. Trying again…");
    if (code === GONE) return;
    if (++this.failures > 2 && !reason) {
      const answer = await fetch("state?since=999999", { signal: AbortSignal.timeout(2000) }).catch(() => null);
      if (answer?.status === 403) return warn((await answer.json()).error);
      if (answer?.ok) warn("The server answers, but something on the way blocks WebSockets. Turn off any VPN, or let the proxy pass them.");
    }
    setTimeout(() => this.connect(), Math.min(2000, 250 * this.failures));
  }

  receive(news) {
    if (news.closed) return void (this.reason = news.closed);
    if (document.body.dataset.link !== "up") warn("");
    document.body.dataset.link = "up";
    this.failures = this.silent = 0;
    for (const { key, error } of news.replies ?? []) {
      // A message that could not be read comes back without its key.
      if (!this.queue.length || (key ? key !== this.queue[0].message.key : !error)) continue;
      warn(error);
      this.queue.shift().done(!error);
      this.sendNext();
    }
    this.onNews(news);
    this.onBusy();
  }

  // Resolves with whether it was accepted. A message waiting under the same `label` is replaced.
  send(message, label) {
    return new Promise((done) => {
      if (label && this.queue.length > 1 && this.queue.at(-1).label === label) this.queue.pop().done(false);
      const key = crypto.getRandomValues(new Uint32Array(2)).join("-");
      this.queue.push({ message: { ...message, key }, label, done });
      if (this.queue.length === 1) this.sendNext();
      this.onBusy();
    });
  }

  sendNext() {
    if (this.queue.length && this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(this.queue[0].message));
  }
}
