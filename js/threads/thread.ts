// A worker, as it is used on any platform.

export interface Thread<Request> {
  post(request: Request): void;
  /** Says whether the worker should keep a process alive. */
  hold(busy: boolean): void;
  end(): void;
}

/** Starts a worker on a script's text. */
export type Spawn = <Request, Reply>(
  source: string,
  onReply: (reply: Reply) => void,
  onCrash: (error: Error) => void,
) => Thread<Request>;
