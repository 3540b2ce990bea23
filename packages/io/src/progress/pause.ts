/**
 * Lets taps, drawing and signals have their turn. A timer would too, but in a hidden tab it takes a
 * second or more.
 */
export function pause(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.addEventListener("message", () => {
      port1.close();
      resume();
    });
    port1.start();
    port2.postMessage(0);
  });
}
