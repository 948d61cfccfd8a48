// Undo and redo, without end.

export class History<State> {
  private readonly past: State[] = [];
  private future: State[] = [];

  constructor(public now: State) {}

  canUndo = () => this.past.length > 0;
  canRedo = () => this.future.length > 0;

  push(state: State): void {
    this.past.push(this.now);
    this.now = state;
    this.future = [];
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  private step(from: State[], to: State[]): void {
    const state = from.pop();
    if (state === undefined) return;
    to.push(this.now);
    this.now = state;
  }
}
