import { oneAtATime } from "../../../problem/model/one-at-a-time.ts";
import type { EditorMessage, Opening, ServerMessage } from "../../editing.ts";

export interface Socket {
  send(message: EditorMessage): void;
  close(): void;
}

interface Listener {
  /** Asked at each connection. */
  opening(): Opening;
  /** The next message waits until this is done. */
  hear(message: ServerMessage): Promise<void>;
  lost(): void;
}

const RETRY_MS = 1000;

/** Connects to the server, and again whenever the connection is lost. */
export function openSocket({ opening, hear, lost }: Listener): Socket {
  let socket: WebSocket;
  let retry: ReturnType<typeof setTimeout> | undefined;
  const inTurn = oneAtATime();
  const send = (message: EditorMessage): void =>
    void (socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message)));
  const connect = (): void => {
    socket = new WebSocket(`ws://${location.host}/editor`);
    socket.onopen = () => send(opening());
    socket.onmessage = ({ data }) => inTurn(() => hear(JSON.parse(data))).catch(reportError);
    socket.onclose = () => {
      inTurn(lost).catch(reportError);
      retry = setTimeout(connect, RETRY_MS);
    };
  };
  connect();
  return {
    send,
    close() {
      clearTimeout(retry);
      Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    },
  };
}
