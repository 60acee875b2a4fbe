/** Keeps a table's updates coming, through sleep, a change of network or a restart. */

import { api, ask, Refusal, type Schemas } from "../api";

const RETRY_MS = [200, 500, 1000, 1000, 2000, 2000, 3000, 5000];
const PING_EVERY_MS = 15_000;
const PATIENCE_MS = 8000;
const GONE = 404;
/** A socket that is refused closes with this plus the HTTP status. */
const REFUSED = 4000;

export interface Listener {
  /** How much of the table has arrived, so that only the rest is sent. */
  progress(): { ply: number; notices: number };
  receive(table: Schemas["PageTable"]): void;
  /** Updates have stopped for now, with the reason if the server gave one. */
  interrupted(reason: string | null): void;
  /** There is no such table. */
  failed(reason: string): void;
}

export class Connection {
  private socket: WebSocket | null = null;
  private failures = 0;
  private timer: number | undefined;
  private closed = false;

  constructor(
    private readonly id: string,
    private readonly listener: Listener,
  ) {
    this.open();
    addEventListener("online", this.check);
    addEventListener("offline", this.check);
    addEventListener("pageshow", this.check);
    document.addEventListener("visibilitychange", this.check);
  }

  close(): void {
    this.closed = true;
    this.drop();
    removeEventListener("online", this.check);
    removeEventListener("offline", this.check);
    removeEventListener("pageshow", this.check);
    document.removeEventListener("visibilitychange", this.check);
  }

  /** A socket can die without closing, as it does in a pocket. Make it prove that it is alive. */
  readonly check = (): void => {
    if (!this.socket) this.open();
    else if (this.socket.readyState === WebSocket.OPEN) {
      this.socket.send("ping");
      this.after(PATIENCE_MS, () => this.recover(null));
    }
  };

  private after(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }

  private open(): void {
    const socket = new WebSocket(
      `${location.origin.replace(/^http/, "ws")}/ui/tables/${this.id}/live`,
    );
    let refusal: string | null = null;
    this.socket = socket;
    this.after(PATIENCE_MS, () => this.recover(null));
    socket.onopen = () => socket.send(JSON.stringify(this.listener.progress()));
    socket.onmessage = ({ data }) => {
      this.after(PING_EVERY_MS, this.check);
      if (data === "pong") return;
      const message: Schemas["PageTable"] | Schemas["Problem"] = JSON.parse(data);
      if ("detail" in message) {
        refusal = message.detail;
        return;
      }
      this.failures = 0;
      this.listener.receive(message);
    };
    socket.onclose = ({ code }) => {
      if (code === REFUSED + GONE) this.giveUp(refusal ?? "There is no such table.");
      else this.recover(refusal);
    };
  }

  private drop(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = this.socket.onopen = null;
    this.socket.close();
    this.socket = null;
  }

  private giveUp(reason: string): void {
    this.close();
    this.listener.failed(reason);
  }

  /** Asks over plain HTTP between attempts, so that a network that bars sockets still plays. */
  private async recover(refusal: string | null): Promise<void> {
    this.drop();
    this.after(RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)] ?? 0, this.check);
    if (refusal) return this.listener.interrupted(refusal);
    try {
      const params = { path: { table_id: this.id }, query: this.listener.progress() };
      const table = await ask(api.GET("/ui/tables/{table_id}", { params }));
      if (!this.closed) this.listener.receive(table);
    } catch (error) {
      if (error instanceof Refusal && error.status === GONE) this.giveUp(error.message);
      else if (this.failures > 0) this.listener.interrupted(null);
    }
  }
}
