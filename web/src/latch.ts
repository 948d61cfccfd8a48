// Buttons that stay down for one frame however soon they are let go.

export class Latch {
  private down = 0;
  private pressed = 0;

  set(buttons: number): void {
    this.pressed |= buttons & ~this.down;
    this.down = buttons;
  }

  take(): number {
    const buttons = this.down | this.pressed;
    this.pressed = 0;
    return buttons;
  }

  clear(): void {
    this.down = this.pressed = 0;
  }
}
