// A Host in a worker of its own, so that no bake or plan holds up the page.
import type { Host } from './host.js';

export interface Request {
  method: keyof Host;
  parameters: unknown[];
}

export type Reply = { value: unknown } | { error: string };

export class Remote {
  private readonly worker = new Worker('worker.js', { type: 'module' });
  private readonly waiting: ((reply: Reply) => void)[] = [];
  private broken?: Reply;

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.waiting.shift()?.(data);
    this.worker.onerror = () => {
      this.broken = { error: 'The core did not load. It needs module workers and WebAssembly with vector code.' };
      for (const answer of this.waiting.splice(0)) answer(this.broken);
    };
  }

  call<Method extends keyof Host>(
    method: Method,
    ...parameters: Parameters<Host[Method]>
  ): Promise<ReturnType<Host[Method]>> {
    return new Promise((resolve, reject) => {
      const answer = (reply: Reply) =>
        'error' in reply ? reject(new Error(reply.error)) : resolve(reply.value as ReturnType<Host[Method]>);
      if (this.broken) return answer(this.broken);
      this.waiting.push(answer);
      this.worker.postMessage({ method, parameters } satisfies Request);
    });
  }

  /** Calls that are still out never settle. */
  close(): void {
    this.worker.onmessage = null;
    this.worker.terminate();
  }
}
