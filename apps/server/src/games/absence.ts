/** How long one manager has kept a live game waiting since he was last at it. */
export class Absence {
  private countedMs = 0;
  private countingSince: number | null = null;

  get counting(): boolean {
    return this.countingSince !== null;
  }

  elapsedMs(now: number): number {
    return this.countedMs + (this.countingSince === null ? 0 : now - this.countingSince);
  }

  /** Starts or pauses the count. */
  count(counting: boolean, now: number): void {
    this.countedMs = this.elapsedMs(now);
    this.countingSince = counting ? now : null;
  }

  clear(): void {
    this.countedMs = 0;
    this.countingSince = null;
  }
}
